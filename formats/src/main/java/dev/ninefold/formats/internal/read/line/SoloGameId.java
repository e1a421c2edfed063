package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.SquareCells;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game ID of Simon Tatham's Solo, such as {@code 3x3:a6_7c2...}: numbers are givens, and the nth letter is n blanks.
 * After commas, a jigsaw ({@code 9j}) has the {@link SoloWalls} of its regions, and a killer ({@code 3x3k}) those of
 * its cages and then a grid of their sums.
 */
final class SoloGameId implements PuzzleCode {
    private static final Pattern ID = Pattern.compile(
            "(?<![\\w.])(?:(\\d\\d?x\\d\\d?)|(\\d\\d?)(?=j))([jxk]*+)(?::|%3A)((?=\\d*+[a-z_])[0-9a-z_]++)(?![.-])"
                    + "((?:(?:,|%2C)[0-9a-z_]++){0,3}+)");
    private static final Pattern PART = Pattern.compile("\\d{1,3}|[a-z]");

    @Override
    public @Nullable RawGrid read(String text, ShapeHints hints) {
        if (!CellText.hasAny(text, ":%")) {
            return null;
        }
        Matcher id = ID.matcher(text);
        if (!id.find()) {
            return null;
        }
        String kinds = id.group(3);
        int length = id.group(4).length();
        boolean walled = CellText.hasAny(kinds, "jk");
        // "9x9:" may also be a label before cells whose blanks are underscores or one letter.
        if (!walled && (length < 4 || (length == CellText.CLASSIC_CELLS && !"3x3".equals(id.group(1))))) {
            return null;
        }
        ShapeHints shape = (kinds.contains("x") ? hints.plus(Variant.X) : hints).withSymbols(Symbols.STANDARD);
        try {
            return new RawGrid(cells(id.group(4)), walled ? withWalls(id, shape) : shape.with("box", id.group(1)));
        } catch (IllegalArgumentException e) {
            return RawGrid.damaged(text, "Solo's code is damaged: " + e.getMessage());
        }
    }

    private static List<String> cells(String grid) {
        List<String> cells = new ArrayList<>();
        for (Matcher part = PART.matcher(grid); part.find() && cells.size() <= VariantBoard.MAX_CELLS; ) {
            char first = part.group().charAt(0);
            cells.addAll(CellText.isDigit(first) ? List.of(part.group()) : Collections.nCopies(first - 'a' + 1, "."));
        }
        return cells;
    }

    private static ShapeHints withWalls(Matcher id, ShapeHints hints) {
        boolean jigsaw = id.group(3).contains("j");
        boolean killer = id.group(3).contains("k");
        Box box = Box.parse(id.group(1) == null ? "1x" + id.group(2) : id.group(1));
        List<String> parts = CellText.words(id.group(5).replace("%2C", ","));
        int cages = jigsaw ? 1 : 0;
        if (parts.size() < cages + (killer ? 2 : 0)) {
            throw new IllegalArgumentException("it is cut short");
        }
        ShapeHints shape = hints.with("box", (jigsaw ? Box.ofSize(box.size()) : box).toString());
        if (jigsaw) {
            shape = shape.withRegions(Arrays.stream(SoloWalls.areas(parts.getFirst(), box.size()))
                    .mapToObj(first -> "at " + first)
                    .toList());
        }
        return killer ? shape.plus(cages(parts.get(cages), cells(parts.get(cages + 1)), box.size())) : shape;
    }

    private static List<Rule> cages(String walls, List<String> sums, int size) {
        int[] areas = SoloWalls.areas(walls, size);
        if (sums.size() != areas.length) {
            throw new IllegalArgumentException("its sums fill " + sums.size() + " cells, expected " + areas.length);
        }
        Map<Integer, List<Integer>> cages = IntStream.range(0, areas.length)
                .boxed()
                .collect(Collectors.groupingBy(cell -> areas[cell], TreeMap::new, Collectors.toList()));
        return cages.values().stream()
                .map(cells -> new Rule(
                        "cage",
                        cells.stream()
                                .map(cell -> SquareCells.place(cell, size))
                                .toList(),
                        cells.stream()
                                .map(sums::get)
                                .filter(CellText::isNumber)
                                .map(Integer::valueOf)
                                .toList()))
                .toList();
    }
}
