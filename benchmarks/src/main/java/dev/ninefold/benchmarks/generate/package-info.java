/** The speed of the generator, and the variety of its puzzles. Start at {@code GeneratorBenchmark}. */
@NullMarked
package dev.ninefold.benchmarks.generate;

import org.jspecify.annotations.NullMarked;
