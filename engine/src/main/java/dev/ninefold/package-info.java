/** The front door of the library: see {@link dev.ninefold.Sudoku}. */
@NullMarked
package dev.ninefold;

import org.jspecify.annotations.NullMarked;
