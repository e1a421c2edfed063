/** Reads the JSON of f-puzzles, and the links that hold it. Start at {@link FpuzzlesReader}. */
@NullMarked
package dev.ninefold.formats.internal.read.fpuzzles;

import org.jspecify.annotations.NullMarked;
