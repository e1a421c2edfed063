package dev.ninefold.grid.internal.rule.pair;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import java.util.List;

/** Draws a dot on the side that two cells share. */
final class KropkiDot {
    private KropkiDot() {}

    /** The dot holds the rule's value, unless that is the usual one. */
    static void draw(Rule rule, int usual, Ink fill, Ink text, RuleCanvas out) {
        int value = rule.value().orElse(usual);
        double radius = value == usual ? 0.115 : 0.16;
        out.sign(rule.cells().getFirst(), rule.cells().getLast(), 2 * radius + 0.06, centre -> {
            Mark dot = new Mark.Circle(centre, radius, fill, Pens.RIM);
            return value == usual
                    ? List.of(dot)
                    : List.of(dot, Mark.Label.fitted(String.valueOf(value), centre, 0.26, 0.25, text));
        });
    }

    /** Whether any rule of a name has another value than the usual one. */
    static boolean anyUnusual(Layout layout, String name, int usual) {
        return layout.rules().stream()
                .anyMatch(rule -> rule.name().equals(name) && rule.value().orElse(usual) != usual);
    }

    /** Many players know puzzles in which every dot is drawn, and would take a missing one for a clue. */
    static String caveat(Layout layout, Variant forbidding) {
        return layout.shape().has(forbidding) ? "" : " Not every such pair has one.";
    }
}
