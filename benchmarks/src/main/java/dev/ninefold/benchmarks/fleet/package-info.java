/** Measures a cluster of more workers than the machine has cores for. Start at {@code Fleet}. */
@NullMarked
package dev.ninefold.benchmarks.fleet;

import org.jspecify.annotations.NullMarked;
