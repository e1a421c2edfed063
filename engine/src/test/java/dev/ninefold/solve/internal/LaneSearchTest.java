package dev.ninefold.solve.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.classic.ClassicBatch;
import dev.ninefold.solve.internal.classic.GridPuzzles;
import dev.ninefold.solve.internal.dig.Dig;
import dev.ninefold.solve.internal.dig.Digger;
import dev.ninefold.solve.internal.dig.RandomFill;
import dev.ninefold.symmetry.Symmetry;
import dev.ninefold.testing.SharedData;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("everyWidth")
record LaneSearchTest(LaneSweep sweep) {
    /** The width is a constant of the class, so each width needs its own copy of the class. */
    static List<LaneSweep> everyWidth() throws Exception {
        List<LaneSweep> sweeps = new ArrayList<>();
        for (int bits : new int[] {128, 256, 512}) {
            System.setProperty("ninefold.vector.bits", String.valueOf(bits));
            try (InputStream code = LaneSweep.class.getResourceAsStream("VectorSweep.class")) {
                Class<?> copy = MethodHandles.lookup()
                        .defineHiddenClass(code.readAllBytes(), true)
                        .lookupClass();
                sweeps.add((LaneSweep) copy.getDeclaredConstructor().newInstance());
                assertThat(sweeps.getLast().width()).isEqualTo(bits / 32);
            } finally {
                System.clearProperty("ninefold.vector.bits");
            }
        }
        return sweeps;
    }

    @Test
    void givesTheScalarAnswerAndGivesUpExactlyWhereItRunsOutOfBudget() {
        for (int steps : new int[] {0, 1, 2, 10, 1000}) {
            assertMatchesScalar(ClassicCases.MIXED, steps);
        }
    }

    @Test
    void digsLeaveWhatTheScalarAndTheGeneralSearchLeave() {
        Digger digger = new Digger(Cancellation.NEVER);
        List<Dig> inLanes = digs();
        List<Dig> scalar = digs();
        List<Dig> general = digs();
        digger.digInLanes(inLanes, sweep);
        scalar.forEach(digger::dig);
        general.forEach(digger::digAnyLayout);
        List<Grid> expected = general.stream().map(Dig::puzzle).toList();
        assertThat(expected).allMatch(puzzle -> puzzle.clues() < 40);
        assertThat(inLanes.stream().map(Dig::puzzle)).isEqualTo(expected);
        assertThat(scalar.stream().map(Dig::puzzle)).isEqualTo(expected);
    }

    private static List<Dig> digs() {
        List<Dig> digs = new ArrayList<>();
        for (int i = 0; i < LaneSweep.LANES + 8; i++) {
            Grid solution = RandomFill.classic(new SeededRandom(1, i));
            List<int[]> groups = (i % 2 == 0 ? Symmetry.NONE : Symmetry.ROTATE180).orbits(solution.layout());
            Collections.shuffle(groups, new Random(i));
            digs.add(new Dig(solution, solution, groups.toArray(int[][]::new), i % 3 * 15, Long.MAX_VALUE));
        }
        return digs;
    }

    @Test
    void aBatchOfAnySizeIsSolved() {
        for (int size : new int[] {0, 1, 5, LaneSweep.LANES - 1, LaneSweep.LANES, LaneSweep.LANES + 1}) {
            assertMatchesScalar(ClassicCases.MIXED.subList(size, 2 * size), 1000);
        }
    }

    @Test
    void takesAsManyGuessesAsTheScalarSearchOnHardPuzzles() {
        assertMatchesScalar(
                SharedData.lines("speed/hardest-11plus.txt").stream()
                        .limit(64)
                        .map(Grid::parse)
                        .toList(),
                70);
    }

    @Test
    void agreesOnPublishedAwkwardPuzzles() {
        assertMatchesScalar(
                Stream.concat(
                                SharedData.lines("awkward.csv").stream().skip(1),
                                SharedData.lines("speed/solution-counts.txt").stream())
                        .map(line -> Grid.parse(line.substring(0, 81)))
                        .toList(),
                300);
    }

    @Test
    void leavesAHopelessSearchToTheScalarPath() {
        Random random = new Random(3);
        List<Grid> hopeless = Stream.generate(() -> ClassicCases.pigeonhole(4, random))
                .limit(4)
                .toList();
        assertThat(run(hopeless, Budget.of(Long.MAX_VALUE))).containsNull();
    }

    @Test
    void stopsInTheMiddleOfABatchWhenCancelled() {
        AtomicInteger polls = new AtomicInteger();
        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> run(ClassicCases.MIXED, new Budget(1000, () -> polls.incrementAndGet() > 50)));
    }

    private void assertMatchesScalar(List<Grid> puzzles, int steps) {
        Solver scalar = new Solver(Budget.of(steps));
        assertThat(run(puzzles, Budget.of(steps)))
                .as("with %d steps", steps)
                .containsExactly(puzzles.stream()
                        .map(scalar::solve)
                        .map(outcome -> outcome.status() == Status.LIMIT ? null : outcome)
                        .toArray(Outcome[]::new));
    }

    private Outcome[] run(List<Grid> puzzles, Budget budget) {
        Outcome[] outcomes = new Outcome[puzzles.size()];
        GridPuzzles batch = new GridPuzzles(puzzles);
        Status[] statuses = new ClassicBatch(batch, budget).solveInLanes(0, sweep);
        Arrays.setAll(outcomes, i -> statuses[i] == null ? null : batch.outcome(i, statuses[i]));
        return outcomes;
    }
}
