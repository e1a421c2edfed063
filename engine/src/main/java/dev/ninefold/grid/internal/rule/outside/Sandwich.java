package dev.ninefold.grid.internal.rule.outside;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.CellOrders;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.grid.internal.rule.argument.Narrowing;
import dev.ninefold.grid.internal.rule.argument.NumberWords;
import dev.ninefold.internal.DigitMasks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The digits between the lowest and the highest digit add up to the value. */
public record Sandwich() implements OutsideClue {
    /** Between the two, a state is {@code (sum so far << 1 | opened by the highest) + INSIDE}. */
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
            int sofar = (state - INSIDE) >> 1;
            if (crust) {
                return high != (state & 1) && sofar == sum ? AFTER : REJECT;
            }
            return sofar + digit > sum ? REJECT : state + (digit << 1);
        }

        @Override
        public Optional<List<int[]>> cases(int most) {
            int crusts = keyDigits();
            int others = ((1 << size) - 1) & ~crusts;
            List<int[]> cases = new ArrayList<>();
            for (int length = 0; length <= size - 2 && cases.size() <= most; length++) {
                for (int filling : DigitMasks.combinations(others, length, sum, most)) {
                    for (int first = 0; first + length + 1 < size; first++) {
                        int[] masks = new int[size];
                        Arrays.fill(masks, others & ~filling);
                        Arrays.fill(masks, first, first + length + 2, crusts);
                        Arrays.fill(masks, first + 1, first + length + 1, filling);
                        cases.add(masks);
                    }
                }
            }
            return cases.size() > most ? Optional.empty() : Optional.of(cases);
        }

        @Override
        public boolean accepts(int state) {
            return state == AFTER;
        }

        @Override
        public int keyDigits() {
            return 1 | 1 << (size - 1);
        }
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.automaton(cells, new Filling(layout.size(), OutsideClue.clue(rule, layout)));
    }

    @Override
    public Stream<int[]> equivalentOrders(int[] cells) {
        return CellOrders.ofLine(cells);
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        OutsideClue.draw(rule, out, _ -> List.of());
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "sandwich", "has a sum of " + rule.values().getFirst() + " between its lowest and its highest digit");
    }

    @Override
    public Sentence argue(Rule rule, Narrowing narrowing) {
        int size = narrowing.layout().size();
        int fillings = narrowing.layout().allDigits() & ~(1 | 1 << (size - 1));
        List<Sentence> lengths = IntStream.rangeClosed(1, size - 2)
                .filter(length ->
                        DigitMasks.combinations(fillings, length, rule.values().getFirst(), 0).length > 0)
                .mapToObj(NumberWords::count)
                .toList();
        return narrowing.because(
                lengths.isEmpty()
                        ? format("Those two stand side by side")
                        : format(
                                rule.values().getFirst() <= 4 ? "That takes {} cell" : "That takes {} cells",
                                list(lengths, "or")));
    }

    @Override
    public String explanation(Layout layout) {
        return "Sandwich: a number outside the grid is the sum of the digits between the 1 and the " + layout.size()
                + " of its row or column.";
    }
}
