package dev.ninefold.formats.record;

import dev.ninefold.grid.Grid;

/**
 * One puzzle of a job's input.
 *
 * @param index its position in the whole input, from 1
 * @param line where it starts in its file, from 1; 0 if it came from no file
 */
public record Entry(long index, long line, Content content, Notes notes) {
    /** A puzzle that came from no file. */
    public static Entry of(long index, Grid puzzle) {
        return new Entry(index, 0, new Content.Puzzle(puzzle), Notes.NONE);
    }

    /** Puts the place before a cause: "line 12: row 3 has more than one 5". */
    public String locate(String cause) {
        return line == 0 ? cause : "line " + line + ": " + cause;
    }
}
