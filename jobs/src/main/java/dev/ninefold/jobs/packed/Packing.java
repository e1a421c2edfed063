package dev.ninefold.jobs.packed;

import dev.ninefold.formats.read.UnreadableInputException;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.util.List;

/**
 * The constants of the packed form. Numbers are big-endian, and a string is an int length and UTF-8, or -1 if absent.
 *
 * <pre>
 * stream  = VERSION record* END        all entries, or all results
 * entry   = flags [index line] [notes] (text cause | grid [grid])
 * result  = entry flags status [error] [grid] [fields] | SOLVED givens cells
 * grid    = flags [variants rows columns regions] [rules] cells [marks]      a new shape comes with no rules
 * rules   = short (byte name, byte int*, short (row column)*)*      each list has its length before it
 * prose   = count (number | NEW_PART part)*      a number stands for an earlier part of the same result
 * </pre>
 *
 * What a record shares with the one before it is left out, and digits below 16 go two to a byte, so a classic puzzle
 * takes 43 bytes. The short form of a result, of 53 bytes, is for a classic puzzle with one solution that follows a
 * plain one on the line before. Its givens are a bit for each cell of the solution.
 */
public final class Packing {
    /** The media type under which the command line and the gateway exchange this form. */
    public static final String MEDIA_TYPE = "application/vnd.ninefold.packed";

    /** Version 1 is the same, but has no sentences, no rules and no short form. */
    static final int VERSION = 2;

    static final int END = 0xff;

    static final byte SOLVED = 0x40;

    static final int ENTRY_JUMPS = 1;
    static final int ENTRY_NEW_NOTES = 2;
    static final int ENTRY_DAMAGED = 4;
    static final int ENTRY_PLAYED = 8;
    static final int ENTRY_FLAGS = ENTRY_JUMPS | ENTRY_NEW_NOTES | ENTRY_DAMAGED | ENTRY_PLAYED;

    static final int GRID_NEW_SHAPE = 1;
    static final int GRID_MARKED = 2;
    static final int GRID_NEW_RULES = 4;
    static final int GRID_FLAGS_OF_VERSION_1 = GRID_NEW_SHAPE | GRID_MARKED;
    static final int GRID_FLAGS = GRID_FLAGS_OF_VERSION_1 | GRID_NEW_RULES;

    static final int RESULT_ERROR = 1;
    static final int RESULT_ANSWER = 2;
    static final int RESULT_FIELDS = 4;
    static final int RESULT_FLAGS = RESULT_ERROR | RESULT_ANSWER | RESULT_FIELDS;

    static final int TEXT = 0;
    static final int WHOLE = 1;
    static final int DECIMAL = 2;
    static final int FLAG = 3;
    static final int ITEMS = 4;
    static final int FIELDS = 5;
    static final int PROSE = 6;

    static final int NEW_PART = 0xffff;
    static final int PART_TEXT = 0;
    static final int PART_CELL = 1;
    static final int PART_COLUMN = 2;
    static final int PART_DIGIT = 3;
    static final int PART_HOUSE = 4;

    /** Codes are positions in these lists, so only append. A status is written plus 1, and 0 if absent. */
    static final List<Status> STATUSES =
            List.of(Status.UNIQUE, Status.MULTIPLE, Status.NONE, Status.INVALID, Status.LIMIT);

    static final List<Variant> VARIANTS = List.of(Variant.values());

    static final int LARGEST_NIBBLE = 15;

    private Packing() {}

    static void require(boolean sound, String fault) throws IOException {
        if (!sound) {
            throw damaged(fault);
        }
    }

    static IOException damaged(String fault) {
        return new UnreadableInputException("the packed data is damaged: " + fault);
    }
}
