/** The entry point of {@code benchmarks/run}, which lists every benchmark. Start at {@code BenchmarkRunner}. */
@NullMarked
package dev.ninefold.benchmarks.run;

import org.jspecify.annotations.NullMarked;
