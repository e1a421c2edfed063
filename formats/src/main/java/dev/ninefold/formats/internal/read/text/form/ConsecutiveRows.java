package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.GridRows;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rows that follow each other, with the gaps between them, and where the first grid among them ends. A grid with a row
 * too few or too many must end there too, or it would take rows from the next one.
 */
final class ConsecutiveRows {
    private static final int MAX_TITLES = 3;

    /** A row, and the width of the gap above it. Gaps may separate bands as well as grids. */
    record GappedRow(int offset, ClassifiedLine.Row row, int gap) {}

    private final List<GappedRow> rows;
    private final ShapeHints hints;
    private final GridRows grid;

    private ConsecutiveRows(List<GappedRow> rows, ShapeHints hints) {
        this.rows = rows;
        this.hints = hints;
        grid = new GridRows(rows.stream().map(placed -> placed.row.cells()).toList(), hints);
    }

    /**
     * Decides which lines of dashes are rows and which are rulings. One is a row if dashes mark the blanks elsewhere,
     * or if the grid is whole only with it.
     */
    static ConsecutiveRows of(List<GappedRow> rows, ShapeHints hints) {
        ConsecutiveRows without = keeping(rows, _ -> false, hints);
        if (without.size() == rows.size()) {
            return without;
        }
        int width = (without.size() == 0 ? new ConsecutiveRows(rows, hints) : without).grid.width();
        ConsecutiveRows with = keeping(rows, row -> row.cells().size() == width, hints);
        ConsecutiveRows likely =
                keeping(rows, row -> row.cells().size() == width && without.mayMarkBlanks(row.filler()), hints);
        // Rulings come two or more to a grid, but Markdown has one empty row for a header.
        boolean ruled =
                likely.size() - without.size() > 1 || rows.getFirst().row.filler() == ' ';
        return Stream.of(likely, ruled ? without : likely, with)
                .filter(run -> run.startsWithWholeGrid() && (without.size() > 0 || width >= 4))
                .findFirst()
                .orElse(likely);
    }

    private static ConsecutiveRows keeping(
            List<GappedRow> rows, Predicate<ClassifiedLine.Row> fillers, ShapeHints hints) {
        List<GappedRow> kept = new ArrayList<>();
        int gap = 0;
        for (GappedRow row : rows) {
            gap = Math.max(gap, row.gap);
            if (row.row.filler() == 0 || fillers.test(row.row)) {
                kept.add(new GappedRow(row.offset, row.row, gap));
                gap = 0;
            }
        }
        return new ConsecutiveRows(kept, hints);
    }

    private boolean mayMarkBlanks(char filler) {
        return rows.stream()
                .anyMatch(placed -> !placed.row.doubtful()
                        && placed.row.cells().contains(String.valueOf(filler == ' ' || filler == '#' ? '.' : filler)));
    }

    boolean isMostlyDoubtful() {
        long doubtful = rows.stream().filter(gapped -> gapped.row.doubtful()).count();
        return 2 * doubtful > size();
    }

    int size() {
        return rows.size();
    }

    ClassifiedLine.Row row(int index) {
        return rows.get(index).row;
    }

    int offset(int index) {
        return rows.get(index).offset;
    }

    /** The offset after the last row. */
    int end() {
        return rows.getLast().offset + 1;
    }

    GridRows grid() {
        return grid;
    }

    ConsecutiveRows first(int count) {
        return count == size() ? this : new ConsecutiveRows(rows.subList(0, count), hints);
    }

    ConsecutiveRows from(int index) {
        return new ConsecutiveRows(rows.subList(index, size()), hints);
    }

    /** How many of the first rows may be a title, a number or the names of the columns. */
    int possibleTitles() {
        int count = 0;
        while (count < size() && mayBeTitle(row(count))) {
            count++;
        }
        return count > MAX_TITLES ? 0 : count;
    }

    private boolean mayBeTitle(ClassifiedLine.Row row) {
        int cells = row.cells().size();
        return row.doubtful()
                || row.isLegend()
                || !grid.acceptsWidth(cells)
                || (cells != grid.width() && CellText.isNumber(CellText.text(row.cells())));
    }

    /** Whether the grid looks complete with these rows and a gap of that width after them. */
    boolean mayEnd(int gap) {
        int height = grid.height();
        return size() > 0
                && !grid.areSmallPuzzles()
                && (size() - possibleTitles() == height
                        || (size() % height == 0 && !row(0).doubtful())
                        || (gap > 0 && paragraphEnd(0) > height / 2));
    }

    boolean startsWithWholeGrid() {
        return size() >= Math.max(1, grid.height())
                && gapAfter(grid.height()) > 0
                && possibleHeights().getFirst() == grid.height();
    }

    /**
     * The number of rows in the first grid. If the gaps leave a doubt the digits decide, since rows from two puzzles
     * hardly ever make a proper one.
     */
    int firstGridsHeight() {
        List<Integer> cuts = possibleHeights();
        if (cuts.size() == 1 || cuts.getFirst() != 9 || !hints.allowsClassic() || isProperFrom(0)) {
            return cuts.getFirst();
        }
        return cuts.stream().filter(this::isProperFrom).findFirst().orElse(9);
    }

    /** After how many rows the first grid may end, the likeliest first. */
    private List<Integer> possibleHeights() {
        int height = grid.height();
        int inner = size() < height ? Integer.MAX_VALUE : widestGap(height - 1);
        if (size() >= height && gapAfter(height) > inner) {
            return List.of(height);
        }
        Stream<Integer> whole =
                inner > 0 && size() >= height && gapAfter(height) == inner ? Stream.of(height) : Stream.empty();
        return Stream.concat(whole, heightsByGaps(height).stream()).toList();
    }

    /**
     * The possible heights by the gaps alone. A run of more than half a grid's rows is a grid, and shorter runs are its
     * bands.
     */
    private List<Integer> heightsByGaps(int height) {
        int paragraph = paragraphEnd(0);
        if (paragraph > height / 2) {
            return paragraph < 2 * height - 1 || paragraph <= height
                    ? List.of(paragraph)
                    : List.of(height, height - 1, height + 1, 1, height - 2, height + 2);
        }
        int bands = paragraph;
        while (bands < size() && paragraphEnd(bands) - bands <= height / 2) {
            bands = paragraphEnd(bands);
        }
        int end = bands;
        int widest = widestGap(Math.min(end - 1, height + 2));
        return IntStream.rangeClosed(1, Math.min(end, height + 2))
                .filter(cut -> cut == end || gapAfter(cut) == widest)
                .boxed()
                .sorted(Comparator.comparingInt(cut -> Math.abs(cut - height)))
                .toList();
    }

    /** The index after the rows that follow one with no gap. */
    int paragraphEnd(int start) {
        int end = start + 1;
        while (gapAfter(end) == 0) {
            end++;
        }
        return end;
    }

    private int gapAfter(int count) {
        return count < size() ? rows.get(count).gap : Integer.MAX_VALUE;
    }

    private int widestGap(int withinRows) {
        return IntStream.rangeClosed(1, withinRows).map(this::gapAfter).max().orElse(0);
    }

    private boolean isProperFrom(int first) {
        if (first + 9 > size()) {
            return false;
        }
        GridRows nine = from(first).first(9).grid;
        return nine.fault() == null && nine.grid().isProper();
    }
}
