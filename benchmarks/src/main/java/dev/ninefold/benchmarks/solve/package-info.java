/** The speed of the classic solvers. */
@NullMarked
package dev.ninefold.benchmarks.solve;

import org.jspecify.annotations.NullMarked;
