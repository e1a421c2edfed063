package dev.ninefold.generate;

import dev.ninefold.grid.Grid;

/**
 * A full grid that is being dug.
 *
 * @param aim the number of givens to aim at
 */
record Site(Grid solution, Pattern pattern, int aim) {}
