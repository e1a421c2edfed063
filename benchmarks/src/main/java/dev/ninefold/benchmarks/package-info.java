/** What all benchmarks share. Each subject has a package below this one. Start at {@code run.BenchmarkRunner}. */
@NullMarked
package dev.ninefold.benchmarks;

import org.jspecify.annotations.NullMarked;
