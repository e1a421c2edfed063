/**
 * Constraint satisfaction problems, with no knowledge of Sudoku. Start with {@link dev.ninefold.textbook.csp.Csp} and
 * {@link dev.ninefold.textbook.csp.Backtracking}.
 */
@NullMarked
package dev.ninefold.textbook.csp;

import org.jspecify.annotations.NullMarked;
