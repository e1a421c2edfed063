/** The techniques that follow implications from an assumption. Not public API. */
@NullMarked
package dev.ninefold.logic.internal.chain;

import org.jspecify.annotations.NullMarked;
