package dev.ninefold.formats.internal.read.table;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import dev.ninefold.formats.internal.read.input.LineSource;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Parses the records of CSV and TSV, which may have several lines each. */
public final class CsvRecords {
    static final String SEPARATORS = ",;\t|";
    static final int MAX_COLUMNS = 1000;

    private static final int MAX_LINES = 1000;

    private final Feed feed = new Feed();
    private final Iterator<String[]> parser;

    public CsvRecords(char separator) {
        parser = CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(true)
                .skipEmptyLines(false)
                .build(StringArrayHandler.of(builder -> builder.maxFields(LineSource.MAX_LENGTH * 2 + 2)), feed)
                .iterator();
    }

    /** The fields of one record. */
    public List<String> fields(String record) {
        feed.record = record;
        feed.position = 0;
        return record.isEmpty() ? List.of() : Arrays.asList(parser.next());
    }

    /**
     * How many lines the record at an offset has. A quote that is never properly closed must not swallow the puzzles
     * below it, so then the record is one line.
     */
    public static int span(LineSource lines, int offset, String separators) throws IOException {
        boolean quoted = false;
        int length = 0;
        for (int span = 1;
                span <= MAX_LINES && length <= LineSource.MAX_LENGTH && lines.peek(offset + span - 1) != null;
                span++) {
            String line = lines.get(offset + span - 1);
            for (int at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
                if (!quoted) {
                    quoted = at == 0 || separators.indexOf(line.charAt(at - 1)) >= 0;
                } else if (line.startsWith("\"\"", at)) {
                    at++;
                } else if (span == 1 || at + 1 == line.length() || separators.indexOf(line.charAt(at + 1)) >= 0) {
                    quoted = false;
                } else {
                    return 1;
                }
            }
            if (!quoted) {
                return span;
            }
            length += line.length();
        }
        return 1;
    }

    public static String text(LineSource lines, int offset, int span) {
        return span == 1
                ? lines.get(offset)
                : IntStream.range(offset, offset + span).mapToObj(lines::get).collect(Collectors.joining("\n"));
    }

    /** Gives the parser one record and a line break. If it asks for more, a quote is open, and this closes it. */
    private static final class Feed extends Reader {
        private String record = "";
        private int position;

        @Override
        public int read(char[] target, int offset, int room) {
            if (position > record.length()) {
                record = "\"";
                position = 0;
            }
            int count = Math.min(room - 1, record.length() - position);
            record.getChars(position, position + count, target, offset);
            position += count;
            if (position == record.length()) {
                target[offset + count++] = '\n';
                position++;
            }
            return count;
        }

        @Override
        public void close() {}
    }
}
