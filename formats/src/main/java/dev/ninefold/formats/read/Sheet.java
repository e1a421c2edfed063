package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Box;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Grids saved from a spreadsheet, a field a cell. Empty fields are the blanks but also the margins around a grid, so
 * the rows are held until the grid's place is certain.
 */
final class Sheet {
    private static final char[] SEPARATORS = {',', ';', '\t'};
    private static final int[] SIDES = {4, 6, 8, 9, 12, 16, 21, 25};
    private static final int MAX_ROWS = 3 * Box.MAX_SIZE;

    /** How R and pandas write an empty cell. */
    private static final List<String> MISSING = List.of("NA", "NaN", "nan");

    private record Line(long number, List<String> fields) {
        boolean isEmpty() {
            return String.join("", fields).isEmpty();
        }
    }

    private final Consumer<Sketch> consumer;
    private final List<Line> lines = new ArrayList<>();
    private Heading heading;
    private boolean afterGrid;

    Sheet(Heading heading, Consumer<Sketch> consumer) {
        this.heading = heading;
        this.consumer = consumer;
    }

    /** The fields of a line in which each is empty or one cell; null for any other line. */
    static @Nullable List<String> fields(String line) {
        return fields(line, 0);
    }

    /** The fields of a line that goes on with this grid, though one of them may be no cell. */
    @Nullable
    List<String> nextFields(String line) {
        List<String> fields = fields(line, 1);
        boolean row = fields != null
                && !lines.isEmpty()
                && fields.size() == lines.getLast().fields().size()
                && fields.stream().filter(field -> !field.isEmpty()).count() > 1;
        return row ? fields : fields(line, 0);
    }

    /** Whether a blank line here is more likely inside the grid than after it. */
    boolean spansGap() {
        int rows = lines.size();
        int breadth = rows == 0 ? 0 : lines.getFirst().fields().size();
        boolean doubleSpaced =
                rows > 1 && lines.getLast().number() - lines.getFirst().number() == 2L * (rows - 1);
        return rows < (doubleSpaced ? breadth : breadth - 2);
    }

    private static @Nullable List<String> fields(String line, int slipsAllowed) {
        int slips = 0;
        for (char separator : SEPARATORS) {
            if (Cells.count(line, separator, separator) >= 3) {
                List<String> fields = new ArrayList<>();
                for (String field : line.split(String.valueOf(separator), -1)) {
                    String cell = Cells.plain(field)
                            .replace('"', ' ')
                            .replace('\'', ' ')
                            .strip();
                    // Programs that keep gaps in a column of numbers write the numbers as 5.0.
                    cell = cell.length() > 2 && (cell.endsWith(".0") || cell.endsWith(",0"))
                            ? cell.substring(0, cell.length() - 2)
                            : cell;
                    cell = MISSING.contains(cell) ? "" : cell;
                    boolean slip = cell.length() > 2
                            || (cell.length() == 2 && !Cells.isNumber(cell))
                            || (cell.length() == 1 && Cells.isSeparator(cell.charAt(0)));
                    if (slip && (++slips > slipsAllowed || cell.length() >= 16)) {
                        return null;
                    }
                    fields.add(cell);
                }
                return fields;
            }
        }
        return null;
    }

    /** Whether the fields mark their blanks, so that the empty ones are only margins. */
    static boolean marksBlanks(List<String> fields) {
        return fields.stream().anyMatch(field -> field.length() == 1 && Cells.isBlank(field.charAt(0)));
    }

    /** Whether the fields name columns by letters, as in {@code A,B,C}. */
    static boolean isLegend(List<String> fields) {
        String joined = String.join("", fields);
        return joined.length() >= 4 && joined.length() <= 9 && "ABCDEFGHI".startsWith(joined.toUpperCase(Locale.ROOT));
    }

    void add(long number, List<String> fields) {
        lines.add(new Line(number, fields));
        while (lines.size() > MAX_ROWS) {
            takeGrid();
        }
    }

    /** Gives up the rows that it holds, as text, when the grid turns out to mark its blanks. */
    Map<Long, String> surrender() {
        Map<Long, String> rows = new LinkedHashMap<>();
        lines.forEach(line -> rows.put(line.number(), String.join(" ", line.fields())));
        lines.clear();
        return rows;
    }

    Heading heading() {
        return heading;
    }

    /** Nothing more has arrived, so a square of fields need not wait. */
    void pause() {
        if (!lines.isEmpty()
                && lines.size() == lines.getFirst().fields().size()
                && !lines.getFirst().isEmpty()) {
            end();
        }
    }

    void end() {
        while (!lines.isEmpty()) {
            takeGrid();
        }
    }

