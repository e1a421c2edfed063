package dev.ninefold.formats.internal.write.fpuzzles;

import dev.ninefold.formats.internal.fpuzzles.FpuzzlesKey;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Writes a rule as the entries of its {@link FpuzzlesKey}. */
final class FpuzzlesEntries {
    private FpuzzlesEntries() {}

    static List<Fields> of(Rule rule) {
        List<Place> cells = rule.cells();
        Fields.Builder entry = Fields.builder();
        return switch (FpuzzlesKey.of(rule).form()) {
            case LINES -> valued(entry.put("lines", List.of(names(cells))), rule);
            case CELLS -> valued(entry.put("cells", names(cells)), rule);
            case EACH_CELL ->
                cells.stream()
                        .map(cell -> Fields.builder().put("cell", name(cell)).build())
                        .toList();
            case CLUE -> valued(entry.put("cell", name(cluePlace(rule))), rule);
            case DIAGONAL -> {
                Place clue = cluePlace(rule);
                String direction = (clue.row() < cells.getFirst().row() ? "D" : "U")
                        + (clue.column() < cells.getFirst().column() ? "R" : "L");
                yield valued(
                        entry.put("cell", name(clue)).put("cells", names(cells)).put("direction", direction), rule);
            }
            case ARROW -> List.of(arrow(cells, rule.value().orElse(1)));
            case CLONE ->
                List.of(entry.put("cells", names(cells.subList(0, cells.size() / 2)))
                        .put("cloneCells", names(cells.subList(cells.size() / 2, cells.size())))
                        .build());
            case QUAD ->
                List.of(entry.put("cells", names(cells))
                        .put(
                                "values",
                                rule.values().stream().map(Value.Whole::new).toList())
                        .build());
            case SIGN ->
                List.of(entry.put("cells", names(cells))
                        .put("value", sign(cells.getFirst(), cells.getLast()))
                        .put("fontC", "#000000")
                        .put("size", 0.7)
                        .put(FpuzzlesKey.ORIGIN, rule.name())
                        .build());
        };
    }

    private static List<Fields> valued(Fields.Builder entry, Rule rule) {
        rule.value()
                .ifPresent(value ->
                        entry.put("value", rule.name().equals("xv") ? value == 10 ? "X" : "V" : String.valueOf(value)));
        return List.of(entry.build());
    }

    /** The line starts in the cell of the bulb that is nearest to the shaft. */
    private static Fields arrow(List<Place> cells, int bulbLength) {
        List<Place> bulb = cells.subList(0, bulbLength);
        List<Place> line = new ArrayList<>(cells.subList(bulbLength, cells.size()));
        Place start = line.getFirst();
        line.addFirst(Collections.min(
                bulb,
                Comparator.comparingDouble(cell -> cell.equals(start)
                        ? Double.MAX_VALUE
                        : Math.hypot(cell.row() - start.row(), cell.column() - start.column()))));
        return Fields.builder()
                .put("lines", List.of(names(line)))
                .put("cells", names(bulb))
                .build();
    }

    private static String sign(Place greater, Place smaller) {
        if (greater.row() == smaller.row()) {
            return greater.column() < smaller.column() ? ">" : "<";
        }
        return greater.row() < smaller.row() ? "∨" : "∧";
    }

    /**
     * The place outside the frame, one step before the first cell. The diagonal of a corner alone is seen from above or
     * below.
     */
    static Place cluePlace(Rule rule) {
        Place first = rule.cells().getFirst();
        if (rule.cells().size() == 1) {
            return new Place(
                    0, first.row() + (first.row() == 0 ? -1 : 1), first.column() + (first.column() == 0 ? 1 : -1));
        }
        Place second = rule.cells().get(1);
        return new Place(0, 2 * first.row() - second.row(), 2 * first.column() - second.column());
    }

    static Value names(List<Place> cells) {
        return new Value.Items(
                cells.stream().<Value>map(cell -> new Value.Text(name(cell))).toList());
    }

    private static String name(Place cell) {
        return "R" + (cell.row() + 1) + "C" + (cell.column() + 1);
    }
}
