package dev.ninefold.formats.internal.write.fpuzzles;

import dev.ninefold.formats.internal.cells.SquareCells;
import dev.ninefold.formats.internal.fpuzzles.FpuzzlesKey;
import dev.ninefold.formats.internal.fpuzzles.RuleProse;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One puzzle on a single grid, as f-puzzles JSON. */
final class FpuzzlesObject {
    private FpuzzlesObject() {}

    /**
     * The object, with the keys of {@code heading} after its size.
     *
     * @param prose the setter's own words, or empty text
     */
    static Fields of(Content.Puzzle puzzle, Fields heading, String prose, @Nullable Grid solution) {
        Layout layout = puzzle.givens().layout();
        Fields.Builder object = Fields.builder()
                .put("size", layout.size())
                .putAll(heading)
                .put("ruleset", (RuleProse.of(layout) + "\n\n" + prose).strip())
                .put("grid", rows(puzzle));
        Set<Variant> variants = new HashSet<>(layout.shape().variants());
        if (variants.contains(Variant.X)) {
            variants.addAll(List.of(Variant.MAIN_DIAGONAL, Variant.RISING_DIAGONAL));
        }
        FpuzzlesKey.FLAGS.forEach((key, variant) -> {
            if (variants.contains(variant)) {
                object.put(key, true);
            }
        });
        lists(layout).forEach(object::put);
        if (solution != null) {
            object.put(
                    "solution",
                    IntStream.range(0, layout.cellCount())
                            .mapToObj(cell -> new Value.Whole(solution.digit(cell)))
                            .toList());
        }
        return object.build();
    }

    private static List<Value.Items> rows(Content.Puzzle puzzle) {
        int size = puzzle.givens().layout().size();
        int[] regions = regions(puzzle.givens().layout());
        int[] usual = regions(Layout.of(Shape.of(Box.ofSize(size))));
        List<Value> cells = new ArrayList<>();
        for (int cell = 0; cell < regions.length; cell++) {
            Fields.Builder object = digits(puzzle, cell);
            cells.add((regions[cell] == usual[cell] ? object : object.put("region", regions[cell])).build());
        }
        return IntStream.range(0, size)
                .mapToObj(row -> new Value.Items(cells.subList(row * size, (row + 1) * size)))
                .toList();
    }

    /** SudokuPad shows no given candidates, so they are written as a player's too. */
    private static Fields.Builder digits(Content.Puzzle puzzle, int cell) {
        Grid givens = puzzle.givens();
        Fields.Builder object = Fields.builder();
        if (givens.digit(cell) != 0) {
            return object.put("value", givens.digit(cell)).put("given", true);
        } else if (puzzle.entries() != null && puzzle.entries().digit(cell) != 0) {
            object.put("value", puzzle.entries().digit(cell));
        }
        if (givens.allowed(cell) != givens.layout().allDigits()) {
            List<Value.Whole> marks = IntStream.rangeClosed(1, givens.layout().size())
                    .filter(digit -> (givens.allowed(cell) >> (digit - 1) & 1) != 0)
                    .mapToObj(Value.Whole::new)
                    .toList();
            object.put("givenPencilMarks", marks).put("centerPencilMarks", marks);
        }
        return object;
    }

    /** The number of each cell's box or region, from 0. */
    private static int[] regions(Layout layout) {
        String map = layout.shape().regions();
        Box box = layout.shape().box();
        int size = layout.size();
        if (map == null) {
            return IntStream.range(0, layout.cellCount())
                    .map(cell -> SquareCells.box(cell, size, box))
                    .toArray();
        }
        int[] names = map.chars().distinct().sorted().toArray();
        return map.chars().map(name -> Arrays.binarySearch(names, name)).toArray();
    }

    private static Map<String, List<Value>> lists(Layout layout) {
        Map<String, List<Value>> lists = new LinkedHashMap<>();
        List<Rule> rules = layout.rules();
        boolean numbered = !keysKeepOrder(rules);
        for (int order = 0; order < rules.size(); order++) {
            for (Fields entry : FpuzzlesEntries.of(rules.get(order))) {
                add(
                        lists,
                        FpuzzlesKey.of(rules.get(order)).name(),
                        numbered
                                ? Fields.builder()
                                        .putAll(entry)
                                        .put(FpuzzlesKey.ORDER, order)
                                        .build()
                                : entry);
            }
        }
        rules.stream()
                .flatMap(rule -> CosmeticMarks.of(rule).stream())
                .forEach(mark -> add(lists, mark.key(), mark.entry()));
        for (House house : layout.houses()) {
            if (house.kind() == House.Kind.WINDOW) {
                Value cells = FpuzzlesEntries.names(
                        Arrays.stream(house.cells()).mapToObj(layout::place).toList());
                add(
                        lists,
                        "extraregion",
                        Fields.builder()
                                .put("cells", cells)
                                .put(FpuzzlesKey.ORIGIN, FpuzzlesKey.WINDOWS)
                                .build());
            }
        }
        FpuzzlesKey.NEGATIVES.forEach((name, variant) -> {
            if (layout.shape().has(variant)) {
                add(lists, "negative", new Value.Text(name));
            }
        });
        return lists;
    }

    private static void add(Map<String, List<Value>> lists, String key, Value entry) {
        lists.computeIfAbsent(key, _ -> new ArrayList<>()).add(entry);
    }

    /** Whether the rules of each name stand together, and no two of them would be read as one. */
    private static boolean keysKeepOrder(List<Rule> rules) {
        Set<String> seen = new HashSet<>();
        String last = "";
        for (Rule rule : rules) {
            boolean goesOn = rule.name().equals(last) && FpuzzlesKey.of(rule).form() != FpuzzlesKey.Form.EACH_CELL;
            if (!seen.add(rule.name()) && !goesOn) {
                return false;
            }
            last = rule.name();
        }
        return true;
    }
}
