package dev.ninefold.textbook;

import dev.ninefold.solve.Outcome;

/**
 * A strategy's answer to a puzzle.
 *
 * @param outcome with the first solution that the strategy met
 * @param guesses k - 1 for each loop over k values, up to that solution or to the end of the search
 */
public record Attempt(Outcome outcome, long guesses) {}
