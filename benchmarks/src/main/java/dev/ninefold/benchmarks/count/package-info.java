/** The speed of exact counts, and the accuracy of estimates. Start at {@code CountBenchmark}. */
@NullMarked
package dev.ninefold.benchmarks.count;

import org.jspecify.annotations.NullMarked;
