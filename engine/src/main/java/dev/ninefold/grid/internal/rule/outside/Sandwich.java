package dev.ninefold.grid.internal.rule.outside;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.internal.DigitMasks;
import java.util.List;

/** The digits between the lowest and the highest digit add up to the value. */
public record Sandwich() implements OutsideClue {
    /**
     * Between the two, a state is {@code (filling << 1 | opened by the highest) + INSIDE}. The filling is a mask of its
     * digits so far, which keeps them apart; on a large grid, where those masks are too many, it is their sum.
     */
    private record Filling(int size, int sum) implements Automaton {
        private static final int BEFORE = 0;
        private static final int AFTER = 1;
        private static final int INSIDE = 2;

        @Override
        public int next(int state, int digit) {
            boolean crust = digit == 1 || digit == size;
            int high = digit == size ? 1 : 0;
            if (state < INSIDE) {
                return !crust ? state : state == BEFORE ? INSIDE + high : REJECT;
            }
            int filling = (state - INSIDE) >> 1;
            boolean asMask = size <= 9;
            int sofar = asMask ? DigitMasks.sum(filling) : filling;
            if (crust) {
                return high != (state & 1) && sofar == sum ? AFTER : REJECT;
            }
            if (sofar + digit > sum || (asMask && (filling >> (digit - 1) & 1) != 0)) {
                return REJECT;
            }
            return state + (asMask ? 1 << digit : digit << 1);
        }

        @Override
        public boolean accepts(int state) {
            return state == AFTER;
        }
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.automaton(cells, new Filling(layout.size(), OutsideClue.clue(rule, layout)));
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        OutsideClue.draw(rule, out, _ -> List.of());
    }

    @Override
    public String explanation(Layout layout) {
        return "Sandwich: a number outside the grid is the sum of the digits between the 1 and the " + layout.size()
                + " of its row or column.";
    }
}
