/** Runs the packaged services as processes on loopback, for drills, benchmarks and tests. Start at {@code Rig}. */
@NullMarked
package dev.ninefold.benchmarks.rig;

import org.jspecify.annotations.NullMarked;
