package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Depth;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.CellOrders;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.Arrays;
import java.util.stream.Stream;

/** Every digit between the ends is above one end's and below the other's. */
public record BetweenLine() implements RuleDefinition {
    private static final Ink FILL = new Ink(0xedf1f7);
    private static final Stroke RIM = Stroke.solid(new Ink(0x96a5be), 0.045);
    private static final Stroke LINE = Stroke.solid(RIM.ink(), 0.09);

    /** Reads both ends and then the rest. A state is the first end, and then {@code high << 5 | low}. */
    private record Bounded() implements Automaton {
        @Override
        public int next(int state, int digit) {
            int high = state >> 5;
            if (high > 0) {
                return digit > (state & 31) && digit < high ? state : REJECT;
            }
            return state == 0 ? digit : Math.max(state, digit) << 5 | Math.min(state, digit);
        }

        @Override
        public boolean accepts(int state) {
            return true;
        }
    }

    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public Rule normalized(Rule rule, int size) {
        CellPattern.require(rule.cells().size() > 2, "it needs a cell between its ends");
        return rule;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int last = cells.length - 1;
        int[] endsFirst = new int[cells.length];
        endsFirst[0] = cells[last];
        System.arraycopy(cells, 0, endsFirst, 1, last);
        if (cells[0] == cells[last]
                || Arrays.stream(cells, 1, last).anyMatch(cell -> cell == cells[0] || cell == cells[last])) {
            // No digit lies between an end and itself, and no end lies between the ends.
            out.pair(cells[0], cells[1], (_, _) -> false);
        } else {
            out.automaton(Neighbourhood.distinct(endsFirst), new Bounded());
        }
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.REVERSAL;
    }

    @Override
    public Stream<int[]> equivalentOrders(int[] cells) {
        return CellOrders.ofLine(cells);
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        CircledEnds.draw(rule, FILL, RIM, out, path -> out.add(Depth.LINE, new Mark.Polyline(path, LINE)));
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords("between line", "has only digits between those in its circles");
    }

    @Override
    public String explanation(Layout layout) {
        return "Between line: each digit on it is greater than the digit in one circle, and less than that in the other.";
    }
}