    private void takeGrid() {
        int first = 0;
        while (first < lines.size() && lines.get(first).isEmpty()) {
            first++;
        }
        dropRowNumbers(first);
        int breadth =
                lines.stream().mapToInt(line -> line.fields().size()).max().orElseThrow();
        if (first > Box.MAX_SIZE || first == lines.size()) {
            lines.subList(0, Math.max(1, first == lines.size() ? first : first - Box.MAX_SIZE))
                    .clear();
            return;
        }
        int left = breadth;
        int right = 0;
        for (Line line : lines) {
            for (int i = 0; i < line.fields().size(); i++) {
                if (!line.fields().get(i).isEmpty()) {
                    left = Math.min(left, i);
                    right = Math.max(right, i + 1);
                }
            }
        }
        int side = side(breadth, right - left);
        int last = Math.min(lines.size(), first + side);
        while (lines.get(last - 1).isEmpty()) {
            last--;
        }
        int margin = afterGrid && first > 0 && lines.size() > side ? 1 : 0;
        int top = start(first, last, margin, lines.size(), side);
        int column = start(left, right, 0, breadth, side);
        int end = top < 0 ? last : top + side;
        // A stray row under the grid belongs to it, and is not another puzzle.
        int stray = 0;
        while (top >= 0 && end + stray < lines.size() && !lines.get(end + stray).isEmpty()) {
            stray++;
        }
        stray = stray <= 2 && lines.stream().skip(end + stray).limit(2).allMatch(Line::isEmpty) ? stray : 0;
        List<Line> taken = lines.subList(top < 0 ? first : top, end + stray);
        String fault = null;
        if (stray > 0 || lines.size() < side) {
            int count = stray > 0 ? taken.size() : lines.size();
            fault = count + (count == 1 ? " row" : " rows") + ", expected " + side;
        } else if (top < 0 || column < 0) {
            fault = "the grid's edges cannot be told from the empty cells around it; write 0 in its blanks";
        }
        consumer.accept(sketch(taken, Math.max(0, column), side, fault));
        lines.subList(0, end + stray).clear();
        heading = heading.withLabel(null);
        afterGrid = true;
    }

    /** Takes away a column of 1 to 9 that stands before nine others. */
    private void dropRowNumbers(int first) {
        List<Line> rows = lines.subList(first, Math.min(lines.size(), first + 9));
        boolean numbered = rows.size() == 9
                && IntStream.range(0, 9)
                        .allMatch(i -> rows.get(i).fields().size() == 10
                                && rows.get(i).fields().getFirst().equals(String.valueOf(i + 1)))
                && rows.stream().anyMatch(row -> !row.fields().getLast().isEmpty());
        if (numbered) {
            rows.replaceAll(row -> new Line(row.number(), row.fields().subList(1, 10)));
        }
    }

    private int side(int breadth, int used) {
        Rules rules = heading.rules();
        if (rules.isSamurai()) {
            return Cells.SAMURAI_SIDE;
        } else if (rules.box() != null || breadth == 9) {
            return rules.box() == null ? breadth : rules.box().size();
        }
        int highest = lines.stream()
                .flatMap(line -> line.fields().stream())
                .filter(field -> field.length() <= 2 && Cells.isNumber(field))
                .mapToInt(Integer::parseInt)
                .max()
                .orElse(0);
        for (int side : SIDES) {
            if (side >= Math.max(used, Math.min(highest, breadth))) {
                return side <= breadth ? side : breadth == 10 && highest < 10 ? 9 : breadth;
            }
        }
        return Box.MAX_SIZE;
    }

    /** Where a stretch of {@code side} must start to cover what is used and stay within bounds; -1 if it is open. */
    private static int start(int usedFrom, int usedTo, int least, int bound, int side) {
        int earliest = Math.max(least, usedTo - side);
        return earliest == Math.min(usedFrom, bound - side) ? earliest : -1;
    }

    private Sketch sketch(List<Line> rows, int column, int side, @Nullable String known) {
        // Some programs leave out the empty fields at the end of a row. Then no row ends with one.
        boolean trimmed = rows.stream()
                .noneMatch(row -> !row.isEmpty() && row.fields().getLast().isEmpty());
        List<String> cells = new ArrayList<>();
        String fault = known;
        for (int i = 0; i < rows.size(); i++) {
            List<String> fields = rows.get(i).fields();
            int usual = rows.get(i == 0 ? rows.size() - 1 : 0).fields().size();
            if (!trimmed && fields.size() != usual && (fault == null || fault.startsWith("the grid's"))) {
                int odd = i == 0 && rows.size() > 1 && rows.get(1).fields().size() != usual ? rows.size() - 1 : i;
                fault = "row " + (odd + 1) + " has " + rows.get(odd).fields().size() + " cells, expected "
                        + (odd == i ? usual : fields.size());
            }
            for (int at = column; at < column + side; at++) {
                cells.add(at >= fields.size() || fields.get(at).isEmpty() ? "." : fields.get(at));
            }
        }
        return new Sketch(rows.getFirst().number(), heading, cells, fault, Fields.NONE);
    }
}
