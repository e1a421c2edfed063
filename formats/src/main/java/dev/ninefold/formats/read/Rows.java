package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Some rows that stand together, and what they add up to. */
final class Rows {
    /** The cells in each row of a Samurai that leaves its gaps empty, by thirds of a grid. */
    private static final int[] SAMURAI_WIDTHS = {18, 18, 21, 9, 21, 18, 18};

    /** Enough for the hardest known classic puzzles. */
    private static final int MAX_GUESSES = 1000;

    /** Without the lines that turn out to be rules or spacers. */
    private final List<Row> rows = new ArrayList<>();

    /** The rows' usual width. */
    private final int width;

    private final Rules rules;

    /**
     * Weighs the lines.
     *
     * @param ended whether no more will come, so that a line of dashes among dotted rows may have to be a row
     */
    Rows(List<Row> lines, boolean ended) {
        rules = lines.getFirst().heading().rules();
        List<Row> sure = new ArrayList<>(lines);
        sure.removeIf(row -> !row.isSure());
        width = usualWidth(sure.isEmpty() ? lines : sure);
        List<Row> possible = new ArrayList<>();
        for (Row row : lines) {
            if (row.isSure() || row.width() == width) {
                possible.add(row);
                if (row.isSure() || isBlankMark(row.filler(), sure)) {
                    rows.add(row);
                }
            }
        }
        if (ended && rows.size() != width && possible.size() == width && (width >= 4 || !sure.isEmpty())) {
            rows.clear();
            rows.addAll(possible);
        }
    }

    private static int usualWidth(List<Row> rows) {
        int usual = 0;
        int most = 0;
        for (Row row : rows) {
            if (row.width() != usual) {
                int votes = row.width() == 9 ? 1 : 0;
                for (Row other : rows) {
                    votes += other.width() == row.width() ? 2 : 0;
                }
                if (votes >= most) {
                    most = votes;
                    usual = row.width();
                }
            }
        }
        return usual;
    }

    private static boolean isBlankMark(char filler, List<Row> sure) {
        if (filler == ' ') {
            return sure.stream()
                            .allMatch(row ->
                                    Cells.blanks(row.text().replace("10", "").replace("20", "")) == 0)
                    && !sure.isEmpty();
        }
        return sure.stream().anyMatch(row -> row.cells().contains(String.valueOf(filler)));
    }

    List<Row> list() {
        return rows;
    }

    int count() {
        return rows.size();
    }

    int width() {
        return width;
    }

    /** How many rows the whole grid should have. */
    int height() {
        if (isSamurai()) {
            return Cells.SAMURAI_SIDE;
        } else if (hasMapBeside()) {
            return width / 2;
        } else if (rules.isCube()) {
            return Box.CLASSIC.size();
        }
        return rules.box() == null ? width : rules.box().size();
    }

    /**
     * How many rows belong to the first of several grids that have nothing between them. If one has lost or gained a row,
     * only the digits can tell: rows of two puzzles hardly ever make a proper one.
     */
    int firstGridsHeight() {
        int height = height();
        if (height != 9 || width != 9 || !rules.allowsClassic() || isProperFrom(0)) {
            return height;
        }
        return IntStream.of(9, 8, 10, 1, 7, 11)
                .filter(this::isProperFrom)
                .findFirst()
                .orElse(height);
    }

    private boolean isProperFrom(int first) {
        if (first + 9 > rows.size() || rows.subList(first, first + 9).stream().anyMatch(row -> row.width() != 9)) {
            return false;
        }
        byte[] digits = new byte[Cells.CLASSIC];
        for (int cell = 0; cell < digits.length; cell++) {
            String word = rows.get(first + cell / 9).cells().get(cell % 9);
            digits[cell] = (byte) (word.length() == 1 && Cells.isNumber(word) ? word.charAt(0) - '0' : 0);
        }
        return new Solver(Budget.of(MAX_GUESSES))
                        .count(Grid.of(Layout.classic(), digits), 2)
                        .status()
                == Status.UNIQUE;
    }

