package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.internal.Phrases;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.List;

/** States the houses of some grids for a player. Their other rules are in the keys of their drawings. */
final class HouseInstructions {

    private HouseInstructions() {}

    /** What they all ask, and then a sentence for each variant. */
    static List<String> of(List<GridFigure> grids) {
        List<String> common =
                grids.stream().map(HouseInstructions::ofOneGrid).distinct().toList();
        List<String> rules = new ArrayList<>(
                common.size() <= 1
                        ? common
                        : List.of("Fill in each grid so that every row, column and outlined area holds "
                                + "each of its digits once."));
        for (Variant variant : Variant.values()) {
            long having = grids.stream()
                    .filter(grid -> grid.layout().shape().has(variant))
                    .count();
            String rule = having == 0 ? "" : of(variant);
            if (!rule.isEmpty()) {
                String marked = "In a puzzle marked " + Phrases.capitalised(variant.toString()) + ", ";
                rules.add(having == grids.size() ? Phrases.capitalised(rule) : marked + rule);
            }
        }
        return rules;
    }

    private static String ofOneGrid(GridFigure grid) {
        Shape shape = grid.layout().shape();
        String symbols = grid.usedSymbols();
        int size = symbols.length();
        boolean numbers = size <= 9 && Symbols.STANDARD.characters().startsWith(symbols);
        String digits =
                numbers ? "the digits 1 to " + size : "the symbols " + String.join(" ", symbols.split("", size));
        boolean boxes = shape.box().rows() > 1 && shape.box().columns() > 1;
        String houses = shape.has(Variant.JIGSAW)
                ? "row, column and outlined region"
                : boxes ? "row, column and box" : "row and column";
        return "Fill in the grid so that every " + houses + " holds each of " + digits + " once.";
    }

    private static String of(Variant variant) {
        String cube = "the layers make a cube, and every slice of it, in any of the three directions, is such a grid.";
        return switch (variant) {
            case X -> "the same goes for the two shaded diagonals.";
            case WINDOKU -> "the same goes for each shaded window.";
            case SAMURAI ->
                "five such grids overlap. Each corner box of the middle grid belongs to an outer grid too, and its "
                        + "digits count in both.";
            case CUBE -> cube;
            case CUBE_X -> cube + " No digit repeats in a row or column of its six diagonal planes either.";
            case JIGSAW,
                    MAIN_DIAGONAL,
                    RISING_DIAGONAL,
                    DISJOINT,
                    ANTI_KNIGHT,
                    ANTI_KING,
                    NON_CONSECUTIVE,
                    NON_RATIO,
                    NON_XV -> "";
        };
    }
}
