/** Measures whole processes: the command line, and requests through HTTP and Kafka. Start at {@code HttpBenchmark}. */
@NullMarked
package dev.ninefold.benchmarks.endtoend;

import org.jspecify.annotations.NullMarked;
