package dev.ninefold.solve;

import dev.ninefold.grid.Grid;
import java.util.Optional;

/**
 * The answer to one puzzle. For {@link Status#INVALID}, {@link Grid#clashes()} and
 * {@link Grid#brokenRules()} name the places.
 *
 * @param solution present for {@link Status#UNIQUE} and {@link Status#MULTIPLE}; always the same for the same puzzle
 */
public record Outcome(Status status, Optional<Grid> solution) {}
