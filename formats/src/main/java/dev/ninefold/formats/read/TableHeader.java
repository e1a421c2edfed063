package dev.ninefold.formats.read;

import de.siegmar.fastcsv.reader.CsvReader;
import dev.ninefold.formats.internal.cells.Cells;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The header of a CSV or TSV file, and which of its columns is the puzzle.
 *
 * @param names as written, but unique
 * @param span how many columns the puzzle takes: one, or one for each cell
 */
record TableHeader(char separator, List<String> names, List<String> keys, int puzzle, int span) {
    private static final String SEPARATORS = ",;\t|";

    /** A cheap first test, which loads no library. */
    static boolean mayHead(String header, String row) {
        return separator(header, row) != 0 && !Cells.words(row).isEmpty();
    }

    /** The header that a line of words makes for the line after it, or null if they are no table. */
    static @Nullable TableHeader of(String header, String row) {
        char separator = separator(header, row);
        List<String> names = fields(header, separator);
        List<String> fields = fields(row, separator);
        List<String> keys = names.stream().map(Names::key).toList();
        int cellColumns = firstCellColumn(keys);
        if (cellColumns >= 0) {
            return new TableHeader(separator, unique(names), keys, cellColumns, Cells.CLASSIC);
        }
        boolean open = Cells.count(row, '"', '"') % 2 == 1;
        // A first row whose fields have slipped must not choose the column for all the others.
        int sure = fields.size() < names.size() ? Names.find(keys, Names.SURE_PUZZLES) : -1;
        int puzzle = sure >= fields.size() ? sure : Names.puzzleAmong(keys, fields);
        puzzle = puzzle < 0 && open ? Names.find(keys, Names.PUZZLES) : puzzle;
        if (puzzle < 0 || Sheet.fields(row) != null || Row.isRule(row)) {
            return null;
        }
        boolean cells = fields.stream().anyMatch(Names::holdsCells);
        boolean named = Names.find(keys, Names.PUZZLES) >= 0;
        boolean titled = keys.stream().filter(key -> !key.isEmpty()).count() >= 2;
        boolean anotherHeader = Names.find(fields.stream().map(Names::key).toList(), Names.PUZZLES) >= 0;
        boolean aligned = Math.abs(fields.size() - names.size()) <= 1;
        boolean table = cells
                ? named || (titled && aligned)
                : named && titled && !anotherHeader && (aligned || row.indexOf('"') >= 0);
        return table || Names.isOwn(keys) ? new TableHeader(separator, unique(names), keys, puzzle, 1) : null;
    }

    /** Where 81 names start that differ only in their numbers, such as {@code r1c1} to {@code r9c9}; or -1. */
    private static int firstCellColumn(List<String> keys) {
        if (keys.size() < Cells.CLASSIC || Names.find(keys, Names.SURE_PUZZLES) >= 0) {
            return -1;
        }
        List<String> stems =
                keys.stream().map(key -> key.replaceAll("\\d+", "0")).toList();
        for (int first = 0; first + Cells.CLASSIC <= stems.size(); first++) {
            if (Collections.frequency(stems.subList(first, first + Cells.CLASSIC), stems.get(first)) == Cells.CLASSIC
                    && !stems.get(first).isEmpty()) {
                return first;
            }
        }
        return -1;
    }

    static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(true)
                .skipEmptyLines(false);
    }

    private static List<String> fields(String line, char separator) {
        return parser(separator).ofSingleCsvRecord(line).getFields();
    }

    /** The separator that the header has most of outside quotes, among those that the row may have too; or 0. */
    private static char separator(String header, String row) {
        int[] counts = new int[SEPARATORS.length()];
        boolean quoted = false;
        for (int i = 0; i < header.length(); i++) {
            quoted ^= header.charAt(i) == '"';
            int which = SEPARATORS.indexOf(header.charAt(i));
            if (which >= 0 && !quoted && (row.indexOf(header.charAt(i)) >= 0 || row.startsWith("\""))) {
                counts[which]++;
            }
        }
        int best = 0;
        for (int which = 1; which < counts.length; which++) {
            best = counts[which] >= counts[best] ? which : best;
        }
        return counts[best] == 0 || counts[best] > TableReader.MAX_COLUMNS ? 0 : SEPARATORS.charAt(best);
    }

    private static List<String> unique(List<String> names) {
        Set<String> taken = new HashSet<>();
        List<String> unique = new ArrayList<>();
        for (String written : names) {
            String base = written.isBlank() ? "column_" + (unique.size() + 1) : written;
            String name = base;
            for (int n = 2; !taken.add(name); n++) {
                name = base + "_" + n;
            }
            unique.add(name);
        }
        // A separator at the end of each line adds no column.
        return names.getLast().isBlank() ? unique.subList(0, unique.size() - 1) : unique;
    }
}
