package dev.ninefold.gateway.http;

import dev.ninefold.formats.internal.draw.Plan;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Symbols;
import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A layout with all that it takes to draw it and to play on it, so that a client needs to know no rule. */
final class LayoutJson {
    private LayoutJson() {}

    static JsonObject of(Layout layout, Symbols symbols) {
        if (symbols.characters().length() < layout.size()) {
            throw new Problem(Problem.BAD_REQUEST, "this layout needs " + layout.size() + " symbols");
        }
        Box marks = Box.ofSize(layout.size());
        return new JsonObject()
                .put("variant", layout.shape().variantNames())
                .put("box", layout.shape().box().toString())
                .put("regions", layout.shape().regions())
                .put("size", layout.size())
                .put("symbols", symbols.characters().substring(0, layout.size()))
                .put("layers", layout.layers())
                .put("side", layout.side())
                .put("marks", new JsonObject().put("rows", marks.rows()).put("columns", marks.columns()))
                .put(
                        "cells",
                        IntStream.range(0, layout.cellCount())
                                .mapToObj(cell -> cell(layout, cell))
                                .toList())
                .put(
                        "houses",
                        layout.houses().stream()
                                .map(house -> house(layout, house))
                                .toList());
    }

    private static JsonObject cell(Layout layout, int cell) {
        Plan plan = Plan.of(layout);
        Place place = layout.place(cell);
        return new JsonObject()
                .put("name", layout.cellName(cell))
                .put("layer", place.layer())
                .put("row", place.row())
                .put("column", place.column())
                .put("shade", word(plan.shade(cell)))
                .put("walls", walls(plan, place.layer(), place.row(), place.column()));
    }

    private static List<String> walls(Plan plan, int layer, int row, int column) {
        List<String> walls = new ArrayList<>();
        if (plan.wallAbove(layer, row, column)) {
            walls.add("top");
        }
        if (plan.wallBefore(layer, row, column + 1)) {
            walls.add("right");
        }
        if (plan.wallAbove(layer, row + 1, column)) {
            walls.add("bottom");
        }
        if (plan.wallBefore(layer, row, column)) {
            walls.add("left");
        }
        return walls;
    }

    private static JsonObject house(Layout layout, House house) {
        return new JsonObject()
                .put("name", house.name())
                .put("kind", word(house.kind()))
                .put(
                        "cells",
                        IntStream.of(house.cells()).mapToObj(layout::cellName).toList());
    }

    private static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
