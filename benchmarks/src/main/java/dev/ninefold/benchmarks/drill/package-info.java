/** Strikes a running cluster, and checks that no result is lost, doubled or changed. */
@NullMarked
package dev.ninefold.benchmarks.drill;

import org.jspecify.annotations.NullMarked;
