package dev.ninefold.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.symmetry.Shuffle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the sums of a puzzle imply together is seen at once, with no long search. */
class ImpliedSumsTest {
    private static final Solver BRIEF = new Solver(Budget.of(100));

    /** Upright cages of two cells with the sums of a solution, and cages of one in the last row of an odd size. */
    private static List<Rule> dominoes(Grid solution) {
        Layout layout = solution.layout();
        List<Rule> cages = new ArrayList<>();
        for (int cell = 0; cell < layout.cellCount(); cell++) {
            Place top = layout.place(cell);
            if (top.row() % 2 == 0) {
                int below = layout.cellAt(0, top.row() + 1, top.column());
                cages.add(new Rule(
                        "cage",
                        below < 0 ? List.of(top) : List.of(top, layout.place(below)),
                        List.of(solution.digit(cell) + (below < 0 ? 0 : solution.digit(below)))));
            }
        }
        return cages;
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 16, 25})
    void oneWrongSumInAKillerHasNoSolution(int size) {
        Layout plain = Layout.of(Shape.of(Box.ofSize(size)));
        List<Grid> full = new ArrayList<>();
        new Solver().enumerate(Grid.empty(plain), 1, full::add);
        List<Rule> cages = dominoes(Shuffle.of(full.getFirst(), 1, 1));
        Rule middling = cages.stream()
                .min(Comparator.comparingInt(cage -> Math.abs(cage.values().getFirst() - size)))
                .orElseThrow();
        cages.set(
                cages.indexOf(middling),
                new Rule("cage", middling.cells(), List.of(middling.values().getFirst() + 1)));

        assertThat(BRIEF.solve(Grid.empty(plain.withRules(cages))).status()).isEqualTo(Status.NONE);
    }

    @Test
    void diagonalsThatCompeteForLowDigitsHaveNoSolution() {
        // Either could be met alone, but they put five cells into three boxes, which need 45, and two more elsewhere.
        Layout layout = Layout.classic()
                .withRules(Rule.parseAll("little-killer:21:r1c1,r2c2,r3c3,r4c4,r5c5,r6c6,r7c7,r8c8,r9c9;"
                        + "little-killer:24:r1c2,r2c3,r3c4,r4c5,r5c6,r6c7,r7c8,r8c9"));

        assertThat(BRIEF.solve(Grid.empty(layout)).status()).isEqualTo(Status.NONE);
    }
}
