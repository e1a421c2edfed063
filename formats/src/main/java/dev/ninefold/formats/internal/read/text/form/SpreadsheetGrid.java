package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.Phrases;
import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.read.decode.GridRows;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.line.LabelledGrid;
import dev.ninefold.formats.internal.read.line.RowSplitter;
import dev.ninefold.formats.internal.read.table.CsvRecords;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import dev.ninefold.grid.Box;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A grid saved from a spreadsheet, a field a cell. Empty fields are the blanks but also the margins around a grid, so
 * its place must be worked out. Where the blanks are marked, separators are mere punctuation, and this form does not
 * apply.
 */
final class SpreadsheetGrid implements GridForm {
    private static final int[] SQUARE_SIDES = {4, 6, 8, 9, 12, 16, 25};
    private static final int MAX_ROWS = 3 * Box.MAX_SIZE;

    private record SheetRow(int offset, List<String> fields) {
        boolean isEmpty() {
            return fields.stream().allMatch(String::isEmpty);
        }
    }

    private record Corner(int top, int left) {}

    private final Map<Character, CsvRecords> parsers = new HashMap<>();

    /** The number of the line after the last grid, whose margin the next one does not share. */
    private long afterGrid;

    @Override
    public @Nullable Group read(ClassifiedLines lines) throws IOException {
        List<String> first = fields(lines.text(0), 0);
        if (first.size() > Box.MAX_SIZE + 10
                && first.subList(0, first.size() - 1).contains("")
                && !(lines.peek(0) instanceof ClassifiedLine.Blank)) {
            return oneLine(first, lines.hints());
        }
        List<SheetRow> rows = first.isEmpty() ? List.of() : gather(lines);
        int top = (int) rows.stream().takeWhile(SheetRow::isEmpty).count();
        if (top > 0 && (top > Box.MAX_SIZE || top == rows.size())) {
            return new Group(
                    rows.get(top == rows.size() && top < MAX_ROWS ? top - 1 : top - Box.MAX_SIZE - 1).offset + 1,
                    List.of(),
                    false);
        }
        dropRowNames(rows.subList(top, Math.min(rows.size(), top + 9)));
        List<String> all = rows.stream()
                .limit(top + 9L)
                .flatMap(row -> row.fields.stream())
                .toList();
        if (!all.contains("")
                || all.stream().anyMatch(field -> field.length() == 1 && CellText.isBlank(field.charAt(0)))) {
            return null;
        }
        Group group = locate(rows, top, lines.source().number() == afterGrid, lines.hints());
        afterGrid = lines.source().number() + group.lines();
        return group;
    }

    /** A whole puzzle on one row, perhaps with its solution. */
    private static Group oneLine(List<String> fields, ShapeHints hints) {
        int count = fields.getLast().isEmpty() && hints.size(fields.size()) == 0 ? fields.size() - 1 : fields.size();
        List<String> cells = fields.stream().limit(count).map(RowSplitter::cell).toList();
        return Group.line(new LabelledGrid(new RawGrid(CellText.withoutSolution(cells), hints)));
    }

    private List<SheetRow> gather(ClassifiedLines lines) throws IOException {
        List<SheetRow> rows = new ArrayList<>();
        int breadth = 0;
        for (int offset = 0; offset < 2 * MAX_ROWS && rows.size() < MAX_ROWS; offset++) {
            if ((rows.size() == breadth && !lines.hasArrived(offset))
                    || lines.source().peek(offset) == null) {
                break;
            }
            String line = lines.text(offset);
            List<String> fields = fields(line, 0);
            if (fields.isEmpty()
                    && CellText.words(line).size() > 1
                    && fields(line, 1).size() == breadth) {
                fields = fields(line, 1);
            }
            if (isLegend(fields) ? !rows.isEmpty() : fields.isEmpty() && !(line.isBlank() && spansGap(rows, breadth))) {
                break;
            } else if (!fields.isEmpty() && !isLegend(fields)) {
                rows.add(new SheetRow(offset, fields));
                breadth = Math.max(breadth, fields.size());
            }
        }
        return rows;
    }

    /** Whether the fields name the columns. Numbers from 1 do so only beside an empty corner. */
    private static boolean isLegend(List<String> fields) {
        List<String> names = fields.stream().filter(field -> !field.isEmpty()).toList();
        return names.size() >= Math.clamp(fields.size() - 1, 4, 9)
                && ClassifiedLine.Row.countsUp(names)
                && (names.size() < fields.size() || !names.getFirst().equals("1"));
    }

    /** Whether a blank line here is more likely inside the grid than after it. */
    private static boolean spansGap(List<SheetRow> rows, int breadth) {
        boolean doubleSpaced =
                rows.size() > 1 && rows.getLast().offset - rows.getFirst().offset == 2 * (rows.size() - 1);
        return rows.size() < (doubleSpaced ? breadth : breadth - 2);
    }

    /**
     * The fields of a line in which each is empty or one cell, with at most {@code typos} exceptions. None for any
     * other line.
     */
    private List<String> fields(String line, int typos) {
        for (char separator : ";\t,".toCharArray()) {
            int count = line.indexOf(separator) < 0 ? 0 : CellText.count(line, separator, separator);
            if (count >= 3 && count <= 3 * VariantBoard.MAX_CELLS && line.length() <= 7 * (count + 1) + 16 * typos) {
                List<String> fields = parsers.computeIfAbsent(separator, CsvRecords::new).fields(line).stream()
                        .map(field -> CellText.normalized(field)
                                .replace('"', ' ')
                                .replace('\'', ' ')
                                .strip())
                        .map(field -> field.isEmpty() ? field : RowSplitter.cell(field))
                        .toList();
                return fields.stream().filter(field -> !isCell(field)).count() <= typos ? fields : List.of();
            }
        }
        return List.of();
    }

