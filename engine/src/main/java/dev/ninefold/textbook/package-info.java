/** The classic methods of solving Sudoku, written to be read and compared, and not to be fast. */
@NullMarked
package dev.ninefold.textbook;

import org.jspecify.annotations.NullMarked;
