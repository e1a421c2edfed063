package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.read.decode.GridRows;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Collects the rows from the current line on, as far as is needed to tell where the first grid among them ends. */
final class RowGatherer {
    /** More lines than two grids have with their rulings. */
    private static final int MAX_LINES = 256;

    private final ClassifiedLines lines;
    private final List<ConsecutiveRows.GappedRow> rows = new ArrayList<>();

    /** The width of the gap since the last row, in blank lines. */
    private int gap;

    /** How many of the rows cannot be rulings, and the most cells in one of those. */
    private int certainRows;

    private int widest;

    private RowGatherer(ClassifiedLines lines) {
        this.lines = lines;
    }

    static ConsecutiveRows gather(ClassifiedLines lines) throws IOException {
        RowGatherer gatherer = new RowGatherer(lines);
        int offset = 0;
        while (gatherer.wantsLine(offset) && gatherer.take(offset)) {
            offset++;
        }
        return gatherer.run();
    }

    private ConsecutiveRows run() {
        return ConsecutiveRows.of(rows, lines.hints());
    }

    /**
     * Whether to look at one more line. The rows of two grids and a few more settle any doubt. Once a grid is whole, it
     * does not wait for input that has not arrived.
     */
    private boolean wantsLine(int offset) throws IOException {
        return offset < MAX_LINES && certainRows < 2 * widest + 8 && (lines.hasArrived(offset) || !run().mayEnd(gap));
    }

    /** Returns whether more may follow. */
    private boolean take(int offset) throws IOException {
        ClassifiedLine line = lines.peek(offset);
        if (line instanceof ClassifiedLine.Blank
                || line instanceof ClassifiedLine.Ruling
                || (line instanceof ClassifiedLine.Caption words && words.comment())) {
            gap = Math.max(gap, gapAt(offset));
            boolean square = rows.size() == widest
                    && certainRows == widest
                    && rows.stream().allMatch(row -> row.gap() == 0);
            return !(gap > 0 && square && !rows.getFirst().row().doubtful());
        }
        ClassifiedLine.Row row = line instanceof ClassifiedLine.Row next && continuesGrid(next)
                ? next
                : isGarbledRow(offset) ? ClassifiedLine.Row.GARBLED : null;
        if (row != null) {
            rows.add(new ConsecutiveRows.GappedRow(offset, row, gap));
            gap = 0;
            certainRows += row.filler() == 0 ? 1 : 0;
            widest = Math.max(widest, row.filler() == 0 ? row.cells().size() : 0);
        }
        return row != null;
    }

    /**
     * The width of the gap that a line makes. A comment is a gap. So are two rulings together, the frames of two grids,
     * unless a row between them was lost.
     */
    private int gapAt(int offset) throws IOException {
        if (lines.peek(offset) instanceof ClassifiedLine.Ruling) {
            return lines.peek(offset - 1) instanceof ClassifiedLine.Ruling && certainRows >= widest - 1 ? 1 : 0;
        }
        int blanks = 0;
        while (lines.peek(offset - blanks) instanceof ClassifiedLine.Blank) {
            blanks++;
        }
        return Math.max(1, blanks);
    }

    private boolean continuesGrid(ClassifiedLine.Row next) {
        boolean title = next.doubtful() || next.isLegend();
        if (rows.isEmpty()
                || next.filler() != 0
                || (!title
                        && next.cells().size() == rows.getLast().row().cells().size())) {
            return true;
        }
        ConsecutiveRows run = run();
        GridRows grid = run.grid();
        boolean whole = run.size() - run.possibleTitles() >= grid.height();
        boolean smallPuzzles = grid.width() > 9 && grid.areSmallPuzzles();
        return run.size() == 0
                || (grid.acceptsWidth(next.cells().size())
                        ? !(title && whole)
                        : !(title || whole || gap > 0 || smallPuzzles));
    }

    /** Whether an unreadable line is a damaged row, which it is if it stands just where a grid lacks one. */
    private boolean isGarbledRow(int offset) throws IOException {
        ConsecutiveRows run = run();
        int missing = run.grid().height() - run.size() - 1;
        if (run.size() < 2
                || missing <= 0
                || run.possibleTitles() > 0
                || gap > 0
                || lines.peek(offset) instanceof ClassifiedLine.Puzzle) {
            return false;
        }
        for (int at = offset + 1; missing >= 0 && at < MAX_LINES && (missing > 0 || lines.hasArrived(at)); at++) {
            if (lines.peek(at) instanceof ClassifiedLine.Row row
                    && !row.doubtful()
                    && row.cells().size() == run.grid().width()) {
                missing--;
            } else if (!(lines.peek(at) instanceof ClassifiedLine.Ruling)) {
                break;
            }
        }
        return missing == 0;
    }
}
