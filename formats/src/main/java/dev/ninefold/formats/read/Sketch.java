package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.record.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one puzzle, or of one part of it, as they stood in a text file.
 *
 * @param fault what is wrong with their arrangement, such as a missing row
 */
record Sketch(
        long line,
        Heading heading,
        List<String> cells,
        @Nullable String fault,
        Fields carried) {
    Sketch(long line, Heading heading, List<String> cells) {
        this(line, heading, cells, null, Fields.NONE);
    }

    static Sketch damaged(long line, Heading heading, String text, String fault) {
        return new Sketch(line, heading, new Cells.Characters(text), fault, Fields.NONE);
    }

    Sketch withFault(String cause) {
        return new Sketch(line, heading, cells, cause, carried);
    }

    Sketch withRules(Rules rules) {
        return new Sketch(line, heading.withRules(rules), cells, fault, carried);
    }

    Reading read(Decoder decoder) {
        return fault == null ? decoder.read(cells, heading.rules()) : Reading.damaged(Cells.text(cells), fault);
    }
}
