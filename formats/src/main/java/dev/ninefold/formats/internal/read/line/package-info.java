/**
 * Finds the cells on one line: a row's, or a whole puzzle's. Start at {@link RowSplitter} and {@link PuzzleLineParser}.
 */
@NullMarked
package dev.ninefold.formats.internal.read.line;

import org.jspecify.annotations.NullMarked;
