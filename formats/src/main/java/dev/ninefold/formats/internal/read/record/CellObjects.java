package dev.ninefold.formats.internal.read.record;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.RuleFields;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.line.RowSplitter;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A grid as apps save it, with an object for each cell: {@code {"row": 0, "col": 2, "value": 9, "fixed": true}}. */
public final class CellObjects {
    private static final List<String> DIGITS = FieldNames.names("value val v digit number num n");
    private static final List<String> GIVEN = FieldNames.names(
            "given fixed clue locked readonly initial prefilled original preset immutable visible revealed");
    private static final List<String> NOT_GIVEN = FieldNames.names("editable mutable user userinput hidden");
    private static final List<String> REGIONS = FieldNames.names("region box block");

    private final ShapeHints hints;
    private final List<Map<String, Value>> cells = new ArrayList<>();

    private CellObjects(List<Value> parts, ShapeHints hints) {
        for (Value part : parts) {
            for (Value cell : part instanceof Value.Items(List<Value> row) ? row : List.of(part)) {
                Map<String, Value> fields = new HashMap<>();
                (cell instanceof Fields object ? object.values() : Map.of("value", cell)).forEach((name, value) -> {
                    fields.put(FieldNames.key(name).replaceFirst("^is", ""), value);
                    // "type": "given" says what "given": true does.
                    if (value instanceof Value.Text(String word) && namesGivenFlag(FieldNames.key(word))) {
                        fields.put(FieldNames.key(word), new Value.Flag(true));
                    }
                });
                cells.add(fields);
            }
        }
        this.hints = cells.stream()
                .map(cell -> RuleFields.apply(hints, "cell", new Fields(cell)))
                .filter(said -> said.fault() != null)
                .findFirst()
                .orElse(hints);
    }

    /** Whether a flag of that name tells givens from other digits, one way or the other. */
    static boolean namesGivenFlag(String key) {
        return namesGiven(key) || NOT_GIVEN.contains(key);
    }

    static boolean namesGiven(String key) {
        return GIVEN.contains(key);
    }

    /** Whether an object is small enough to be a cell, and names no puzzle. */
    public static boolean mayBeCell(Fields object) {
        return object.values().entrySet().stream()
                .noneMatch(field -> FieldNames.isPuzzle(field.getKey())
                        || PuzzleValues.items(field.getValue()).size() >= 16
                        || PuzzleValues.holdsCells(PuzzleValues.text(field.getValue())));
    }

    /** Whether the items of a list, or of the lists in it, are such objects. */
    public static boolean areIn(List<Value> parts) {
        return parts.stream()
                        .flatMap(part -> PuzzleValues.items(part).stream())
                        .filter(cell -> cell instanceof Fields object
                                && DIGITS.stream()
                                        .anyMatch(name -> object.values().keySet().stream()
                                                .anyMatch(name::equalsIgnoreCase))
                                && mayBeCell(object))
                        .limit(4)
                        .count()
                == 4;
    }

    static RawGrid grid(List<Value> parts, ShapeHints hints) {
        return new CellObjects(parts, hints).grid();
    }

