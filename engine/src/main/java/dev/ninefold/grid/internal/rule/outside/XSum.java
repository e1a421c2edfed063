package dev.ninefold.grid.internal.rule.outside;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.internal.DigitMasks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The first digit says how many digits, itself included, add up to the value. */
public record XSum() implements OutsideClue {
    /** After the first digit, a state is {@code sum so far << 5 | digits to come}. */
    private record Prefix(int size, int sum) implements Automaton {
        private static final int DONE = 1 << 5;

        @Override
        public int next(int state, int digit) {
            if (state == DONE) {
                return DONE;
            }
            int sofar = (state >> 5) + digit;
            int toCome = (state == 0 ? digit : state & 31) - 1;
            if (sum - sofar < toCome || sum - sofar > toCome * size) {
                return REJECT;
            }
            return toCome == 0 ? DONE : sofar << 5 | toCome;
        }

        @Override
        public Optional<List<int[]>> cases(int most) {
            List<int[]> cases = new ArrayList<>();
            for (int first = 1; first <= size && cases.size() <= most; first++) {
                int others = ((1 << size) - 1) & ~(1 << (first - 1));
                for (int counted : DigitMasks.combinations(others, first - 1, sum - first, most)) {
                    int[] masks = new int[size];
                    Arrays.fill(masks, others & ~counted);
                    Arrays.fill(masks, 1, first, counted);
                    masks[0] = 1 << (first - 1);
                    cases.add(masks);
                }
            }
            return cases.size() > most ? Optional.empty() : Optional.of(cases);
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
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "X-sum", "makes " + rule.values().getFirst() + " with as many digits as its first one says");
    }

    @Override
    public String explanation(Layout layout) {
        return "X-sum: a number outside the grid is the sum of the first X digits from that side, where X is the first of them.";
    }
}
