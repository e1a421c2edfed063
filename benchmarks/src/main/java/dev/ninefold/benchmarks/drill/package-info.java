/**
 * Injects faults into running servers, and checks that no result is lost, duplicated or changed. Start at
 * {@code FaultDrill}.
 */
@NullMarked
package dev.ninefold.benchmarks.drill;

import org.jspecify.annotations.NullMarked;
