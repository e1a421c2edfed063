package dev.ninefold.logic.internal.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.testing.RandomGrids;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DigitTemplatesTest {

    @Test
    void aDigitFitsOnlyIfEachOfItsCandidatesIsOnATemplate() {
        Random random = new Random(5);
        Set<Boolean> answers = new HashSet<>();
        for (Layout layout : List.of(Layout.classic(), Layout.of(Shape.of(Box.CLASSIC, Variant.X)))) {
            for (int round = 0; round < 15; round++) {
                CandidateState state =
                        new CandidateState(LayoutTables.of(layout), RandomGrids.proper(layout, random), true);
                // The second look is at a position that has changed.
                for (int look = 0; look < 2; look++, state.placeEverySingle()) {
                    for (int digit = 0; digit < 9; digit++) {
                        boolean fits = state.fitsTemplates(digit);
                        // It may give up on an open position, but must never claim too much.
                        assertThat(fits ? onNoTemplate(state, digit) : Set.of()).isEmpty();
                        answers.add(fits && state.blanks() > 0);
                    }
                }
            }
        }
        assertThat(answers).hasSize(2);
    }

    private static Set<Integer> onNoTemplate(CandidateState state, int digit) {
        Set<Integer> left = new HashSet<>();
        IntStream.range(0, 81)
                .filter(cell -> (state.possible(cell) >> digit & 1) != 0)
                .forEach(left::add);
        cover(state.tables.layout(), List.copyOf(left), List.of(), left);
        return left;
    }

    /** Takes a cell of each row in turn. */
    private static void cover(Layout layout, List<Integer> cells, List<Integer> taken, Set<Integer> left) {
        if (taken.size() == 9
                && layout.houses().stream()
                        .allMatch(house -> IntStream.of(house.cells()).anyMatch(taken::contains))) {
            taken.forEach(left::remove);
        }
        for (int cell : cells) {
            if (cell / 9 == taken.size() && taken.stream().noneMatch(other -> layout.sees(cell, other))) {
                cover(
                        layout,
                        cells,
                        Stream.concat(taken.stream(), Stream.of(cell)).toList(),
                        left);
            }
        }
    }
}
