/** Runs the packaged services as processes on loopback, for drills, benchmarks and tests. */
@NullMarked
package dev.ninefold.benchmarks.rig;

import org.jspecify.annotations.NullMarked;
