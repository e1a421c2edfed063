/** Solving and rewriting on every layout. */
@NullMarked
package dev.ninefold.benchmarks.shapes;

import org.jspecify.annotations.NullMarked;
