package dev.ninefold.formats.internal.read.decode;

import dev.ninefold.formats.internal.Phrases;
import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.grid.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Consecutive rows of cells, and the grid that they make. */
public final class GridRows {

    private final List<List<String>> rows;
    private final ShapeHints hints;
    private final int width;

    /** Null if the rows are those of a square. */
    private final @Nullable BoardOutline outline;

    public GridRows(List<List<String>> rows, ShapeHints hints) {
        this.rows = rows;
        this.hints = hints;
        Map<Integer, Integer> votes = new HashMap<>(Map.of(9, 1));
        int usual = 0;
        for (List<String> row : rows) {
            usual = votes.merge(row.size(), 2, Integer::sum) >= votes.getOrDefault(usual, 0) ? row.size() : usual;
        }
        width = usual;
        outline = BoardOutline.of(rows, usual, hints);
    }

    /** The rows' usual width. */
    public int width() {
        return width;
    }

    /** How many rows the whole grid should have. */
    public int height() {
        if (outline != null) {
            return outline.height();
        } else if (hasMapBeside()) {
            return width / 2;
        }
        VariantBoard layered = hints.layeredBoard();
        Box box = hints.box();
        return layered != null ? layered.side() : box == null ? width : box.size();
    }

    /** Whether a row of that width could be one of these. */
    public boolean acceptsWidth(int cells) {
        return Math.abs(cells - width) <= 2
                || (outline == null
                        ? BoardOutline.mayContinue(rows.size(), width, cells)
                        : outline.acceptsWidth(cells));
    }

    /** Whether each row goes on with the same row of a map of regions, or of the solution. */
    private boolean hasMapBeside() {
        int side = width / 2;
        if (width % 2 != 0
                || side < 4
                || (hints.box() != null && side != hints.box().size())) {
            return false;
        }
        return (hints.lacksRegions() && (hints.box() != null || side == 9))
                || (rows.size() >= side && CellText.hasEqualSymbolCounts(half(1, side)));
    }

    private List<String> half(int which, int side) {
        return rows.stream()
                .limit(side)
                .flatMap(row -> row.stream().skip((long) which * side).limit(side))
                .toList();
    }

    /** Whether these are small puzzles, one a line: sixteen cells are a 4x4 puzzle as well as a row of a 16x16 one. */
    public boolean areSmallPuzzles() {
        int side = CellText.side(width);
        if (hints.cellCount() != 0 || side < 2 || side == 3) {
            return side != 0 && width == hints.cellCount();
        }
        long large = rows.stream().filter(row -> !isSmall(row, side)).count();
        long small = rows.stream()
                .filter(row -> isSmall(row, side) && clues(row).findAny().isPresent())
                .count();
        if (side == 2) {
            return large == 0 && rows.size() != width;
        } else if (rows.size() == width) {
            return large == 0 && 2 * small > width;
        }
        return large == 0 || (small > large && rows.size() < width - 2) || small > 2 * large;
    }

    /** Whether a row must be a whole small puzzle: it repeats a digit, and has only the digits of that small size. */
    public static boolean isWholePuzzle(List<String> row, ShapeHints hints) {
        if (hints.cellCount() != 0 || row.size() < 16) {
            return row.size() == hints.cellCount();
        }
        int side = CellText.side(row.size());
        return side > 0
                && isSmall(row, side)
                && clues(row).count() > Math.max(3, clues(row).distinct().count());
    }

    private static Stream<String> clues(List<String> row) {
        return row.stream().filter(cell -> CellText.blanks(cell) == 0);
    }

    private static boolean isSmall(List<String> row, int side) {
        String text = CellText.text(row).toUpperCase(Locale.ROOT);
        int digits = CellText.count(text, '1', (char) ('0' + side));
        int letters = CellText.count(text, 'A', (char) ('A' + side - 1));
        int blanks = CellText.blanks(text) + CellText.count(text, 'X', 'X');
        return text.length() == row.size() && Math.max(digits, letters) + blanks == text.length();
    }

    /** What is wrong with the rows as a grid, or null. */
    public @Nullable String fault() {
        int height = height();
        if (rows.size() != height) {
            return Phrases.counted(rows.size(), "row") + ", expected " + height;
        }
        BoardOutline gapped = outline != null && outline.hasEmptyGaps(rows, width) ? outline : null;
        int usual = hasMapBeside() ? width : height;
        for (int i = 0; i < height; i++) {
            int expected = gapped == null ? usual : gapped.width(i);
            if (rows.get(i).size() != expected) {
                return "row " + (i + 1) + " has " + rows.get(i).size() + " cells, expected " + expected;
            }
        }
        return null;
    }

    public RawGrid grid() {
        String fault = fault();
        if (fault == null && outline == null && hasMapBeside()) {
            List<String> beside = half(1, height());
            boolean solution = CellText.hasEqualSymbolCounts(beside) && !CellText.isRegionMap(beside);
            return new RawGrid(half(0, height()), solution ? hints : hints.withRegions(beside));
        }
        List<String> cells = new ArrayList<>();
        rows.forEach(cells::addAll);
        return new RawGrid(cells, hints).withFault(fault);
    }
}
