/** How hard a puzzle is, on the Sudoku Explainer scale. Start with {@link dev.ninefold.grade.Grader}. */
@NullMarked
package dev.ninefold.grade;

import org.jspecify.annotations.NullMarked;
