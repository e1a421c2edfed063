package dev.ninefold.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.SharedData;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final Grid EMPTY = Grid.empty(Layout.classic());
    private static final Layout SMALL = Layouts.of(6);

    private static List<Grid> puzzles(int count) {
        Random random = new Random(4);
        return Stream.generate(() -> RandomGrids.anyStatus(Layout.classic(), random))
                .limit(count)
                .toList();
    }

    @Test
    void aBatchGivesTheAnswersOfItsPuzzlesOneByOne() {
        Solver.startLanes();
        List<Grid> batch = new ArrayList<>(puzzles(200));
        batch.add(0, Grid.empty(SMALL));
        batch.add(100, RandomGrids.proper(SMALL, new Random(5)));
        List<Status> seen = new ArrayList<>();
        for (long steps : new long[] {0, 1, 10, 1000, Solver.DEFAULT_MAX_STEPS}) {
            Solver solver = new Solver(Budget.of(steps));
            List<Outcome> expected = batch.stream().map(solver::solve).toList();
            assertThat(solver.solveEach(batch)).isEqualTo(expected);
            assertThat(solver.solveEach(batch.reversed())).isEqualTo(expected.reversed());
            expected.forEach(outcome -> seen.add(outcome.status()));
        }
        assertThat(seen).contains(Status.values());
    }

    @Test
    void solvingCountingAndEnumeratingTellOneStory() {
        Solver solver = new Solver();
        for (Grid puzzle : puzzles(100)) {
            Outcome outcome = solver.solve(puzzle);
            List<Grid> all = new ArrayList<>();
            Count count = solver.enumerate(puzzle, Long.MAX_VALUE, all::add);
            assertThat(count).isEqualTo(new Count(outcome.status(), all.size(), true));
            assertThat(solver.count(puzzle, 1).status()).isEqualTo(outcome.status());
            assertThat(all.stream().findFirst()).isEqualTo(outcome.solution());
        }
    }

    @Test
    void anActionMayUseTheSolverThatCalledIt() {
        Solver solver = new Solver();
        List<Grid> expected = new ArrayList<>();
        solver.enumerate(EMPTY, 20, expected::add);
        List<Grid> found = new ArrayList<>();
        solver.enumerate(
                EMPTY,
                20,
                solution -> found.add(solver.solve(solution).solution().orElseThrow()));
        assertThat(found).hasSize(20).isEqualTo(expected);
    }

    @Test
    void anEndlessCountCanBeCancelled() {
        AtomicInteger polls = new AtomicInteger();
        Solver solver = new Solver(new Budget(Long.MAX_VALUE, () -> polls.incrementAndGet() > 1000));
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> solver.count(EMPTY, Long.MAX_VALUE));
    }

    @Test
    void awkwardPuzzlesTakeFewGuesses() {
        Solver solver = new Solver(Budget.of(10_000));
        for (String[] row : SharedData.rows("awkward.csv")) {
            Count count = solver.count(Grid.parse(row[0]), 100);
            assertThat(count.status()).as(row[0]).hasToString(row[1]);
            if (!row[2].isEmpty()) {
                assertThat(count.solutions()).as(row[0]).isEqualTo(Long.parseLong(row[2]));
            }
        }
    }

    @Test
    void publishedCountsAndSolutionsAreMatched() {
        Solver solver = new Solver();
        for (String line : SharedData.lines("speed/solution-counts.txt")) {
            String[] fields = line.split(":");
            Grid puzzle = Grid.parse(fields[0]);
            assertThat(solver.count(puzzle, Long.MAX_VALUE).solutions())
                    .as(line)
                    .isEqualTo(Long.parseLong(fields[1]));
            if (fields[1].equals("1")) {
                assertThat(solver.solve(puzzle).solution()).contains(Grid.parse(fields[2]));
            }
        }
    }

    @Test
    void puzzlesInAnArrayGetTheOutcomesOfGrids() {
        Random random = new Random(19);
        List<Grid> grids = Stream.generate(
                        () -> RandomGrids.anyStatus(Layout.classic(), random).withoutMarks())
                .limit(200)
                .toList();
        byte[] puzzles = new byte[81 * grids.size()];
        IntStream.range(0, grids.size()).forEach(i -> grids.get(i).copyTo(puzzles, 81 * i));
        byte[] solutions = new byte[puzzles.length];
        Solver limited = new Solver(Budget.of(3));
        Status[] statuses = limited.solveClassic(puzzles, solutions);
        assertThat(statuses).contains(Status.values());
        for (int i = 0; i < grids.size(); i++) {
            Outcome outcome = limited.solve(grids.get(i));
            assertThat(statuses[i]).isEqualTo(outcome.status());
            if (outcome.solution().isPresent()) {
                assertThat(outcome.solution()).hasValue(Grid.of(Layout.classic(), solutions, 81 * i));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(bytes = {10, 12, 16, 127, -1, -128})
    void aByteThatIsNoDigitIsRefusedInAnyCell(byte value) {
        for (int cell = 0; cell < 81; cell++) {
            byte[] puzzle = new byte[81];
            puzzle[cell] = value;
            assertThatIllegalArgumentException().isThrownBy(() -> new Solver().solveClassic(puzzle, new byte[81]));
            assertThatIllegalArgumentException().isThrownBy(() -> Grid.of(Layout.classic(), puzzle));
        }
    }
}
