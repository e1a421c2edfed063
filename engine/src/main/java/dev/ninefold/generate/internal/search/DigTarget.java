package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.grid.Grid;

/**
 * A full grid that is being dug.
 *
 * @param aim the number of givens to aim at
 */
record DigTarget(Grid solution, GivensPattern pattern, int aim) {}
