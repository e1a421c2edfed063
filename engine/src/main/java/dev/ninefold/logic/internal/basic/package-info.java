/** Singles, locked candidates and subsets. Start with {@code NakedSingle}. */
@NullMarked
package dev.ninefold.logic.internal.basic;

import org.jspecify.annotations.NullMarked;
