/** Writes the JSON of f-puzzles, and links to SudokuPad. Start at {@link FpuzzlesWriter}. */
@NullMarked
package dev.ninefold.formats.internal.write.fpuzzles;

import org.jspecify.annotations.NullMarked;
