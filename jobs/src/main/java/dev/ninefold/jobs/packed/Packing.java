package dev.ninefold.jobs.packed;

import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Status;
import java.util.List;

/**
 * The constants of the packed form. Numbers are big-endian, and a string is an int length and UTF-8, or -1 if absent.
 *
 * <pre>
 * stream  = VERSION record* END        all entries, or all results
 * entry   = flags [index line] [notes] (text cause | grid [grid])
 * result  = entry flags status [error] [grid] [fields]
 * grid    = flags [variants rows columns regions] cells [marks]
 * </pre>
 *
 * What a record shares with the one before it is left out, and digits below 16 go two to a byte, so a classic puzzle
 * takes 43 bytes.
 */
public final class Packing {
    /** The media type under which the command line and the gateway exchange this form. */
    public static final String MEDIA_TYPE = "application/vnd.ninefold.packed";

    static final int VERSION = 1;
    static final int END = 0xff;

    static final int ENTRY_JUMPS = 1;
    static final int ENTRY_NEW_NOTES = 2;
    static final int ENTRY_DAMAGED = 4;
    static final int ENTRY_PLAYED = 8;

    static final int GRID_NEW_LAYOUT = 1;
    static final int GRID_MARKED = 2;

    static final int RESULT_ERROR = 1;
    static final int RESULT_ANSWER = 2;
    static final int RESULT_FIELDS = 4;

    static final int TEXT = 0;
    static final int WHOLE = 1;
    static final int DECIMAL = 2;
    static final int FLAG = 3;
    static final int ITEMS = 4;
    static final int FIELDS = 5;

    /** Codes are positions in these lists, so only append. A status is written plus 1, and 0 if absent. */
    static final List<Status> STATUSES =
            List.of(Status.UNIQUE, Status.MULTIPLE, Status.NONE, Status.INVALID, Status.LIMIT);

    static final List<Variant> VARIANTS = List.of(Variant.values());

    static final int LARGEST_NIBBLE = 15;

    private Packing() {}
}
