/** What the reader and the writer of f-puzzles JSON share. Start at {@link FpuzzlesKey}. */
@NullMarked
package dev.ninefold.formats.internal.fpuzzles;

import org.jspecify.annotations.NullMarked;
