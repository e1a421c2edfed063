/** How long a player waits for a hint. Start at {@code HintLatency}. */
@NullMarked
package dev.ninefold.benchmarks.explain;

import org.jspecify.annotations.NullMarked;
