package dev.ninefold.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.generate.Minimizer.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MinimizerTest {
    @Test
    void keepsTheSolutionAndOnlyGivensThatAreNeeded() {
        Solver solver = new Solver();
        for (Layout layout : List.of(Layout.classic(), Layouts.of(6, Variant.X), Layouts.jigsaw(Layouts.REGIONS))) {
            Grid solution = RandomGrids.solution(layout, new Random(1));
            Grid minimal = new Minimizer().minimize(solution).minimal().orElseThrow();
            assertThat(solver.solve(minimal)).isEqualTo(new Outcome(Status.UNIQUE, Optional.of(solution)));
            for (int cell = 0; cell < layout.cellCount(); cell++) {
                if (minimal.digit(cell) != 0) {
                    assertThat(solver.solve(minimal.with(cell, 0)).status()).isEqualTo(Status.MULTIPLE);
                }
            }
            assertThat(new Minimizer().minimize(minimal).minimal()).contains(minimal);
        }
    }

    @Test
    void marksCountAsPartOfThePuzzle() {
        Grid solution = RandomGrids.solution(Layout.classic(), new Random(2));
        int[] marks = new int[81];
        Arrays.setAll(marks, solution::allowed);
        Grid puzzle = Grid.empty(Layout.classic()).with(5, solution.digit(5)).withMarks(marks);
        assertThat(new Minimizer().minimize(puzzle).minimal()).contains(puzzle.with(5, 0));
    }

    @Test
    void anImproperPuzzleGetsItsStatusAndNoResult() {
        Grid empty = Grid.empty(Layout.classic());
        assertThat(new Minimizer().minimize(empty)).isEqualTo(new Result(Status.MULTIPLE, Optional.empty()));
        assertThat(new Minimizer().minimize(empty.with(0, 1).with(1, 1)))
                .isEqualTo(new Result(Status.INVALID, Optional.empty()));
    }

    @Test
    void aPuzzleNotProvedMinimalIsNotReturned() {
        Grid solution = RandomGrids.solution(Layouts.of(12), new Random(3));
        assertThat(new Minimizer(Budget.of(0)).minimize(solution))
                .isEqualTo(new Result(Status.LIMIT, Optional.empty()));
    }
}
