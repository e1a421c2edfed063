/** How long a player waits for a hint. */
@NullMarked
package dev.ninefold.benchmarks.explain;

import org.jspecify.annotations.NullMarked;
