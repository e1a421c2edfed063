/**
 * Runs the packaged services as processes on loopback, for drills, benchmarks and tests.
 * Start at {@code TestCluster}.
 */
@NullMarked
package dev.ninefold.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
