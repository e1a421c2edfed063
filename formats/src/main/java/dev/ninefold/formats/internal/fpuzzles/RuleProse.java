package dev.ninefold.formats.internal.fpuzzles;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.decoration.KeyEntry;
import dev.ninefold.grid.decoration.RuleDrawing;
import java.util.ArrayList;
import java.util.List;

/** A link's {@code ruleset}: the {@linkplain RuleDrawing#key key} to a layout's rules, and how SudokuPad shows them. */
public final class RuleProse {
    public static final String OPENING = "Place the digits 1 to ";

    private RuleProse() {}

    /** A paragraph for the houses, and one for each kind of rule. */
    public static String of(Layout layout) {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add(OPENING + layout.size() + " once each in every " + houses(layout.shape()) + ".");
        for (KeyEntry entry : RuleDrawing.of(layout, Symbols.STANDARD).key()) {
            // SudokuPad writes every digit as a number.
            if (!entry.name().equals("symbols")) {
                paragraphs.add(entry.text()
                        + FpuzzlesKey.cosmeticOf(entry.name())
                                .map(cosmetic -> " It is drawn as a " + cosmetic.words() + ".")
                                .orElse(""));
            }
        }
        layout.rules().stream()
                .filter(RuleProse::needsItsCells)
                .map(RuleProse::inCells)
                .distinct()
                .forEach(paragraphs::add);
        return String.join("\n\n", paragraphs);
    }

    private static String houses(Shape shape) {
        List<String> houses = new ArrayList<>(List.of("row", "column"));
        if (shape.has(Variant.JIGSAW)) {
            houses.add("region");
        } else if (shape.box().rows() > 1 && shape.box().columns() > 1) {
            houses.add("box");
        }
        if (shape.has(Variant.X)) {
            houses.add("marked diagonal");
        }
        if (shape.has(Variant.WINDOKU)) {
            houses.add("shaded window");
        }
        String last = houses.removeLast();
        return String.join(", ", houses) + " and " + last;
    }

    /** Whether the drawing leaves open which cells belong together, or in what order. */
    private static boolean needsItsCells(Rule rule) {
        return rule.name().equals("clone")
                || (rule.name().equals("arrow") && rule.value().isPresent());
    }

    private static String inCells(Rule rule) {
        List<String> cells = rule.cellNames();
        int split = rule.value().orElse(cells.size() / 2);
        String first = String.join(", ", cells.subList(0, split));
        return rule.value().isPresent()
                ? "A pill is read in the order " + first + "."
                : "The clone of " + first + " is " + String.join(", ", cells.subList(split, cells.size())) + ".";
    }
}
