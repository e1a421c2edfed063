package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers rows until it is clear where a grid ends. A grid with a row too few or too many must end there too, or it
 * would take rows from the next one.
 */
final class Block {
    /** More lines than any grid has with its rules. */
    private static final int MAX_LINES = 128;

    /** A shorter lone row is the number of the puzzle below it. */
    private static final int SHORTEST_PUZZLE = 4;

    /** The text of a row whose blanks were spaces. */
    private static final String SPACED = " ";

    private final Assembly assembly;
    private final List<Row> lines = new ArrayList<>();

    /** Where the lines since the last gap start. Gaps may separate bands as well as grids. */
    private int band;

    /** The blank lines since the last row. */
    private int gaps;

    /** Whether a legend stood above, so that each row starts with its own name. */
    private boolean named;

    /** Whether the last puzzle stood on one line, so that a few short lines are more of those, cut short. */
    private boolean amongLines;

    /** Whether a row with spaces for blanks has lost those at its end. */
    private boolean trimmed;

    Block(Assembly assembly) {
        this.assembly = assembly;
    }

    boolean isEmpty() {
        return lines.isEmpty();
    }

    void noteLine() {
        amongLines = true;
    }

    /** The rules for the next row: those of the grid that it continues, if any. */
    Rules rules(Heading pending) {
        return lines.size() > band ? lines.getFirst().heading().rules() : pending.rules();
    }

    /** The width of the last row, or 0. */
    int width() {
        return lines.isEmpty() ? 0 : lines.getLast().width();
    }

    /** Whether the line is a row with spaces for blanks and no walls. An editor may have cut those at its end. */
    boolean isSpaced(String line) {
        if (line.length() > 9) {
            return false;
        }
        int rows = lines.size();
        int digits = Cells.count(line, '1', '9');
        if (digits + Cells.count(line, ' ', ' ') != line.length()) {
            return false;
        } else if (rows == 0) {
            boolean maySuitSmallGrid = digits >= 4 && Cells.count(line, '7', '9') == 0;
            return Row.hasSpacesForBlanks(line, 9) || (line.strip().contains("  ") && !maySuitSmallGrid);
        }
        // After one row, one band or all rows but one, an empty line is as likely a gap.
        boolean emptyRow = trimmed && band == 0 && rows != 1 && rows != 3 && rows != 8;
        return rows < 9 && lines.getLast().text().equals(SPACED) && (emptyRow || !line.isEmpty());
    }

    void addSpaced(long number, String line, Heading heading) {
        trimmed = line.length() < 9 || (trimmed && !lines.isEmpty());
        String cells = (line + " ".repeat(9 - line.length())).replace(' ', '.');
        add(new Row(number, SPACED, heading, new Cells.Characters(cells), (char) 0));
    }

    /** Drops the last line if it names the columns, as in {@code A B C}, and returns what stood above it. */
    @Nullable
    Heading takeLegend() {
        if (!endsWithLegend()) {
            return null;
        }
        Heading heading = lines.removeLast().heading();
        end();
        return heading;
    }

