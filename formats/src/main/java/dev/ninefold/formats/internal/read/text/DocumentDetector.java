package dev.ninefold.formats.internal.read.text;

import dev.ninefold.formats.internal.read.decode.EntrySink;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.input.LineSource;
import dev.ninefold.formats.internal.read.input.RefusedInputException;
import dev.ninefold.formats.internal.read.json.JsonReader;
import dev.ninefold.formats.internal.read.xml.OpenSudokuReader;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** Detects that a text is XML or JSON, and hands the rest of it to that reader. */
final class DocumentDetector {
    /** Enough of a text's start to tell JSON from source code. */
    private static final int SAMPLE = 1 << 14;

    private static final List<String> XML = List.of("<?xml", "<!", "<opensudoku", "<ksudoku");

    private DocumentDetector() {}

    /** Returns false, and takes no line, unless the current one opens a document. */
    static boolean read(LineSource source, EntrySink sink, GridDecoder decoder, ShapeHints hints) throws IOException {
        String line = (source.isTooLong(0) ? source.upcoming(SAMPLE) : Objects.toString(source.peek(0), "")).strip();
        if (line.indexOf('\0') >= 0) {
            throw new RefusedInputException(
                    "no puzzle found: the input is not text, or needs --encoding, as UTF-16 without a byte-order mark does");
        } else if (line.startsWith("<") && XML.stream().anyMatch(line::startsWith)) {
            new OpenSudokuReader(sink, decoder, hints).read(source);
        } else if (opensJson(line) && !JsonReader.isSourceCode(source.upcoming(SAMPLE))) {
            new JsonReader(sink, decoder, hints).read(source);
        } else {
            return false;
        }
        return true;
    }

    /** Tells JSON from {@code [Puzzle]}, {@code [12] 0030...} and rows of source code such as {@code [5, 3, 0],}. */
    private static boolean opensJson(String line) {
        if (!line.startsWith("{") && !line.startsWith("[")) {
            return false;
        }
        String rest = line.substring(1).stripLeading();
        boolean opensValue = rest.matches("(?s)(\\{\\s*+)?($|[\"'}\\]]|\\w++\\s*+:\\s*+[\\w\"'\\[{]).*");
        return opensValue
                || (line.startsWith("[") && (rest.contains("null") || rest.matches("(?s)\\[([\\s\\[]*+|.*,.*)")));
    }
}
