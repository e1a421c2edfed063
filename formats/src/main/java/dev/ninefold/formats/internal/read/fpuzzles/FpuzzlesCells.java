package dev.ninefold.formats.internal.read.fpuzzles;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.SquareCells;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The {@code grid} of f-puzzles JSON: givens, a player's digits, given candidates and regions. */
final class FpuzzlesCells {
    private static final List<String> COLOURS = List.of("c", "cArray");

    /** The last four are a player's notes, which rule nothing out. */
    private static final List<String> KEYS = FieldNames.names(
            "value given region givenPencilMarks c cArray highlight centerPencilMarks cornerPencilMarks candidates");

    /** The rules whose meaning depends on every cell having a box. */
    private static final List<String> NEED_BOXES = List.of("region-sum", "box-index");

    private static final int NO_REGION = -1;

    private final int size;
    private final List<Fields> cells = new ArrayList<>();

    /** Throws {@link IllegalArgumentException} unless the grid is a square of objects with known keys. */
    FpuzzlesCells(Fields puzzle) {
        List<Value> rows = FpuzzlesValues.items(puzzle, "grid");
        size = rows.size();
        if (size < 2 || size > Box.MAX_SIZE) {
            throw new IllegalArgumentException("'grid' has " + size + " rows, expected 2 to " + Box.MAX_SIZE);
        } else if (!List.of("", String.valueOf(size)).contains(FpuzzlesValues.text(puzzle, "size"))) {
            throw new IllegalArgumentException("'size' is not " + size + ", the number of rows in 'grid'");
        }
        for (int row = 0; row < size; row++) {
            if (!(rows.get(row) instanceof Value.Items(List<Value> items)) || items.size() != size) {
                throw new IllegalArgumentException("row " + (row + 1) + " of 'grid' does not have " + size + " cells");
            }
            for (Value item : items) {
                cells.add(FpuzzlesValues.object(item, name(cells.size()), KEYS));
            }
        }
    }

    /** Whether a cell is as only f-puzzles writes one, with neither a digit nor a flag. Other apps have one or both. */
    static boolean isBare(Fields cell) {
        return KEYS.subList(2, KEYS.size()).containsAll(cell.values().keySet());
    }

    int size() {
        return size;
    }

    boolean hasColours() {
        return cells.stream().anyMatch(cell -> COLOURS.stream().anyMatch(key -> FpuzzlesValues.has(cell, key)));
    }

    RawGrid grid(ShapeHints hints) {
        List<String> givens = new ArrayList<>();
        List<String> entries = new ArrayList<>();
        for (int cell = 0; cell < cells.size(); cell++) {
            Fields object = cells.get(cell);
            String value = FpuzzlesValues.text(object, "value");
            String digit = value.isEmpty() || value.equals("0") ? "." : symbol(new Value.Text(value), cell);
            StringBuilder marks = new StringBuilder();
            for (Value mark : FpuzzlesValues.items(object, "givenPencilMarks")) {
                marks.append(symbol(mark, cell));
            }
            boolean given = FpuzzlesValues.has(object, "given") && !digit.equals(".");
            givens.add(given ? digit : marks.isEmpty() ? "." : CellText.CANDIDATES + marks);
            entries.add(given ? "." : digit);
        }
        RawGrid grid = new RawGrid(givens, withRegions(hints).withSymbols(Symbols.STANDARD));
        return entries.stream().allMatch("."::equals) ? grid : grid.withEntries(entries);
    }

    private String symbol(Value value, int cell) {
        String text = RuleValues.joined(value);
        int digit = CellText.smallNumber(text);
        if (digit < 1 || digit > size) {
            throw new IllegalArgumentException(
                    CellText.quote(text) + " in " + name(cell) + " is not a digit from 1 to " + size);
        }
        return String.valueOf(Symbols.STANDARD.symbol(digit));
    }

    /** Regions that are boxes of any proportions are no jigsaw. */
    private ShapeHints withRegions(ShapeHints hints) {
        Box usual = Box.ofSize(size);
        List<Integer> regions = IntStream.range(0, cells.size())
                .mapToObj(cell -> region(cell, usual))
                .toList();
        if (regions.contains(NO_REGION)) {
            return withoutBoxes(hints, regions);
        }
        List<String> map = regions.stream()
                .map(region -> String.valueOf(Symbols.STANDARD.symbol(region + 1)))
                .toList();
        return IntStream.rangeClosed(1, size)
                .filter(rows -> size % rows == 0)
                .mapToObj(rows -> hints.with("box", rows + "x" + size / rows))
                .filter(boxed -> boxed.areBoxes(map))
                .findFirst()
                .orElseGet(() -> hints.with("box", usual.toString()).withRegions(map));
    }

    /** Where some cells are in no region, the rows stand in for boxes, and the regions that remain are rules. */
    private ShapeHints withoutBoxes(ShapeHints hints, List<Integer> regions) {
        if (hints.variants().contains(Variant.DISJOINT)
                || hints.variants().contains(Variant.WINDOKU)
                || hints.rules().stream().anyMatch(rule -> NEED_BOXES.contains(rule.name()))) {
            throw new IllegalArgumentException("a null 'region' is not supported beside a rule that needs boxes");
        }
        Map<Integer, List<Place>> areas = new TreeMap<>();
        for (int cell = 0; cell < regions.size(); cell++) {
            areas.computeIfAbsent(regions.get(cell), _ -> new ArrayList<>()).add(SquareCells.place(cell, size));
        }
        areas.remove(NO_REGION);
        return hints.with("box", "1x" + size)
                .plus(areas.values().stream()
                        .map(area -> new Rule("region", area, List.of()))
                        .toList());
    }

    private int region(int cell, Box usual) {
        String text = cells.get(cell).get("region").map(RuleValues::joined).orElse(null);
        if (text == null) {
            return SquareCells.box(cell, size, usual);
        } else if (text.isEmpty() || text.equals("-1")) {
            return NO_REGION;
        }
        int region = CellText.smallNumber(text);
        if (region < 0 || region >= Box.MAX_SIZE) {
            throw new IllegalArgumentException("the 'region' of " + name(cell) + " cannot be " + CellText.quote(text));
        }
        return region;
    }

    private String name(int cell) {
        return "r" + (cell / size + 1) + "c" + (cell % size + 1);
    }
}
