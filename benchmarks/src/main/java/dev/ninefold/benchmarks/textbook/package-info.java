/** Compares the guesses of the textbook strategies. Start at {@code StrategyTable}. */
@NullMarked
package dev.ninefold.benchmarks.textbook;

import org.jspecify.annotations.NullMarked;