    private boolean isSamurai() {
        return rules.isSamurai()
                || (rules.box() == null
                        && (width == 18 || width == 21)
                        && rows.stream()
                                        .filter(row -> row.width() == 39 - width)
                                        .count()
                                >= 2);
    }

    /** Whether each row goes on with the same row of a map of regions, or of the solution. */
    private boolean hasMapBeside() {
        int side = width / 2;
        if (width % 2 != 0
                || side < 4
                || (rules.box() != null && side != rules.box().size())) {
            return false;
        }
        boolean declared = rules.awaitsRegions() && (rules.box() != null || side == 9);
        return declared
                || (rows.size() >= side
                        && rows.subList(0, side).stream().allMatch(row -> row.width() == width)
                        && Cells.isEvenlyShared(half(1, side)));
    }

    private List<String> half(int which, int side) {
        return rows.stream()
                .limit(side)
                .flatMap(row -> row.cells().stream().skip((long) which * side).limit(side))
                .toList();
    }

    /** Whether these are small puzzles, one a line: sixteen cells are a 4x4 puzzle as well as a row of a 16x16 one. */
    boolean areLines() {
        int side = Cells.side(width);
        if (rules.cellCount() != 0 || side == 0 || side == 3) {
            return side != 0 && width == rules.cellCount();
        }
        long large = rows.stream().filter(row -> !isSmall(row, side)).count();
        long small = rows.stream()
                .filter(row -> isSmall(row, side) && clues(row) > 0)
                .count();
        if (side == 2) {
            return large == 0 && rows.size() != width;
        } else if (rows.size() == width) {
            return large == 0 && 2 * small > width;
        }
        return large == 0 || (small > large && rows.size() < width - 2) || small > 2 * large;
    }

    /** Whether the last row can only be a whole puzzle, since it repeats a digit and has none but the lowest. */
    boolean endsWithLine() {
        Row last = rows.getLast();
        if (rules.cellCount() != 0) {
            return last.width() == rules.cellCount();
        }
        if (width < 16) {
            return false;
        }
        long different = last.cells().stream()
                .filter(cell -> Cells.blanks(cell) == 0)
                .distinct()
                .count();
        return last.width() == width && areLines() && clues(last) >= 4 && different < clues(last);
    }

    private static long clues(Row row) {
        return row.cells().stream().filter(cell -> Cells.blanks(cell) == 0).count();
    }

    private static boolean isSmall(Row row, int side) {
        String text = String.join("", row.cells()).toUpperCase(Locale.ROOT);
        int digits = Cells.count(text, '1', (char) ('0' + side));
        int letters = Cells.count(text, 'A', (char) ('A' + side - 1));
        int blanks = Cells.blanks(text) + Cells.count(text, 'X', 'X');
        return text.length() == row.width() && Math.max(digits, letters) + blanks == text.length();
    }

    /** What is wrong with the rows as a grid, or null. */
    @Nullable
    String fault() {
        int height = height();
        if (rows.size() != height) {
            return rows.size() + (rows.size() == 1 ? " row" : " rows") + ", expected " + height;
        }
        boolean gapped = isSamurai() && width != Cells.SAMURAI_SIDE;
        int usual = hasMapBeside() ? width : height;
        for (int i = 0; i < height; i++) {
            int expected = gapped ? SAMURAI_WIDTHS[i / 3] : usual;
            if (rows.get(i).width() != expected) {
                return "row " + (i + 1) + " has " + rows.get(i).width() + " cells, expected " + expected;
            }
        }
        return null;
    }

    Sketch sketch() {
        Row first = rows.getFirst();
        String fault = fault();
        if (fault == null && !isSamurai() && hasMapBeside()) {
            List<String> map = half(1, height());
            Sketch left = new Sketch(first.line(), first.heading(), half(0, height()));
            return Cells.isEvenlyShared(map) && !Cells.isRegionMap(map) ? left : left.withRules(rules.withRegions(map));
        }
        List<String> cells = rows.stream().flatMap(row -> row.cells().stream()).toList();
        return new Sketch(first.line(), first.heading(), cells, fault, Fields.NONE);
    }
}
