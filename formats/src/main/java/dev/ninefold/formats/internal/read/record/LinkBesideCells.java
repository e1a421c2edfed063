package dev.ninefold.formats.internal.read.record;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.fields.PackedRules;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.ParsedPuzzle;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.fpuzzles.FpuzzlesReader;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A field beside a record's cells that holds the whole puzzle again: a link, a killer's code or f-puzzles JSON. Its
 * rules count if the two agree, and otherwise the record is damaged.
 */
record LinkBesideCells(String name, Value value) {
    /** No link or code is shorter, so most fields of a large table need no look. */
    private static final int SHORTEST = 24;

    /** The first such field at any depth, other than the one with the cells; or null. */
    static @Nullable LinkBesideCells in(Fields record, String puzzleField) {
        for (Map.Entry<String, Value> field : record.values().entrySet()) {
            LinkBesideCells found =
                    field.getKey().equals(puzzleField) ? null : within(field.getKey(), field.getValue());
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static @Nullable LinkBesideCells within(String name, Value value) {
        if (value instanceof Value.Text(String text) && (text.length() < SHORTEST || !PackedRules.areIn(text))) {
            return null;
        }
        return switch (JsonText.fromCellText(value)) {
            case Fields object ->
                FpuzzlesReader.recognises(object) ? new LinkBesideCells(name, object) : in(object, "");
            case Value.Items(List<Value> items) ->
                items.stream()
                        .filter(PackedRules::areIn)
                        .findFirst()
                        .map(link -> new LinkBesideCells(name, link))
                        .orElse(null);
            case Value.Text link -> new LinkBesideCells(name, link);
            default -> null;
        };
    }

    /**
     * The record's puzzle, with the shape, the rules and the pencil marks of this field.
     *
     * @param hints what the other fields say
     * @param cells decodes the record's own puzzle
     */
    ParsedPuzzle join(ShapeHints hints, Function<ShapeHints, ParsedPuzzle> cells, GridDecoder decoder) {
        RawGrid raw = PuzzleValues.grid(value, hints);
        ParsedPuzzle whole = decoder.decode(raw);
        Grid linked = whole.givens();
        if (linked == null) {
            return cells.apply(hints.withFault(CellText.quote(name) + ": " + whole.fault()));
        }
        ParsedPuzzle joined =
                cells.apply(hints.symbols() == null ? raw.hints() : raw.hints().withSymbols(hints.symbols()));
        Grid givens = joined.givens();
        if (givens == null) {
            return joined;
        }
        String difference = !Arrays.equals(givens.digits(), linked.digits())
                ? "givens"
                : difference(cells.apply(hints).givens(), linked);
        if (difference != null) {
            return cells.apply(hints.withFault(CellText.quote(name) + " holds a puzzle with other " + difference
                    + " than the rest of the record; remove one of the two"));
        }
        int[] marks = IntStream.range(0, givens.layout().cellCount())
                .map(linked::allowed)
                .toArray();
        return (linked.hasMarks() && !givens.hasMarks() ? joined.withMarks(marks) : joined).withAbout(raw.about());
    }

    /** What the record states otherwise, or null. It need not state any rules or regions. */
    private static @Nullable String difference(@Nullable Grid stated, Grid linked) {
        if (stated == null) {
            return null;
        } else if (!stated.layout().rules().isEmpty()
                && !Set.copyOf(stated.layout().rules())
                        .containsAll(linked.layout().rules())) {
            return "rules";
        }
        String map = stated.layout().shape().regions();
        String other = linked.layout().shape().regions();
        return map == null || (other != null && firstCells(map).equals(firstCells(other))) ? null : "regions";
    }

    /** The first cell of each cell's region, which does not depend on the regions' names. */
    private static List<Integer> firstCells(String map) {
        return map.chars().map(map::indexOf).boxed().toList();
    }
}
