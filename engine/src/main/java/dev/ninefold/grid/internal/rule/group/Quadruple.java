package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.CellOrders;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.grid.internal.rule.ValueUse;
import dev.ninefold.internal.DigitMasks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each digit of the value stands in one of the four cells, and in two if it is listed twice. */
public record Quadruple() implements RuleDefinition {
    private static final double RADIUS = 0.27;

    /** A state has a bit for each entry of the list that has been found. */
    private record Finding(List<Integer> digits) implements Automaton {
        @Override
        public int next(int state, int digit) {
            for (int i = 0; i < digits.size(); i++) {
                if (digits.get(i) == digit && (state >> i & 1) == 0) {
                    return state | 1 << i;
                }
            }
            return state;
        }

        @Override
        public boolean accepts(int state) {
            return Integer.bitCount(state) == digits.size();
        }

        @Override
        public int requiredDigits() {
            return DigitMasks.of(digits);
        }

        @Override
        public int keyDigits() {
            return requiredDigits();
        }
    }

    @Override
    public CellPattern pattern() {
        return CellPattern.SQUARE;
    }

    @Override
    public ValueUse valueUse() {
        return ValueUse.DIGITS;
    }

    /** Where no digit has two figures, 345 stands for 3, 4 and 5. */
    @Override
    public Rule normalized(Rule rule, int size) {
        List<Integer> digits = rule.values();
        if (size <= 9 && digits.size() == 1) {
            digits = digits.getFirst()
                    .toString()
                    .chars()
                    .mapToObj(figure -> figure - '0')
                    .toList();
            valueUse().check(digits);
        }
        for (int digit : digits) {
            CellPattern.require(digit >= 1 && digit <= size, digit + " is not a digit from 1 to " + size);
        }
        return new Rule(rule.name(), rule.cells(), digits);
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.automaton(cells, new Finding(rule.values()));
    }

    @Override
    public Stream<int[]> equivalentOrders(int[] cells) {
        return CellOrders.all(cells);
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        Place first = rule.cells().getFirst();
        Place opposite = rule.cells().stream()
                .filter(cell -> cell.row() != first.row() && cell.column() != first.column())
                .findFirst()
                .orElseThrow();
        List<String> digits = rule.values().stream().map(out::symbol).toList();
        out.sign(first, opposite, 2 * RADIUS, centre -> {
            List<Mark> marks = new ArrayList<>(List.of(new Mark.Circle(centre, RADIUS, Ink.WHITE, Pens.RIM)));
            for (int i = 0; i < digits.size(); i++) {
                boolean alone = i % 2 == 0 && i == digits.size() - 1;
                double right = alone ? 0 : i % 2 == 0 ? -0.085 : 0.085;
                double down = digits.size() <= 2 ? 0 : i < 2 ? -0.1 : 0.1;
                marks.add(new Mark.Label(digits.get(i), centre.plus(right, down), 0.22, Ink.BLACK));
            }
            return marks;
        });
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "quad",
                "has " + rule.values().stream().map(String::valueOf).collect(Collectors.joining(", "))
                        + " among its four cells");
    }

    @Override
    public String explanation(Layout layout) {
        return "Quad: each digit in the circle is in one of the four cells around it, or in two if it is listed twice.";
    }
}
