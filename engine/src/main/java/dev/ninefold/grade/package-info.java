/** How hard a puzzle is, on the Sudoku Explainer scale. */
@NullMarked
package dev.ninefold.grade;

import org.jspecify.annotations.NullMarked;
