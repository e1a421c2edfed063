/** Layouts and the grids written on them. Cells count from 0 in reading order; digits run from 1, and 0 is a blank. */
@NullMarked
package dev.ninefold.grid;

import org.jspecify.annotations.NullMarked;
