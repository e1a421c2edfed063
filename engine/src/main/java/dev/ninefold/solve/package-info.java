/** Solving and counting by search. Start with {@link dev.ninefold.solve.Solver}. */
@NullMarked
package dev.ninefold.solve;

import org.jspecify.annotations.NullMarked;
