package dev.ninefold.textbook;

import dev.ninefold.logic.Reasoner;
import dev.ninefold.solve.Outcome;

/**
 * A strategy's answer to a puzzle.
 *
 * @param outcome with the first solution that the strategy met
 * @param guesses k - 1 for each loop over k values, up to that solution or to the end of the search
 * @param outOfMemory whether it gave up because a technique needed more than {@link Reasoner#MAX_BYTES}
 */
public record Attempt(Outcome outcome, long guesses, boolean outOfMemory) {}
