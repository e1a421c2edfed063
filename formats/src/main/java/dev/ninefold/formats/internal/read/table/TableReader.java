package dev.ninefold.formats.internal.read.table;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.FormulaGuard;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.read.decode.EntrySink;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.ParsedPuzzle;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.input.LineSource;
import dev.ninefold.formats.internal.read.input.RefusedInputException;
import dev.ninefold.formats.internal.read.line.RowSplitter;
import dev.ninefold.formats.internal.read.record.PuzzleValues;
import dev.ninefold.formats.internal.read.record.RecordDecoder;
import dev.ninefold.formats.record.Columns;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the rows under a table's header. Each row is one puzzle, and carries all of its columns along. */
public final class TableReader {
    /** As many as a spreadsheet has columns. */
    private static final int MAX_FIELDS = 1 << 14;

    private final TableHeader header;
    private final List<String> names;
    private final EntrySink sink;
    private final RecordDecoder decoder;
    private final ShapeHints hints;
    private final Columns columns;

    public TableReader(TableHeader header, EntrySink sink, GridDecoder decoder, ShapeHints hints) {
        this.header = header;
        this.sink = sink;
        this.decoder = new RecordDecoder(decoder, hints);
        this.hints = hints;
        names = header.names().names();
        columns = new Columns(names);
    }

    /** Reads from below the header to the end, or to the header of another table. */
    public void read(LineSource lines) throws IOException {
        CsvRecords records = new CsvRecords(header.separator());
        String separator = String.valueOf(header.separator());
        while (lines.peek(0) != null) {
            int span = CsvRecords.span(lines, 0, separator);
            List<String> fields = records.fields(CsvRecords.text(lines, 0, span));
            if (fields.size() > MAX_FIELDS) {
                throw new RefusedInputException("line " + lines.number() + " has too many columns");
            }
            RecordDecoder.Decoded decoded =
                    decoder.decode(record(fields), header.names(), name(header.puzzle()), this::puzzle, hints(fields));
            ParsedPuzzle puzzle = decoded.puzzle();
            if (puzzle.fault() == null) {
                sink.add(lines.number(), puzzle, label(decoded.record()), decoded.record());
            } else if (TableHeader.namesPuzzle(fields)
                    && fields.stream().noneMatch(field -> CellText.isNumber(field) || PuzzleValues.holdsCells(field))
                    && TableHeader.at(lines) != null) {
                return;
            } else if (!isNoRecord(fields)) {
                sink.add(
                        lines.number(),
                        damagedRow(puzzle, decoded.record()),
                        label(decoded.record()),
                        decoded.record());
            }
            lines.skip(span);
        }
    }

    /** Rules have commas and semicolons, and without quotes all but their first part would be lost. */
    private ShapeHints hints(List<String> fields) {
        boolean split = fields.size() > names.size()
                && fields.stream().skip(names.size()).anyMatch(field -> !field.isBlank())
                && fields.stream().anyMatch(field -> RuleValues.areIn(new Value.Text(field)));
        return split
                ? hints.withFault(
                        "the row has more fields than the header; put its rules in double quotes, with no space before them")
                : hints;
    }

    /** A row's fields by name, with those that the header has no name for. */
    private Fields record(List<String> fields) {
        Fields row = columns.row(i -> new Value.Text(i < fields.size() ? FormulaGuard.unguarded(fields.get(i)) : ""));
        if (fields.size() <= names.size()) {
            return row;
        }
        Fields.Builder longer = Fields.builder().putAll(row);
        IntStream.range(names.size(), fields.size())
                .filter(i -> !fields.get(i).isBlank())
                .forEach(i -> longer.put(name(i), FormulaGuard.unguarded(fields.get(i))));
        return longer.build();
    }

    private String name(int column) {
        return column < names.size() ? names.get(column) : "column_" + (column + 1);
    }

    private Value puzzle(Fields record) {
        return new Value.Text(
                header.span() == 1
                        ? cell(record, header.puzzle())
                        : IntStream.range(header.puzzle(), header.puzzle() + header.span())
                                .mapToObj(column -> RowSplitter.cell(cell(record, column)))
                                .collect(Collectors.joining(" ")));
    }

    /** A field without the padding, or the {@code '} and {@code ="..."} that keep a spreadsheet from changing it. */
    private String cell(Fields record, int column) {
        String field = record.values().get(name(column)) instanceof Value.Text(String text) ? text : "";
        if (field.length() == CellText.CLASSIC_CELLS && field.charAt(0) != '\'') {
            return field;
        }
        String text = field.strip();
        return text.startsWith("'") || text.startsWith("=\"") ? text.substring(1) : text;
    }

    private @Nullable String label(Fields record) {
        String name = header.names().label();
        return name == null || name.equals(name(header.puzzle()))
                ? null
                : record.text(name).orElse("").strip();
    }

    /** A damaged row, with the likely causes that are particular to tables added to the message. */
    private ParsedPuzzle damagedRow(ParsedPuzzle damaged, Fields record) {
        if (damaged.lacksItsRules()) {
            return damaged;
        }
        String cause = damaged.fault();
        String text = PuzzleValues.text(puzzle(record));
        boolean shortened = CellText.isNumber(text)
                && text.length() > CellText.CLASSIC_CELLS / 2
                && text.length() < CellText.CLASSIC_CELLS
                && text.charAt(0) != '0';
        return ParsedPuzzle.damaged(
                text,
                text.isEmpty()
                        ? "the puzzle's column is empty"
                        : cause
                                + (shortened ? "; a spreadsheet may have dropped its leading zeros" : "")
                                + (record.values().size() > names.size()
                                        ? "; the row has more fields than the header"
                                        : ""));
    }

    /** An empty row, a ruling, the header again, a total, a comment, or a note on a row of its own. */
    private boolean isNoRecord(List<String> fields) {
        List<String> filled = fields.stream()
                .map(String::strip)
                .filter(field -> !FieldNames.key(field).isEmpty())
                .toList();
        if (filled.isEmpty()) {
            return fields.stream().noneMatch(field -> field.contains("....."));
        } else if (FieldNames.key(filled.getFirst()).equals("total")) {
            return header.puzzle() >= fields.size() || !PuzzleValues.holdsCells(fields.get(header.puzzle()));
        } else if (filled.stream()
                .anyMatch(field -> PuzzleValues.holdsCells(field) || RuleValues.areIn(new Value.Text(field)))) {
            return false;
        }
        String first = filled.getFirst();
        boolean words = first.indexOf(' ') > 0 && CellText.count(first, 'a', 'z') > first.length() / 3;
        boolean alone = fields.size() == 1
                || (fields.getFirst().strip().equals(first)
                        && !names.getFirst().equals(header.names().label()));
        return fields.getFirst().startsWith("# ")
                || (filled.size() == 1 && words && alone)
                || header.names()
                        .keys()
                        .containsAll(filled.stream().map(FieldNames::key).toList());
    }
}
