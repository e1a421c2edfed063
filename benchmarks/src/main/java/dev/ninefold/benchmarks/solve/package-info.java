/** The speed of the classic 9x9 solvers. Start at {@code SolverBenchmark}. */
@NullMarked
package dev.ninefold.benchmarks.solve;

import org.jspecify.annotations.NullMarked;
