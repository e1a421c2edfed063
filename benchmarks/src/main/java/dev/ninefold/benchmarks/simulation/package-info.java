/**
 * Measures a cluster with more workers than the machine has cores, by simulating their computing. Start at
 * {@code ManyWorkersBenchmark}.
 */
@NullMarked
package dev.ninefold.benchmarks.simulation;

import org.jspecify.annotations.NullMarked;