    private static boolean isCell(String field) {
        return field.length() == 1
                ? !CellText.isSeparator(field.charAt(0))
                : field.isEmpty() || (field.length() == 2 && CellText.isNumber(field));
    }

    /** Takes away a column that counts up from 0, 1 or A before nine others. */
    private static void dropRowNames(List<SheetRow> rows) {
        if (rows.size() == 9
                && rows.stream().allMatch(row -> row.fields.size() >= 10)
                && ClassifiedLine.Row.countsUp(
                        rows.stream().map(row -> row.fields.getFirst()).toList())
                && rows.stream().anyMatch(row -> !row.fields.get(9).isEmpty())) {
            rows.replaceAll(row -> new SheetRow(row.offset, row.fields.subList(1, row.fields.size())));
        }
    }

    private static Group locate(List<SheetRow> rows, int first, boolean afterGrid, ShapeHints hints) {
        int breadth = rows.stream().mapToInt(row -> row.fields.size()).max().orElseThrow();
        IntSummaryStatistics used = rows.stream()
                .flatMapToInt(row -> IntStream.range(0, row.fields.size())
                        .filter(i -> !row.fields.get(i).isEmpty()))
                .summaryStatistics();
        int side = side(rows, breadth, used.getMax() + 1 - used.getMin(), hints);
        int last = Math.min(rows.size(), first + side);
        while (rows.get(last - 1).isEmpty()) {
            last--;
        }
        List<Corner> corners = new ArrayList<>();
        for (int top = Math.max(afterGrid && first > 0 && rows.size() > side ? 1 : 0, last - side);
                top <= first;
                top++) {
            for (int left = Math.max(0, used.getMax() + 1 - side); left <= used.getMin(); left++) {
                corners.add(new Corner(top, left));
            }
        }
        // If an edge of the grid is empty, the digits decide its place: shifted, they hardly ever make a proper puzzle.
        List<Corner> proper = corners.stream()
                .filter(corner -> corners.size() > 1
                        && corners.size() <= 16
                        && cells(rows, corner, side, hints).isProper())
                .toList();
        List<Corner> likely = proper.size() == 1
                ? proper
                : corners.stream()
                        .filter(corner -> corner.top + side <= rows.size() && corner.left + side <= breadth)
                        .toList();
        Corner corner = likely.size() == 1 ? likely.getFirst() : new Corner(first, used.getMin());
        int end = likely.size() == 1 ? Math.min(rows.size(), corner.top + side) : last;
        // A stray row under the grid belongs to it, and is not another puzzle.
        int stray =
                (int) rows.stream().skip(end).takeWhile(row -> !row.isEmpty()).count();
        List<SheetRow> taken = rows.subList(corner.top, stray <= 2 ? end + stray : end);
        int count = rows.size() < side ? rows.size() : taken.size();
        String fault = rows.size() < side || count > side
                ? Phrases.counted(count, "row") + ", expected " + side
                : unevenRowFault(taken);
        if (fault == null && likely.size() != 1) {
            fault = "the grid's edges cannot be told from the empty cells around it; write 0 in its blanks";
        }
        return Group.grid(
                taken.getFirst().offset,
                taken.getLast().offset + 1,
                cells(rows, corner, side, hints).withFault(fault));
    }

    private static RawGrid cells(List<SheetRow> rows, Corner corner, int side, ShapeHints hints) {
        List<String> cells = new ArrayList<>();
        for (int row = corner.top; row < corner.top + side; row++) {
            List<String> fields = row < rows.size() ? rows.get(row).fields : List.of();
            for (int column = corner.left; column < corner.left + side; column++) {
                cells.add(RowSplitter.cell(column < fields.size() ? fields.get(column) : ""));
            }
        }
        return new RawGrid(cells, hints);
    }

    private static int side(List<SheetRow> rows, int breadth, int used, ShapeHints hints) {
        VariantBoard named = hints.flatBoard();
        if (named != null || hints.box() != null || breadth == 9) {
            return named != null
                    ? named.side()
                    : hints.box() == null ? breadth : hints.box().size();
        }
        int highest = rows.stream()
                .flatMap(row -> row.fields.stream())
                .mapToInt(CellText::smallNumber)
                .reduce(0, Math::max);
        IntStream boardSides =
                VariantBoard.ALL.stream().filter(VariantBoard::isFlatWithGaps).mapToInt(VariantBoard::side);
        int side = IntStream.concat(Arrays.stream(SQUARE_SIDES), boardSides)
                .filter(size -> size >= Math.max(used, Math.min(highest, breadth)))
                .min()
                .orElse(Box.MAX_SIZE);
        return side <= breadth ? side : breadth == 10 && highest < 10 ? 9 : breadth;
    }

    /**
     * Names a row with the wrong number of fields, or returns null. Some programs leave out the empty fields at the end
     * of a row, so rows may differ if none ends with one.
     */
    private static @Nullable String unevenRowFault(List<SheetRow> rows) {
        int usual = new GridRows(rows.stream().map(SheetRow::fields).toList(), ShapeHints.NONE).width();
        boolean trimmed = rows.stream()
                .noneMatch(row -> !row.isEmpty() && row.fields.getLast().isEmpty());
        return IntStream.range(0, trimmed ? 0 : rows.size())
                .filter(i -> rows.get(i).fields.size() != usual)
                .mapToObj(i -> "row " + (i + 1) + " has " + rows.get(i).fields.size() + " cells, expected " + usual)
                .findFirst()
                .orElse(null);
    }
}