    private boolean endsWithLegend() {
        List<String> cells = lines.isEmpty() ? List.of() : lines.getLast().cells();
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            boolean letter = cell.equalsIgnoreCase(String.valueOf((char) ('A' + i)));
            if (!letter && !cell.equals(String.valueOf(i + (cells.getFirst().equals("0") ? 0 : 1)))) {
                return false;
            }
        }
        return !cells.isEmpty();
    }

    /** A row under a legend, without its name; null if this line is none. */
    @Nullable
    Row namedRow(long number, String line, Heading pending) {
        if (named && !lines.isEmpty() && new Rows(lines, false).count() >= new Rows(lines, false).height()) {
            named = false;
        }
        boolean first =
                !named && endsWithLegend() && (lines.size() == 1 || lines.size() > new Rows(lines, false).height());
        String text = line.stripLeading();
        int end = 0;
        while (end < text.length() && Character.isLetterOrDigit(text.charAt(end))) {
            end++;
        }
        if (!(named || first) || end == 0 || end > 2 || end == text.length() || !Cells.isSeparator(text.charAt(end))) {
            return null;
        }
        Heading heading = first ? lines.getLast().heading() : pending;
        String name = text.substring(0, end);
        String rest = text.substring(end);
        int wall = rest.length() - name.length() - 1;
        if (rest.endsWith(" " + name) && wall > 0 && Cells.isWall(rest.charAt(wall - 1))) {
            rest = rest.substring(0, wall);
        }
        Row row = Row.parse(number, rest, heading, first ? heading.rules() : rules(pending), width());
        if (first) {
            boolean opens = List.of("0", "1", "a", "r1").contains(name.toLowerCase(Locale.ROOT));
            if (row == null
                    || !opens
                    || (row.width() != width() && (row.width() != 18 || width() != Cells.SAMURAI_SIDE))) {
                return null;
            }
            takeLegend();
            named = true;
        }
        return row;
    }

    void add(Row added) {
        Row row = added;
        if (row.isSure() && !lines.isEmpty()) {
            Row last = lines.getLast();
            if (lines.size() == 1
                    && endsWithLegend()
                    && last.width() <= 9
                    && Character.isLetter(last.cells().getFirst().charAt(0))
                    && Cells.count(row.text(), '1', '9') > 0) {
                lines.clear();
                band = 0;
                row = new Row(row.line(), row.text(), last.heading(), row.cells(), row.filler());
            } else if (startsAnother(row)) {
                end();
            }
        }
        lines.add(row);
        Rows rows = new Rows(lines, false);
        if (rows.count() > 0 && rows.endsWithLine()) {
            end();
        } else if (band > 0 && new Rows(lines.subList(band, lines.size()), false).count() >= rows.height()) {
            emitFirst(band);
        } else if (band == 0 && rows.count() > 2 * rows.height() + 1) {
            // Too many for one grid with rows to spare: grids follow each other with nothing between.
            emitFirst(lines.indexOf(rows.list().get(rows.firstGridsHeight())));
        } else if (lines.size() > MAX_LINES) {
            end();
        }
    }

    private boolean startsAnother(Row row) {
        Rows rows = new Rows(lines, false);
        boolean unlike = Math.abs(row.width() - rows.width()) > 2;
        boolean title = rows.count() == 1 && (rows.width() < row.width() || rows.width() > 9 || amongLines);
        return unlike && rows.count() > 0 && (title || rows.count() >= rows.height());
    }

    /** A blank line or a comment, which ends a grid unless it only ends a band. */
    void gap(boolean blank) {
        if (lines.size() == band) {
            if (blank && band > 1 && isWiderThanBands(++gaps)) {
                end();
            }
            return;
        }
        gaps = blank ? 1 : 0;
        splitAtBand();
        Rows rows = new Rows(lines, false);
        int last = new Rows(lines.subList(band, lines.size()), false).count();
        if (rows.count() == 0
                || new Rows(lines, true).count() >= rows.height()
                || (blank && last > rows.height() / 2)
                || (rows.areLines() && rows.width() > 4)) {
            end();
        } else {
            band = lines.size();
        }
    }

    /** Whether so many blank lines are more than this grid leaves between its own rows. */
    private boolean isWiderThanBands(int blanks) {
        LongSummaryStatistics between = IntStream.range(1, band)
                .mapToLong(i -> lines.get(i).line() - lines.get(i - 1).line() - 1)
                .summaryStatistics();
        return blanks > Math.max(1, 2 * between.getMin()) && (between.getMin() == 0 || blanks > between.getMax());
    }

    /** Gives up on the bands before the last gap if they are nearer to a grid without the rows after it. */
    private void splitAtBand() {
        if (band > 0 && band < lines.size()) {
            Rows all = new Rows(lines, false);
            int before = new Rows(lines.subList(0, band), false).count();
            if (all.count() > all.height() && all.height() - before <= all.count() - all.height()) {
                emitFirst(band);
            }
        }
    }

    /** Nothing more has arrived. A whole grid need not wait to see whether a stray row follows it. */
    void pause() {
        if (!lines.isEmpty() && (band == 0 || 2 * band >= lines.size())) {
            Rows rows = new Rows(lines, false);
            if (rows.count() > 0 && rows.fault() == null && !rows.areLines()) {
                end();
            }
        }
    }

    void end() {
        splitAtBand();
        while (!lines.isEmpty()) {
            Rows rows = new Rows(lines, false);
            boolean several = rows.count() >= 2 * rows.height() - 1 && rows.count() > rows.height() && !rows.areLines();
            emitFirst(several ? lines.indexOf(rows.list().get(rows.firstGridsHeight())) : lines.size());
        }
        named = false;
    }

    private void emitFirst(int count) {
        List<Row> taken = List.copyOf(lines.subList(0, count));
        lines.subList(0, count).clear();
        band = 0;
        Rows rows = new Rows(taken, true);
        if (rows.count() == rows.height() + 1 && isHeading(rows.list().getFirst(), rows.width())) {
            rows = new Rows(rows.list().subList(1, rows.count()), true);
        }
        if (rows.count() == 0 || (rows.count() == 1 && rows.width() < SHORTEST_PUZZLE)) {
            return;
        }
        boolean fragments = amongLines ? rows.count() <= 3 : rows.count() == 1 && rows.width() != 9;
        if (rows.areLines()
                || (fragments
                        && rows.fault() != null
                        && rows.list().getFirst().heading().layer() == 0)) {
            rows.list().forEach(this::emitLine);
        } else {
            amongLines = false;
            assembly.add(rows.sketch());
        }
    }

    /** The number of the puzzle, or the names that pandas gives its columns. */
    private static boolean isHeading(Row row, int width) {
        return (Cells.isNumber(row.text().strip()) && row.width() < width - 1)
                || row.cells()
                        .equals(IntStream.range(0, width)
                                .mapToObj(String::valueOf)
                                .toList());
    }

    private void emitLine(Row row) {
        amongLines = true;
        int comment = row.text().indexOf('#');
        Heading heading = row.heading()
                .withLabel(
                        comment < 0 ? null : row.text().substring(comment + 1).strip());
        Sketch sketch = new Sketch(row.line(), heading, row.cells());
        boolean oneRow = row.width() == 9 && heading.rules().cellCount() != 9;
        assembly.add(oneRow ? sketch.withFault("9 cells, expected " + Cells.CLASSIC) : sketch);
    }
}
