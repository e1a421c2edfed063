/** Techniques that rely on the puzzle having one solution. Start with {@code UniqueRectangle}. */
@NullMarked
package dev.ninefold.logic.internal.uniqueness;

import org.jspecify.annotations.NullMarked;
