package dev.ninefold.generate;

import dev.ninefold.grade.Grade;
import dev.ninefold.grid.Grid;
import java.util.Optional;

/**
 * A new puzzle with exactly one solution.
 *
 * @param number its place in the series that the recipe and the seed make, from 1
 * @param grade present if the puzzle had to be graded to know that it meets the recipe
 */
public record Generated(long number, Grid puzzle, Grid solution, Optional<Grade.Rated> grade) {}
