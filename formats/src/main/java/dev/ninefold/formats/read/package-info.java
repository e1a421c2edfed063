/** Reads puzzles from files as people save them. Start at {@link PuzzleReader}. */
@NullMarked
package dev.ninefold.formats.read;

import org.jspecify.annotations.NullMarked;
