package dev.ninefold.grid.internal.rule.pair;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.WholeGridRule;

/** Digits differ in cells that are {@code far} lines apart one way and {@code near} the other. */
public record ChessMove(int far, int near) implements WholeGridRule {
    @Override
    public void constrain(Layout layout, Constraints out) {
        Neighbourhood.forEachPair(layout, far, near, out::allDifferent);
    }

    @Override
    public Relabelling relabelling() {
        return Relabelling.ANY;
    }

    @Override
    public String explanation(Layout layout) {
        return far == near
                ? "Anti-king: cells that touch, even at a corner, hold different digits."
                : "Anti-knight: cells that are a chess knight's move apart hold different digits.";
    }

    @Override
    public String demand() {
        return far == near ? "makes cells that touch differ" : "makes cells a knight's move apart differ";
    }
}
