/** The speed of solving and of the canonical form on every layout. Start at {@code ShapeBenchmark}. */
@NullMarked
package dev.ninefold.benchmarks.shapes;

import org.jspecify.annotations.NullMarked;
