package dev.ninefold.textbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every solver promises, fast or textbook. */
class SolverContractTest {
    record Contestant(String name, BiFunction<Grid, Budget, Outcome> solver) {
        Outcome solve(Grid puzzle) {
            return solver.apply(puzzle, Budget.of(100_000_000));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Contestant> solvers() {
        Solver.startLanes();
        return Stream.concat(
                Stream.of(
                        new Contestant("fast", (puzzle, budget) -> new Solver(budget).solve(puzzle)),
                        new Contestant(
                                "lanes",
                                (puzzle, budget) -> new Solver(budget)
                                        .solveEach(Collections.nCopies(32, puzzle))
                                        .getLast())),
                Arrays.stream(Strategy.values())
                        .map(strategy -> new Contestant(
                                strategy.toString(),
                                (puzzle, budget) -> new TextbookSolver(strategy, budget)
                                        .solve(puzzle)
                                        .outcome())));
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void eachKindOfPuzzleGetsItsStatus(Contestant solver) {
        assertThat(solver.solve(Grid.parse(Samples.PUZZLE)))
                .isEqualTo(new Outcome(Status.UNIQUE, Optional.of(Grid.parse(Samples.SOLUTION))));
        assertThat(solver.solve(Grid.parse(Samples.SOLUTION)).status()).isEqualTo(Status.UNIQUE);
        assertThat(solver.solve(Grid.parse(Samples.CLASHING))).isEqualTo(new Outcome(Status.INVALID, Optional.empty()));
        assertThat(solver.solve(Grid.parse(Samples.UNSOLVABLE))).isEqualTo(new Outcome(Status.NONE, Optional.empty()));
        assertSolved(solver, Grid.parse(Samples.AMBIGUOUS), Status.MULTIPLE);
        assertSolved(solver, Grid.empty(Layout.classic()), Status.MULTIPLE);
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void everyLayoutIsSolvedAndMarksAreRespected(Contestant solver) {
        Random random = new Random(9);
        List<Status> seen = new ArrayList<>();
        for (Layout layout :
                List.of(Layouts.of(4), Layouts.of(6), Layouts.of(6, Variant.X), Layouts.jigsaw(Layouts.REGIONS))) {
            for (int i = 0; i < 12; i++) {
                int[] marks = new int[layout.cellCount()];
                Arrays.setAll(marks, _ -> random.nextInt(20) == 0 ? random.nextInt() : -1);
                Grid plain = RandomGrids.anyStatus(layout, random);
                Grid puzzle = i % 2 == 0 ? plain : plain.withMarks(marks);
                seen.add(new Solver().solve(puzzle).status());
                assertSolved(solver, puzzle, seen.getLast());
            }
        }
        assertThat(seen).contains(Status.UNIQUE, Status.MULTIPLE, Status.NONE, Status.INVALID);
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void theLargestBoardsFitTheStack(Contestant solver) {
        for (Layout layout : List.of(Layouts.of(25), Layouts.of(9, Variant.SAMURAI))) {
            Grid solution = new Solver().solve(Grid.empty(layout)).solution().orElseThrow();
            int[] marks = new int[layout.cellCount()];
            Arrays.setAll(marks, solution::allowed);
            assertThat(solver.solve(Grid.empty(layout).withMarks(marks)).solution())
                    .contains(solution);
        }
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void aSpentBudgetIsALimitAndCancellingThrows(Contestant solver) {
        Grid empty = Grid.empty(Layout.classic());
        assertThat(solver.solver.apply(empty, Budget.of(5))).isEqualTo(new Outcome(Status.LIMIT, Optional.empty()));
        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> solver.solver.apply(empty, new Budget(Long.MAX_VALUE, () -> true)));
    }

    private static void assertSolved(Contestant solver, Grid puzzle, Status status) {
        Outcome outcome = solver.solve(puzzle);
        assertThat(outcome.status()).as("%s", puzzle).isEqualTo(status);
        assertThat(outcome).isEqualTo(solver.solve(puzzle));
        assertThat(outcome.solution().isPresent()).isEqualTo(status == Status.UNIQUE || status == Status.MULTIPLE);
        outcome.solution().ifPresent(solution -> {
            assertThat(solution.clashes()).isEmpty();
            for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
                assertThat(solution.digit(cell)).isPositive();
                assertThat(puzzle.allowed(cell) & solution.allowed(cell)).isNotZero();
            }
        });
    }
}
