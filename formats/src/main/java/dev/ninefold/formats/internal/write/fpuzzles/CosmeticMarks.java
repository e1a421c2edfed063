package dev.ninefold.formats.internal.write.fpuzzles;

import dev.ninefold.formats.internal.fpuzzles.FpuzzlesKey;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws the rules whose keys SudokuPad does not know, in the colours that {@link RuleProse} names. Each drawing names
 * its rule as dclamage's script for f-puzzles does, which then replaces it by its own.
 */
final class CosmeticMarks {
    private static final String BLACK = "#000000";
    private static final String WHITE = "#FFFFFF";

    /** An entry of a cosmetic list. */
    record Mark(String key, Fields entry) {}

    private final Rule rule;
    private final String origin;
    private final String colour;
    private final List<Mark> marks = new ArrayList<>();

    private CosmeticMarks(Rule rule, String origin, String colour) {
        this.rule = rule;
        this.origin = origin;
        this.colour = colour;
    }

    static List<Mark> of(Rule rule) {
        Place first = rule.cells().getFirst();
        CosmeticMarks drawn = switch (rule.name()) {
            case "renban" -> new CosmeticMarks(rule, "Renban", "#D6A0F0").line(0.4);
            case "nabner" -> new CosmeticMarks(rule, "Nabner", "#F0DC50").line(0.35);
            case "whisper" ->
                new CosmeticMarks(rule, "German Whispers", "#67F067")
                        .line(0.3)
                        .value(rule.cells().stream().limit(2).toList(), 0.45);
            case "region-sum" -> new CosmeticMarks(rule, "Region Sum Line", "#8CDCFF").line(0.25);
            case "entropic" -> new CosmeticMarks(rule, "Entropic Line", "#FFCCAA").line(0.25);
            case "modular" -> new CosmeticMarks(rule, "Modular Line", "#33BBAA").line(0.25);
            case "zipper" -> new CosmeticMarks(rule, "Zipper Line", "#FFA0C8").line(0.25);
            case "slow-thermo" ->
                new CosmeticMarks(rule, "Slow Thermometer", "#6495ED").line(0.4).shape("circle", first, "#6495ED");
            case "double-arrow" ->
                new CosmeticMarks(rule, "Double Arrow", "#B08050")
                        .line(0.12)
                        .shape("circle", first, WHITE)
                        .shape("circle", rule.cells().getLast(), WHITE);
            case "row-index" -> new CosmeticMarks(rule, "Row Indexer", "#7CC7FF").frame();
            case "column-index" -> new CosmeticMarks(rule, "Column Indexer", "#C77C7C").frame();
            case "box-index" -> new CosmeticMarks(rule, "Box Indexer", "#7CC77C").frame();
            case "x-sum" -> new CosmeticMarks(rule, "X Sum", BLACK).clue("circle");
            case "skyscraper" -> new CosmeticMarks(rule, "Skyscraper", BLACK).clue("rectangle");
            default -> null;
        };
        return drawn == null ? List.of() : drawn.marks;
    }

    private CosmeticMarks line(double width) {
        return add(
                "line",
                Fields.builder()
                        .put("lines", List.of(FpuzzlesEntries.names(rule.cells())))
                        .put("outlineC", colour)
                        .put("width", width));
    }

    private CosmeticMarks shape(String key, Place cell, String fill) {
        return add(
                key,
                at(List.of(cell))
                        .put("baseC", fill)
                        .put("outlineC", colour)
                        .put("fontC", BLACK)
                        .put("width", 0.8)
                        .put("height", 0.8));
    }

    private CosmeticMarks frame() {
        return add("cage", at(rule.cells()).put("outlineC", colour).put("fontC", BLACK));
    }

    private CosmeticMarks clue(String shape) {
        Place place = FpuzzlesEntries.cluePlace(rule);
        return shape(shape, place, WHITE).value(List.of(place), 0.7);
    }

    /** The rule's value, if it has one, amid some cells. */
    private CosmeticMarks value(List<Place> cells, double size) {
        return rule.value().isEmpty()
                ? this
                : add(
                        "text",
                        at(cells)
                                .put("value", String.valueOf(rule.value().getAsInt()))
                                .put("fontC", BLACK)
                                .put("size", size));
    }

    private static Fields.Builder at(List<Place> cells) {
        return Fields.builder().put("cells", FpuzzlesEntries.names(cells));
    }

    private CosmeticMarks add(String key, Fields.Builder entry) {
        marks.add(new Mark(key, entry.put(FpuzzlesKey.ORIGIN, origin).build()));
        return this;
    }
}
