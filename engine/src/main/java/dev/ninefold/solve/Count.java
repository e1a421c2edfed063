package dev.ninefold.solve;

/**
 * How many solutions a search found.
 *
 * @param status always the truth about the puzzle, even when the count stopped at one
 * @param exact false when the search stopped at its limit or ran out of budget, so that there may be more
 */
public record Count(Status status, long solutions, boolean exact) {}
