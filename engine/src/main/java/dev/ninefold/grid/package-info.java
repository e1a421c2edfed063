/**
 * Layouts and the grids written on them. Start with {@link dev.ninefold.grid.Grid}; a {@link dev.ninefold.grid.Shape}
 * builds a {@link dev.ninefold.grid.Layout}. Cells count from 0 in reading order; digits run from 1, and 0 is a blank.
 */
@NullMarked
package dev.ninefold.grid;

import org.jspecify.annotations.NullMarked;
