/** Patterns of a few cells with two or three candidates. Start with {@code WWing}. */
@NullMarked
package dev.ninefold.logic.internal.wing;

import org.jspecify.annotations.NullMarked;