    private RawGrid grid() {
        boolean placed = cells.stream().allMatch(cell -> place(cell).size() == 2);
        IntSummaryStatistics range = cells.stream()
                .flatMap(cell -> place(cell).stream())
                .mapToInt(at -> at)
                .summaryStatistics();
        int base = range.getMin() == 0 ? 0 : 1;
        int highest = Math.max(
                range.getMax() + 1 - base,
                cells.stream()
                        .mapToInt(cell -> number(first(cell, DIGITS)))
                        .max()
                        .orElse(0));
        int side = hints.box() != null
                ? hints.box().size()
                : IntStream.of(4, 6, 9, 12, 16)
                        .filter(size -> size >= highest)
                        .findFirst()
                        .orElse(Box.MAX_SIZE);
        side = CellText.side(cells.size()) >= highest ? CellText.side(cells.size()) : side;
        List<String> givens = new ArrayList<>(Collections.nCopies(placed ? side * side : cells.size(), "."));
        List<String> entries = new ArrayList<>(givens);
        List<String> regions = new ArrayList<>(givens);
        boolean flagged = cells.stream().anyMatch(cell -> first(cell, GIVEN) != null);
        Set<Integer> taken = new HashSet<>();
        for (int i = 0; i < cells.size(); i++) {
            Map<String, Value> cell = cells.get(i);
            int at = placed
                    ? (place(cell).getFirst() - base) * side + place(cell).getLast() - base
                    : i;
            if (placed && (range.getMax() - base >= side || (base == 1 && range.getMax() < side) || !taken.add(at))) {
                return new RawGrid(givens, hints)
                        .withFault("the cells' positions do not fill one grid, from 0 or from 1");
            }
            String digit = symbol(first(cell, DIGITS));
            boolean given = flagged ? isOn(first(cell, GIVEN)) : !isOn(first(cell, NOT_GIVEN));
            boolean concealed = isOn(cell.get("hidden")) || cell.containsKey("visible") || cell.containsKey("revealed");
            (given ? givens : entries).set(at, given || !concealed ? digit : ".");
            Value marks = first(cell, List.of("candidates", "givenpencilmarks"));
            if (digit.equals(".") && marks != null && !PuzzleValues.items(marks).isEmpty()) {
                givens.set(
                        at,
                        CellText.CANDIDATES
                                + PuzzleValues.items(marks).stream()
                                        .map(CellObjects::symbol)
                                        .collect(Collectors.joining()));
            }
            Value region = first(cell, REGIONS);
            regions.set(at, region == null || region.equals(Value.Text.EMPTY) ? "." : PuzzleValues.text(region));
        }
        RawGrid grid = new RawGrid(givens, withRegions(regions));
        return entries.stream().allMatch("."::equals) ? grid : grid.withEntries(entries);
    }

    /** A cell that names no region is in its box. If all are, this is no jigsaw. */
    private ShapeHints withRegions(List<String> named) {
        int side = CellText.side(named.size());
        if (side < 4 || side > Box.MAX_SIZE || named.stream().allMatch("."::equals)) {
            return hints;
        }
        List<String> boxes = hints.boxMap(side);
        List<String> map = IntStream.range(0, named.size())
                .mapToObj(cell -> named.get(cell).equals(".") ? boxes.get(cell) : named.get(cell))
                .toList();
        return hints.areBoxes(map) ? hints : hints.withRegions(map);
    }

    /** The row and the column, if the cell has them. */
    private static List<Integer> place(Map<String, Value> cell) {
        Value pair = first(cell, List.of("position", "pos", "coords", "coordinates"));
        if (pair instanceof Fields named) {
            return place(named.values());
        }
        Stream<@Nullable Value> parts = pair == null
                ? Stream.of(first(cell, List.of("row", "r", "y")), first(cell, List.of("col", "column", "c", "x")))
                : PuzzleValues.items(pair).stream().map(part -> part);
        return parts.map(CellObjects::number).filter(at -> at >= 0).toList();
    }

    private static @Nullable Value first(Map<String, Value> cell, List<String> names) {
        return names.stream()
                .filter(cell::containsKey)
                .findFirst()
                .map(cell::get)
                .orElse(null);
    }

    /** A number of one or two digits, or -1. */
    private static int number(@Nullable Value value) {
        if (value instanceof Value.Whole(long number)) {
            return number >= 0 && number <= 99 ? (int) number : -1;
        }
        return value == null ? -1 : CellText.smallNumber(PuzzleValues.text(value));
    }

    private static String symbol(@Nullable Value value) {
        int number = number(value);
        return number >= 0 && number <= Box.MAX_SIZE
                ? String.valueOf(Symbols.STANDARD.symbol(number))
                : RowSplitter.cell(value == null ? "" : PuzzleValues.text(value).strip());
    }

    private static boolean isOn(@Nullable Value value) {
        return value != null && (number(value) > 0 || PuzzleValues.text(value).equalsIgnoreCase("true"));
    }
}
