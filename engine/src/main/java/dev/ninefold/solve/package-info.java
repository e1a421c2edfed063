/** Solving and counting by search. */
@NullMarked
package dev.ninefold.solve;

import org.jspecify.annotations.NullMarked;
