package dev.ninefold.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CheckerTest {
    private final Solver solver = new Solver();

    static Stream<Layout> layouts() {
        return Stream.of(
                Layout.classic(),
                Layouts.of(4),
                Layouts.of(6, Variant.X),
                Layouts.jigsaw(Layouts.REGIONS),
                Layouts.of(8));
    }

    private static List<Integer> cells(Grid grid, IntPredicate wanted) {
        return IntStream.range(0, grid.layout().cellCount())
                .filter(wanted)
                .boxed()
                .toList();
    }

    private static Grid only(Grid grid, List<Integer> cells) {
        Grid kept = grid;
        for (int cell : cells(grid, cell -> !cells.contains(cell))) {
            kept = kept.with(cell, 0);
        }
        return kept;
    }

    private Status status(Grid grid) {
        return solver.solve(grid).status();
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void everyClaimHoldsAndNothingListedIsIdle(Layout layout) {
        Random random = new Random(6);
        Set<Status> seen = EnumSet.noneOf(Status.class);
        for (int i = 0; i < 60; i++) {
            Grid puzzle = RandomGrids.anyStatus(layout, random);
            Diagnosis diagnosis = new Checker().check(puzzle);
            assertThat(diagnosis.status()).isEqualTo(status(puzzle));
            assertHolds(puzzle, diagnosis, true);
            seen.add(diagnosis.status());
        }
        assertThat(seen).hasSize(4);
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void aSmallBudgetBluntsADiagnosisButNeverMakesItFalse(Layout layout) {
        Random random = new Random(7);
        for (int i = 0; i < 40; i++) {
            Grid puzzle = RandomGrids.anyStatus(layout, random);
            assertHolds(puzzle, new Checker(Budget.of(i)).check(puzzle), false);
        }
    }

    private void assertHolds(Grid puzzle, Diagnosis diagnosis, boolean sharp) {
        switch (diagnosis) {
            case Diagnosis.Proper(List<Integer> spare, boolean complete) -> {
                List<Integer> truth =
                        cells(puzzle, cell -> puzzle.digit(cell) != 0 && status(puzzle.with(cell, 0)) == Status.UNIQUE);
                assertThat(spare).isSubsetOf(truth);
                assertThat(!complete || spare.equals(truth)).isTrue();
                assertThat(complete || !sharp).isTrue();
            }
            case Diagnosis.Unsolvable(List<Integer> givens, List<Integer> suspects, var _, var _) -> {
                Grid core = only(puzzle, givens);
                assertThat(status(core)).isEqualTo(Status.NONE);
                List<Integer> truth = cells(puzzle, cell -> status(puzzle.with(cell, 0)) != Status.NONE);
                assertThat(suspects).isSubsetOf(truth);
                if (sharp) {
                    assertThat(suspects).hasSameSizeAs(truth);
                    assertThat(givens).allMatch(cell -> status(core.with(cell, 0)) != Status.NONE);
                }
            }
            case Diagnosis.Ambiguous ambiguous -> assertAmbiguous(puzzle, ambiguous, sharp);
            case Diagnosis.Clashing clashing -> assertThat(clashing.clashes()).isNotEmpty();
            case Diagnosis.Undecided _ -> assertThat(sharp).isFalse();
        }
    }

    private void assertAmbiguous(Grid puzzle, Diagnosis.Ambiguous ambiguous, boolean sharp) {
        List<Grid> all = new ArrayList<>();
        assertThat(solver.enumerate(puzzle, 1_000_000, all::add).exact()).isTrue();
        Grid first = all.getFirst();
        List<Integer> truth =
                cells(puzzle, cell -> all.stream().anyMatch(other -> other.digit(cell) != first.digit(cell)));
        assertThat(ambiguous.cells()).isNotEmpty().isSubsetOf(truth);
        assertThat(!ambiguous.complete() || ambiguous.cells().equals(truth)).isTrue();
        assertThat(ambiguous.swaps())
                .isNotEmpty()
                .allMatch(swap -> all.stream()
                        .anyMatch(other -> cells(puzzle, cell -> other.digit(cell) != first.digit(cell))
                                .equals(swap.cells())));
        Grid mended = ambiguous.mended();
        assertThat(only(mended, cells(puzzle, cell -> puzzle.digit(cell) != 0)).digits())
                .isEqualTo(puzzle.digits());
        assertThat(status(mended)).isEqualTo(Status.UNIQUE);
        if (sharp) {
            assertThat(ambiguous.complete()).isTrue();
            assertThat(cells(puzzle, cell -> mended.digit(cell) != puzzle.digit(cell)))
                    .allMatch(cell -> status(mended.with(cell, 0)) == Status.MULTIPLE);
        }
    }

    @Test
    void aDigitWithNoPlaceIsBlamedOnTheFewGivensThatShutItOut() {
        // The 1s of r2c4, r3c7, r4c2 and r7c3 leave the first box only r1c1, which is taken.
        String core =
                "2........" + "...1....." + "......1.." + ".1......." + ".".repeat(18) + "..1......" + ".".repeat(18);
        Grid puzzle = Grid.parse(core.substring(0, 36) + "4.5.6.7.8" + "6.7.8.9.4" + core.substring(54));
        assertThat(((Diagnosis.Unsolvable) new Checker().check(puzzle)).contradiction())
                .hasSizeLessThanOrEqualTo(5);
    }

    @Test
    void marksArePartOfThePuzzle() {
        int[] marks = new int[81];
        Arrays.fill(marks, 511);
        marks[0] = 511 & ~(1 << 4);
        for (String cells : List.of(Samples.PUZZLE, Samples.AMBIGUOUS)) {
            Grid puzzle = Grid.parse(cells).withMarks(marks);
            assertHolds(puzzle, new Checker().check(puzzle), true);
        }
        marks[0] = 0;
        assertThat(new Checker().check(Grid.parse(Samples.PUZZLE).withMarks(marks)))
                .isEqualTo(new Diagnosis.Unsolvable(List.of(), List.of(), List.of(), List.of()));
    }

    static Stream<Layout> largeLayouts() {
        return Stream.of(Layout.classic(), Layouts.of(12), Layouts.of(9, Variant.SAMURAI));
    }

    @ParameterizedTest
    @MethodSource("largeLayouts")
    void evenAnEmptyGridIsMended(Layout layout) {
        Diagnosis.Ambiguous ambiguous = (Diagnosis.Ambiguous) new Checker().check(Grid.empty(layout));
        assertThat(ambiguous.cells()).hasSize(layout.cellCount());
        assertThat(status(ambiguous.mended())).isEqualTo(Status.UNIQUE);
        assertThat(ambiguous.mended().clues()).isLessThan(layout.cellCount() / 2);
    }

    @Test
    void cancellingStopsTheExplanationToo() {
        AtomicInteger looks = new AtomicInteger();
        Checker checker = new Checker(new Budget(1_000_000, () -> looks.incrementAndGet() > 1000));
        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> checker.check(Grid.empty(Layout.classic())));
    }
}
