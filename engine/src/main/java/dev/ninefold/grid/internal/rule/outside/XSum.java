package dev.ninefold.grid.internal.rule.outside;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.internal.DigitMasks;
import java.util.List;

/** The first digit says how many digits, itself included, add up to the value. */
public record XSum() implements OutsideClue {
    /**
     * After the first digit, a state is {@code sofar << 5 | digits to come}. As in a {@link Sandwich}, a small grid keeps
     * the digits so far as a mask, and a large one only their sum.
     */
    private record Prefix(int size, int sum) implements Automaton {
        private static final int DONE = 1 << 5;

        @Override
        public int next(int state, int digit) {
            if (state == DONE) {
                return DONE;
            }
            boolean asMask = size <= 9;
            int before = state >> 5;
            int after = asMask ? before | 1 << (digit - 1) : before + digit;
            int toCome = (state == 0 ? digit : state & 31) - 1;
            int lacking = sum - (asMask ? DigitMasks.sum(after) : after);
            if (after == before || lacking < toCome || lacking > toCome * size) {
                return REJECT;
            }
            return toCome == 0 ? DONE : after << 5 | toCome;
        }

        @Override
        public boolean accepts(int state) {
            return state == DONE;
        }
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.automaton(cells, new Prefix(layout.size(), OutsideClue.clue(rule, layout)));
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        OutsideClue.draw(rule, out, centre -> List.of(new Mark.Circle(centre, 0.35, null, Pens.RIM)));
    }

    @Override
    public String explanation(Layout layout) {
        return "X-sum: a number outside the grid is the sum of the first X digits from that side, where X is the first of them.";
    }
}
