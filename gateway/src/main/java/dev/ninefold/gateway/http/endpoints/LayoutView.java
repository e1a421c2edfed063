package dev.ninefold.gateway.http.endpoints;

import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.WallsAndShading;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A layout with all that it takes to draw it and to play on it, so that a client needs to know no rule. */
@Schema(name = "Layout")
public record LayoutView(
        @Schema(description = "Names of variants with commas between them, or `classic`.")
        String variant,

        String box,
        @Schema(nullable = true) @Nullable String regions,
        @Schema(description = "The number of digits.") int size,

        @Schema(description = "The characters of the digits from 1 up.")
        String symbols,

        @Schema(description = "More than one only for a cube.")
        int layers,

        @Schema(description = "The height and width of a layer, in cells.")
        int side,

        MarkGrid marks,

        @Schema(description = "In the order of a puzzle's characters.")
        List<LayoutCell> cells,

        List<LayoutHouse> houses) {

    @Schema(description = "How pencil marks stand in a cell.")
    public record MarkGrid(int rows, int columns) {}

    @Schema(description = "Places count from 0.")
    public record LayoutCell(
            String name,
            int layer,
            int row,
            int column,
            @Schema(ref = "Shade") String shade,
            List<Wall> walls) {}

    @Schema(description = "Cells whose digits all differ.")
    public record LayoutHouse(
            String name, @Schema(ref = "HouseKind") String kind, List<String> cells) {}

    /** A side of a cell that has a thick line. */
    public enum Wall {
        TOP,
        RIGHT,
        BOTTOM,
        LEFT;

        @Override
        public String toString() {
            return word(this);
        }
    }

    static LayoutView of(Layout layout, Symbols symbols) {
        if (symbols.characters().length() < layout.size()) {
            throw new HttpProblem(HttpProblem.BAD_REQUEST, "this layout needs " + layout.size() + " symbols");
        }
        Box marks = Box.ofSize(layout.size());
        return new LayoutView(
                layout.shape().variantNames(),
                layout.shape().box().toString(),
                layout.shape().regions(),
                layout.size(),
                symbols.characters().substring(0, layout.size()),
                layout.layers(),
                layout.side(),
                new MarkGrid(marks.rows(), marks.columns()),
                IntStream.range(0, layout.cellCount())
                        .mapToObj(cell -> cell(layout, cell))
                        .toList(),
                layout.houses().stream().map(house -> house(layout, house)).toList());
    }

    private static LayoutCell cell(Layout layout, int cell) {
        WallsAndShading walls = WallsAndShading.of(layout);
        Place place = layout.place(cell);
        return new LayoutCell(
                layout.cellName(cell),
                place.layer(),
                place.row(),
                place.column(),
                word(walls.shade(cell)),
                walls(walls, place.layer(), place.row(), place.column()));
    }

    private static List<Wall> walls(WallsAndShading walls, int layer, int row, int column) {
        List<Wall> sides = new ArrayList<>();
        if (walls.wallAbove(layer, row, column)) {
            sides.add(Wall.TOP);
        }
        if (walls.wallBefore(layer, row, column + 1)) {
            sides.add(Wall.RIGHT);
        }
        if (walls.wallAbove(layer, row + 1, column)) {
            sides.add(Wall.BOTTOM);
        }
        if (walls.wallBefore(layer, row, column)) {
            sides.add(Wall.LEFT);
        }
        return sides;
    }

    private static LayoutHouse house(Layout layout, House house) {
        return new LayoutHouse(
                house.name(),
                word(house.kind()),
                IntStream.of(house.cells()).mapToObj(layout::cellName).toList());
    }

    private static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
