package dev.ninefold.formats.internal.read.record;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.fields.PackedRules;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.GridRows;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.fpuzzles.FpuzzlesReader;
import dev.ninefold.formats.internal.read.line.LabelledGrid;
import dev.ninefold.formats.internal.read.line.PuzzleLineParser;
import dev.ninefold.formats.internal.read.line.RowSplitter;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the puzzle in a field's value: a text, an array of cells or rows, or an object for each cell. */
public final class PuzzleValues {
    /** Matches a sentence or a name. A puzzle that is written in letters has them all in one case. */
    private static final Pattern PROSE = Pattern.compile(" [a-z]{2,}+ [a-z]{2,}+ |[A-Z][a-z]{2}");

    private PuzzleValues() {}

    public static RawGrid grid(Value value, ShapeHints hints) {
        if (value instanceof Fields object && FpuzzlesReader.recognises(object)) {
            return FpuzzlesReader.read(object, hints);
        }
        if (!(value instanceof Value.Items(List<Value> parts))) {
            return grid(text(value), hints);
        } else if (CellObjects.areIn(parts)) {
            return CellObjects.grid(parts, hints);
        }
        List<String> cells = cells(value);
        // Rows are checked one by one, since a long row and a short one would give the right total.
        boolean rows = cells.size() > parts.size()
                && parts.size() <= 2 * Box.MAX_SIZE
                && hints.layeredBoard() == null
                && cells.size() != CellText.CANDIDATE_STRING
                && VariantBoard.withCellCount(cells.size()) == null;
        return new RawGrid(cells, hints)
                .withFault(
                        rows
                                ? new GridRows(
                                                parts.stream()
                                                        .map(PuzzleValues::cells)
                                                        .toList(),
                                                hints)
                                        .fault()
                                : null);
    }

    /** A text that is one puzzle and nothing else. It may have several lines. */
    private static RawGrid grid(String text, ShapeHints hints) {
        if (CellText.isSpreadsheetNumber(text.strip().replace(',', '.')) || isRounded(text)) {
            return RawGrid.damaged(text, GridDecoder.TURNED_INTO_NUMBER);
        }
        List<String> lines = text.lines()
                .filter(line -> !line.isBlank() && !RowSplitter.isRuling(line))
                .toList();
        if (lines.size() > 1) {
            GridRows rows = new GridRows(
                    lines.stream().map(line -> RowSplitter.of(line, hints)).toList(), hints);
            return rows.fault() == null ? rows.grid() : new RawGrid(RowSplitter.split(String.join(" ", lines)), hints);
        }
        LabelledGrid found =
                hints.size(text.length()) == 0 || CellText.words(text).size() > 1 || PackedRules.areIn(text)
                        ? PuzzleLineParser.read(text, hints)
                        : null;
        // Cells with words beside them are not taken for the puzzle, unless the words are part of a link.
        return found != null && (found.label() == null || found.grid().hints().fault() != null)
                ? found.grid()
                : new RawGrid(RowSplitter.split(text), hints);
    }

    /** Whether a spreadsheet has kept the first 15 digits of a long number, and written zeros for the rest. */
    static boolean isRounded(String text) {
        return text.endsWith("0000000000000000") && text.matches("[1-9]\\d{8,13}[1-9]0{46,}+");
    }

    /** Whether a field holds the cells of a puzzle, perhaps damaged, and not a number, a hash or words. */
    public static boolean holdsCells(String field) {
        String text = field.strip();
        if (text.length() < 16) {
            return CellText.isSpreadsheetNumber(text.replace(',', '.'));
        } else if (PackedRules.areIn(text)) {
            return true;
        } else if (RuleValues.areIn(new Value.Text(text))) {
            return false;
        }
        RawGrid grid = grid(text, ShapeHints.NONE);
        if (grid.fault() == null
                && CellText.count(text, '0', '9') < 4
                && PROSE.matcher(text).find()) {
            return false;
        }
        String cells = String.join("", grid.cells());
        boolean small =
                cells.length() == 16 && CellText.blanks(cells) + CellText.count(cells, '1', '4') == cells.length();
        return small
                || CellText.looksLikePuzzle(cells.replace(CellText.CANDIDATES, ""))
                || grid.fault() != null
                || CellText.hasEqualSymbolCounts(grid.cells());
    }

    /** Whether a field's cells are a solution or a map of regions. */
    public static boolean isFull(String field) {
        return CellText.hasEqualSymbolCounts(CellText.split(field));
    }

    /** The cells of arrays within arrays, where a long string is a row. */
    public static List<String> cells(Value value) {
        List<String> cells = new ArrayList<>();
        if (value instanceof Value.Items(List<Value> items)) {
            items.forEach(item -> cells.addAll(cells(item)));
            return cells;
        }
        String text = text(value);
        String cell = RowSplitter.cell(text.strip());
        return value instanceof Value.Text && (cell.length() > 2 || text.length() == 9)
                ? RowSplitter.split(text.length() == 9 ? text.replace(' ', '.') : text)
                : List.of(cell);
    }

    public static String text(Value value) {
        return switch (value) {
            case Value.Text(String text) -> text;
            case Value.Prose(Sentence sentence) -> sentence.toString();
            case Value.Whole(long number) -> Long.toString(number);
            case Value.Decimal(double number) ->
                number == (int) number
                        ? Integer.toString((int) number)
                        : Double.toString(number).replace("E", "E+");
            case Value.Flag(boolean flag) -> Boolean.toString(flag);
            case Value.Items(List<Value> items) ->
                String.join(
                        " ",
                        CellObjects.areIn(items)
                                ? CellObjects.grid(items, ShapeHints.NONE).cells()
                                : cells(value));
            case Fields _ -> "{...}";
        };
    }

    /** A list's items, none for a null, and any other value by itself. */
    public static List<Value> items(Value value) {
        return value instanceof Value.Items(List<Value> items)
                ? items
                : text(value).isEmpty() ? List.of() : List.of(value);
    }
}
