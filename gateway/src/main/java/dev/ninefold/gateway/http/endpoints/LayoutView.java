package dev.ninefold.gateway.http.endpoints;

import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.WallsAndShading;
import dev.ninefold.grid.decoration.RuleDrawing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

        List<LayoutHouse> houses,

        @Schema(description = "All that it demands beyond its houses, each once: `anti-knight`, `cage`.")
        List<String> ruleNames,

        @Schema(description = "The rules that list their cells, with those cells in full.")
        List<LayoutRule> rules,

        @Schema(description = "The cells whose digits must differ although they share no house.")
        List<LayoutPeers> peers,

        DrawingView drawing) {

    @Schema(description = "A rule has one value at most, except for the digits of a `quad`.")
    public record LayoutRule(String rule, List<String> cells, List<Integer> values) {}

    @Schema(description = "A cell, and those that may not repeat its digit. Each pair is listed from both ends.")
    public record LayoutPeers(String cell, List<String> sees) {}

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
                layout.houses().stream().map(house -> house(layout, house)).toList(),
                layout.ruleNames(),
                layout.rules().stream()
                        .map(rule -> new LayoutRule(rule.name(), rule.cellNames(), rule.values()))
                        .toList(),
                layout.hasRules() ? peersBeyondHouses(layout) : List.of(),
                DrawingView.of(RuleDrawing.of(layout, symbols)));
    }

    private static List<LayoutPeers> peersBeyondHouses(Layout layout) {
        List<BitSet> housemates =
                Stream.generate(BitSet::new).limit(layout.cellCount()).toList();
        for (House house : layout.houses()) {
            BitSet cells = new BitSet();
            IntStream.of(house.cells()).forEach(cells::set);
            cells.stream().forEach(cell -> housemates.get(cell).or(cells));
        }
        List<String> names = IntStream.range(0, layout.cellCount())
                .mapToObj(layout::cellName)
                .toList();
        return IntStream.range(0, layout.cellCount())
                .mapToObj(cell -> new LayoutPeers(
                        names.get(cell),
                        IntStream.of(layout.peers(cell))
                                .filter(other -> !housemates.get(cell).get(other))
                                .mapToObj(names::get)
                                .toList()))
                .filter(peers -> !peers.sees().isEmpty())
                .toList();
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
