/** What several of the engine's packages share. Not public API. */
@NullMarked
package dev.ninefold.internal;

import org.jspecify.annotations.NullMarked;
