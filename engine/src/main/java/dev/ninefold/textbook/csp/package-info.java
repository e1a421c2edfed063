/** Finite constraint satisfaction problems, as Russell and Norvig teach them. Nothing here knows Sudoku. */
@NullMarked
package dev.ninefold.textbook.csp;

import org.jspecify.annotations.NullMarked;
