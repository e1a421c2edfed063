/** Measures whole processes: the command line, and the road through HTTP and Kafka. */
@NullMarked
package dev.ninefold.benchmarks.system;

import org.jspecify.annotations.NullMarked;
