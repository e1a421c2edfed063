package dev.ninefold.cli.output.file;

import dev.ninefold.formats.record.Result;

/**
 * How far an output has come.
 *
 * @param last the number of its last puzzle
 */
public record OutputPosition(long puzzles, long last) {
    static final OutputPosition START = new OutputPosition(0, 0);

    /** The position after one more result. A puzzle with several results counts once. */
    OutputPosition after(Result result) {
        long index = result.entry().index();
        return index == last ? this : new OutputPosition(puzzles + 1, index);
    }
}
