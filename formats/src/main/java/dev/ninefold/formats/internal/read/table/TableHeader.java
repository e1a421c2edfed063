package dev.ninefold.formats.internal.read.table;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.PackedRules;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.input.LineSource;
import dev.ninefold.formats.internal.read.line.RowSplitter;
import dev.ninefold.formats.internal.read.record.FieldRoles;
import dev.ninefold.formats.internal.read.record.PuzzleValues;
import dev.ninefold.formats.record.Value;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The header of a CSV or TSV file, and which of its columns is the puzzle.
 *
 * @param lines how many lines it takes, with any rows of units below it
 * @param span how many columns the puzzle takes: one, or one for each cell
 */
public record TableHeader(char separator, FieldRoles names, int lines, int puzzle, int span) {
    /** How many rows are looked at to find the puzzle's column. */
    private static final int MAX_HELD = 20;

    private static final Pattern UNIT = Pattern.compile(
            "(?i)\\W*+|\\s*+([(\\[<][^,]*[)\\]>]|text|str|string|int|integer|float|number|date|bool|boolean)\\s*+");

    /** The header that starts at the current line, or null if no table does. */
    public static @Nullable TableHeader at(LineSource lines) throws IOException {
        if (!CellText.hasAny(lines.get(0), CsvRecords.SEPARATORS + '"')) {
            return null;
        }
        int first = CsvRecords.span(lines, 0, CsvRecords.SEPARATORS);
        String header = CsvRecords.text(lines, 0, first);
        while (first < MAX_HELD
                && lines.peek(first) != null
                && FieldNames.key(lines.get(first)).isEmpty()) {
            first++;
        }
        char separator = separator(header, Objects.toString(lines.peek(first), ""));
        if (separator == 0) {
            return null;
        }
        CsvRecords records = new CsvRecords(separator);
        FieldRoles names = new FieldRoles(unique(records.fields(header)));
        if (names.names().stream().anyMatch(name -> CellText.hasAny(name, "{}") || PuzzleValues.holdsCells(name))) {
            return null;
        } else if (records.fields(lines.get(first)).stream()
                .allMatch(field -> UNIT.matcher(field).matches() && !PuzzleValues.holdsCells(field))) {
            first++;
        }
        return names.firstCell() >= 0
                ? new TableHeader(separator, names, first, names.firstCell(), CellText.CLASSIC_CELLS)
                : new TableHeader(separator, names, first, -1, 1).confirmedBy(lines, records);
    }

    /** The header with its puzzle's column, if the rows below show it to be one. */
    private @Nullable TableHeader confirmedBy(LineSource source, CsvRecords records) throws IOException {
        List<String> keys = names.keys();
        int named = FieldNames.find(keys, FieldNames.PUZZLES);
        // Until a puzzle is in sight, only a name such as "quiz" tells a header from a sentence with a comma.
        boolean evident = FieldNames.find(keys, FieldNames.CERTAIN_PUZZLES) >= 0
                && keys.stream().allMatch(key -> key.length() <= 30);
        int column = -1;
        for (int row = 0, offset = lines; row < MAX_HELD && source.peek(offset) != null; row++) {
            int rowLines = CsvRecords.span(source, offset, String.valueOf(separator));
            String text = CsvRecords.text(source, offset, rowLines);
            List<String> fields = records.fields(text);
            List<String> grids =
                    fields.stream().filter(PuzzleValues::holdsCells).distinct().toList();
            int rules = names.rulesAlone();
            if (rules >= 0
                    && rules < fields.size()
                    && RuleValues.areIn(new Value.Text(fields.get(rules)))
                    && grids.stream().allMatch(PuzzleValues::isFull)) {
                return new TableHeader(separator, names, lines, rules, 1);
            }
            boolean cells = !grids.isEmpty() || names.areNinefolds();
            boolean fits = cells
                    ? (named >= 0 && (row == 0 || evident)) || isAligned(fields)
                    : named >= 0
                            && (isAligned(fields) || text.contains("\""))
                            && !namesPuzzle(fields)
                            && !isGridRow(fields);
            // If nothing says which of two is the puzzle, the rows are read as lines, and refused as such.
            boolean two = named < 0
                    && !keys.contains("result")
                    && grids.stream().noneMatch(PackedRules::areIn)
                    && grids.stream().filter(grid -> !PuzzleValues.isFull(grid)).count() > 1;
            if (two || (!fits && (row == 0 || (!evident && !fields.isEmpty())))) {
                return null;
            }
            evident |= cells;
            // A row with too few or too many fields must not choose the column for all the others.
            int found = cells && (named < 0 ? isAligned(fields) : isFilled(fields)) ? names.puzzleAmong(fields) : -1;
            // A column that has shown only full grids may be the solutions, beside puzzles that are missing.
            if (found >= 0 && (found >= fields.size() || found == named || !PuzzleValues.isFull(fields.get(found)))) {
                return new TableHeader(separator, names, lines, found, 1);
            }
            column = column < 0 ? found : column;
            offset += rowLines;
        }
        column = column < 0 ? named : column;
        return column < 0 || !evident ? null : new TableHeader(separator, names, lines, column, 1);
    }

    /** Whether there are several names, and a row has about as many fields. */
    private boolean isAligned(List<String> fields) {
        long titles =
                names.keys().stream().filter(key -> !key.matches("column\\d+")).count();
        return titles >= 2 && fields.size() >= names.keys().size() - 1 && hasNoMore(fields);
    }

    private boolean isFilled(List<String> fields) {
        return fields.size() >= names.keys().size() && hasNoMore(fields);
    }

    private boolean hasNoMore(List<String> fields) {
        return fields.stream().skip(names.keys().size() + 1L).allMatch(String::isBlank);
    }

    static boolean namesPuzzle(List<String> fields) {
        return FieldNames.find(fields.stream().map(FieldNames::key).toList(), FieldNames.PUZZLES) >= 0;
    }

    private static boolean isGridRow(List<String> fields) {
        return fields.size() >= 4
                && fields.stream()
                        .allMatch(field -> RowSplitter.cell(field.strip()).length() <= 2);
    }

    /** The separator that the header has most of outside quotes, among those that the row may have too; or 0. */
    private static char separator(String header, String row) {
        String bare = header.replaceAll("\"[^\"]*+\"", "");
        char best = 0;
        int most = 0;
        for (char separator : CsvRecords.SEPARATORS.toCharArray()) {
            int count = row.indexOf(separator) >= 0 || row.startsWith("\"")
                    ? CellText.count(bare, separator, separator)
                    : 0;
            if (count >= most) {
                best = separator;
                most = count;
            }
        }
        return most == 0 || most > CsvRecords.MAX_COLUMNS ? 0 : best;
    }

    private static List<String> unique(List<String> names) {
        // Separators at the end of each line add no columns.
        int count = names.size();
        while (count > 0 && names.get(count - 1).isBlank()) {
            count--;
        }
        Set<String> unique = new LinkedHashSet<>();
        for (String written : names.subList(0, count)) {
            String base = written.isBlank() ? "column_" + (unique.size() + 1) : written;
            String name = base;
            for (int n = 2; !unique.add(name); n++) {
                name = base + "_" + n;
            }
        }
        return List.copyOf(unique);
    }
}
