package dev.ninefold.formats.internal.write.fpuzzles;

import dev.ninefold.formats.internal.fpuzzles.Cosmetic;
import dev.ninefold.formats.internal.fpuzzles.FpuzzlesKey;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import java.util.ArrayList;
import java.util.List;

/** Writes a rule's {@link Cosmetic} as entries of the cosmetic lists. */
final class CosmeticMarks {
    private static final String BLACK = "#000000";
    private static final String WHITE = "#FFFFFF";
    private static final double BAND = 0.3;
    private static final double BULB = 0.8;

    /** An entry of a cosmetic list. */
    record ListEntry(String key, Fields entry) {}

    private final Rule rule;
    private final Cosmetic cosmetic;
    private final List<ListEntry> marks = new ArrayList<>();

    private CosmeticMarks(Rule rule, Cosmetic cosmetic) {
        this.rule = rule;
        this.cosmetic = cosmetic;
    }

    static List<ListEntry> of(Rule rule) {
        Cosmetic cosmetic = FpuzzlesKey.of(rule).cosmetic();
        return cosmetic == null ? List.of() : new CosmeticMarks(rule, cosmetic).draw().marks;
    }

    private CosmeticMarks draw() {
        List<Place> cells = rule.cells();
        int count = cells.size();
        return switch (cosmetic.figure()) {
            case LINE -> line(BAND).value("rectangle", cells.subList(0, 2), 0.4);
            case LINE_WITH_DOT ->
                line(BAND).shape("circle", cells.subList((count - 1) / 2, count / 2 + 1), cosmetic.colour(), 0.5);
            case LINE_WITH_BULB -> line(BAND).shape("circle", cells.subList(0, 1), cosmetic.colour(), BULB);
            case LINE_WITH_CIRCLES ->
                line(0.12)
                        .shape("circle", cells.subList(0, 1), WHITE, BULB)
                        .shape("circle", cells.subList(count - 1, count), WHITE, BULB);
            case FRAME ->
                add("cage", at(cells).put("outlineC", cosmetic.colour()).put("fontC", BLACK));
            case CLUE_IN_CIRCLE -> value("circle", List.of(FpuzzlesEntries.cluePlace(rule)), BULB);
            case CLUE_IN_SQUARE -> value("rectangle", List.of(FpuzzlesEntries.cluePlace(rule)), BULB);
        };
    }

    private CosmeticMarks line(double width) {
        return add(
                "line",
                Fields.builder()
                        .put("lines", List.of(FpuzzlesEntries.names(rule.cells())))
                        .put("outlineC", cosmetic.colour())
                        .put("width", width));
    }

    /** A circle or a square amid some cells. */
    private CosmeticMarks shape(String key, List<Place> cells, String fill, double size) {
        return add(
                key,
                at(cells)
                        .put("baseC", fill)
                        .put("outlineC", cosmetic.colour())
                        .put("fontC", BLACK)
                        .put("width", size)
                        .put("height", size));
    }

    /** The rule's value in a shape, if it has one. */
    private CosmeticMarks value(String shape, List<Place> cells, double size) {
        return rule.value().isEmpty()
                ? this
                : shape(shape, cells, WHITE, size)
                        .add(
                                "text",
                                at(cells)
                                        .put(
                                                "value",
                                                String.valueOf(rule.value().getAsInt()))
                                        .put("fontC", BLACK)
                                        .put("size", size));
    }

    private static Fields.Builder at(List<Place> cells) {
        return Fields.builder().put("cells", FpuzzlesEntries.names(cells));
    }

    private CosmeticMarks add(String key, Fields.Builder entry) {
        marks.add(new ListEntry(
                key, entry.put(FpuzzlesKey.ORIGIN, cosmetic.origin()).build()));
        return this;
    }
}
