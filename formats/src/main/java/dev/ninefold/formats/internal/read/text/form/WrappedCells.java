package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.line.RowSplitter;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import dev.ninefold.grid.Box;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The cells of a classic puzzle on lines that are not its rows: a band a line, one cell a line, or as many as fit. */
final class WrappedCells implements GridForm {
    /** One cell, perhaps as an item of YAML's lists within a list. */
    private static final Pattern LONE_CELL =
            Pattern.compile("\\s*+(?:- ){0,2}['\"]?([\\d._]|null|None|-1)['\"]?,?\\s*+");

    @Override
    public @Nullable Group read(ClassifiedLines lines) throws IOException {
        List<String> cells = new ArrayList<>(cells(lines, 0));
        int width = cells.size();
        if ((width != 1 && width < 10)
                || lines.hints().cellCount() % CellText.CLASSIC_CELLS != 0
                || lines.hints().isJigsaw()) {
            return null;
        }
        int end = 1;
        for (; cells.size() < CellText.CLASSIC_CELLS; end++) {
            List<String> more = cells(lines, end);
            boolean last = width > 1 && cells.size() + more.size() == CellText.CLASSIC_CELLS;
            if (!last && Math.abs(more.size() - width) > (width == 1 ? 0 : 1)) {
                break;
            }
            cells.addAll(more);
        }
        // No grid has rows so long, unless its first row alone is damaged.
        boolean tooWide = width > Box.MAX_SIZE + 1
                && lines.peek(0) instanceof ClassifiedLine.Row row
                && !row.doubtful()
                && (end > 1 || !(lines.peek(1) instanceof ClassifiedLine.Row))
                && !lines.isAmongLines()
                && lines.hints().box() == null;
        return cells.size() == CellText.CLASSIC_CELLS || (width == 1 && cells.size() >= 16) || tooWide
                ? Group.grid(0, end, new RawGrid(cells, lines.hints()))
                : null;
    }

    private static List<String> cells(ClassifiedLines lines, int offset) throws IOException {
        Matcher lone = LONE_CELL.matcher(lines.text(offset));
        if (lone.matches()) {
            return List.of(RowSplitter.cell(lone.group(1)));
        }
        return lines.peek(offset) instanceof ClassifiedLine.Row row && row.filler() == 0 ? row.cells() : List.of();
    }
}
