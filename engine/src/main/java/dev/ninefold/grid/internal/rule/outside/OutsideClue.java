package dev.ninefold.grid.internal.rule.outside;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.ValueUse;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A number beside a row or a column, unless it says otherwise. */
interface OutsideClue extends RuleDefinition {
    @Override
    default CellPattern pattern() {
        return CellPattern.ROW_OR_COLUMN;
    }

    @Override
    default ValueUse valueUse() {
        return ValueUse.REQUIRED;
    }

    /** The value, cut off at one that no line of the grid can reach, so that it fits into an automaton's state. */
    static int clue(Rule rule, Layout layout) {
        return Math.min(rule.values().getFirst(), layout.cellCount());
    }

    /**
     * Draws the value, in a frame around its centre if the puzzle has other kinds of clue that it could be taken for.
     */
    static void draw(Rule rule, RuleCanvas out, Function<Point, List<Mark>> frame) {
        boolean mixed = Stream.of("sandwich", "x-sum", "skyscraper")
                        .filter(name -> !out.cellsOf(name).isEmpty())
                        .count()
                > 1;
        out.clue(rule.cells(), centre -> {
            List<Mark> marks = new ArrayList<>(mixed ? frame.apply(centre) : List.of());
            String value = String.valueOf(rule.values().getFirst());
            marks.add(Mark.Label.fitted(value, centre, 0.46, mixed ? 0.52 : 0.76, Ink.BLACK));
            return marks;
        });
    }
}
