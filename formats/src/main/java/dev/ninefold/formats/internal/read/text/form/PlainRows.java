package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.GridRows;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.line.LabelledGrid;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import dev.ninefold.formats.record.Fields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grid with one row on each line: bare, spaced, ruled or as source code. It also reads lists of small puzzles, whose
 * lines look like such rows.
 */
final class PlainRows implements GridForm {
    @Override
    public @Nullable Group read(ClassifiedLines lines) throws IOException {
        ShapeHints hints = lines.hints();
        if (!(lines.peek(0) instanceof ClassifiedLine.Row first)) {
            return null;
        } else if (GridRows.isWholePuzzle(first.cells(), hints)) {
            return Group.line(line(lines, 0, first));
        }
        ConsecutiveRows run = RowGatherer.gather(lines);
        if (run.size() == 0 || run.offset(0) > 0) {
            return null;
        }
        int titles = run.possibleTitles();
        boolean titled = titles > 0 && run.from(titles).startsWithWholeGrid();
        // A first row that is unlike those below it is judged by itself.
        boolean alone = titled
                || (!run.grid().acceptsWidth(first.cells().size()) && (first.doubtful() || !run.startsWithWholeGrid()));
        ConsecutiveRows rows = run.first(alone ? 1 : run.firstGridsHeight());
        ConsecutiveRows paragraph = run.first(alone ? 1 : Math.max(rows.size(), run.paragraphEnd(0)));
        if (paragraph.grid().areSmallPuzzles() && (paragraph.grid().width() > 4 || !(titled || isTitle(lines, rows)))) {
            List<Placed> puzzles = new ArrayList<>();
            for (int i = 0; i < paragraph.size(); i++) {
                puzzles.add(new Placed(paragraph.offset(i), line(lines, paragraph.offset(i), paragraph.row(i))));
            }
            return new Group(paragraph.end(), puzzles, true);
        } else if (titled || isTitle(lines, rows)) {
            return null;
        }
        return grid(lines, rows);
    }

    /** The rows as one grid; or the first as a puzzle on a line that was cut short, if they are only a few. */
    private static Group grid(ClassifiedLines lines, ConsecutiveRows rows) throws IOException {
        ClassifiedLine.Row first = rows.row(0);
        boolean legendBelow = rows.size() == rows.grid().height() + 1
                && rows.row(rows.size() - 1).isLegend();
        RawGrid grid = (legendBelow ? rows.first(rows.size() - 1) : rows).grid().grid();
        boolean fragment = lines.isAmongLines()
                ? rows.size() <= 3
                : rows.size() == 1 && first.cells().size() != 9;
        if (fragment && grid.fault() != null && lines.hints().layeredBoard() == null) {
            RawGrid cut = line(lines, 0, first).grid();
            return Group.line(new LabelledGrid(cut.withFault(cut.cells().size() == 9 ? "9 cells, expected 81" : null)));
        }
        return Group.grid(0, rows.end(), grid);
    }

    /** Whether rows are too few or too short to be even a damaged grid: words, or a puzzle's number, or a count. */
    private static boolean isTitle(ClassifiedLines lines, ConsecutiveRows rows) throws IOException {
        GridRows grid = rows.grid();
        if (rows.isMostlyDoubtful()) {
            return Math.abs(rows.size() - grid.height()) > (grid.width() < 6 ? 0 : 3);
        } else if (grid.width() < 4 && lines.hints().box() == null) {
            return grid.fault() != null || CellText.count(grid.grid().text(), (char) ('1' + grid.width()), '9') > 0;
        }
        String text = lines.text(0).strip();
        boolean number = CellText.isNumber(text) && text.length() < 9 && lines.hasArrived(1);
        boolean code = grid.width() < 9 && CellText.hasAny(text, "[({");
        return rows.size() == 1
                && (code || (!lines.isAmongLines() && (number || rows.row(0).isLegend())));
    }

    private static LabelledGrid line(ClassifiedLines lines, int offset, ClassifiedLine.Row row) throws IOException {
        String text = lines.text(offset);
        String label = text.indexOf('#') < 0
                ? null
                : text.substring(text.indexOf('#') + 1).strip();
        return new LabelledGrid(new RawGrid(row.cells(), lines.hints()), label, Fields.NONE);
    }
}
