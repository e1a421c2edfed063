package dev.ninefold.solve.internal.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Count;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.Samples;
import dev.ninefold.testing.SharedData;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CountPlannerTest {
    private static final long ALL = Long.MAX_VALUE;
    private static final Budget AMPLE = Budget.of(ALL);

    /** Felgenhauer and Jarvis list 108,374,976 completions of this band, after they have divided by 72. */
    private static final Grid ONE_BAND = Grid.parse("123456789" + "456789123" + "789123456" + ".".repeat(54));

    private static long oneByOne(Grid puzzle, long limit) {
        return new Solver().enumerate(puzzle, limit, _ -> {}).solutions();
    }

    /** A grid with at least that many solutions, and not far more. Some have marks. */
    private static Grid loosened(Layout layout, long solutions, Random random) {
        Grid solution = RandomGrids.solution(layout, random);
        int[] marks = new int[layout.cellCount()];
        Arrays.setAll(marks, cell -> random.nextInt(4) == 0 ? random.nextInt() | solution.allowed(cell) : -1);
        boolean marked = random.nextBoolean();
        Grid puzzle = solution;
        while (new Solver().count(puzzle, solutions).exact()) {
            puzzle = puzzle.with(random.nextInt(layout.cellCount()), 0);
            puzzle = marked ? puzzle.withMarks(marks) : puzzle;
        }
        return puzzle;
    }

    @Test
    void bothMethodsAgreeWithEnumerationOnClassicGrids() {
        Random random = new Random(1);
        for (int i = 0; i < 24; i++) {
            Grid puzzle =
                    i < 8 ? RandomGrids.anyStatus(Layout.classic(), random) : loosened(Layout.classic(), 1000, random);
            Search.Tally expected = new Search.Tally(oneByOne(puzzle, ALL), false);
            assertThat(MemoizedCounter.count(puzzle, ALL, AMPLE))
                    .as("%s", puzzle)
                    .isEqualTo(expected);
            BandProductCounter product = BandProductCounter.of(puzzle);
            int parts = 1 + i;
            assertThat(IntStream.range(0, parts)
                            .mapToLong(part ->
                                    product.count(ALL, part, parts, AMPLE).solutions())
                            .sum())
                    .as("%s", puzzle)
                    .isEqualTo(expected.solutions());
        }
    }

    @Test
    void partsAddUpOnEveryLayout() {
        Random random = new Random(2);
        for (Layout layout : List.of(
                Layouts.of(6),
                Layouts.of(8),
                Layouts.of(9, Variant.X),
                Layouts.of(9, Variant.WINDOKU),
                Layouts.of(9, Variant.SAMURAI),
                Layouts.of(12))) {
            Grid puzzle = loosened(layout, 300, random);
            long expected = oneByOne(puzzle, ALL);
            for (int parts : new int[] {1, 2, 23}) {
                assertThat(IntStream.range(0, parts)
                                .mapToLong(part -> new CountPlanner(puzzle)
                                        .count(ALL, part, parts, AMPLE)
                                        .solutions())
                                .sum())
                        .as("%s in %d parts", layout, parts)
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void aSmallCountIsRightInAnyNumberOfParts() {
        Grid puzzle = Grid.empty(Layouts.of(4));
        assertThat(IntStream.range(0, 5)
                        .mapToLong(part ->
                                new Solver().countPart(puzzle, ALL, part, 5).solutions())
                        .sum())
                .isEqualTo(288);
    }

    @Test
    void publishedCountsAreReached() {
        Solver solver = new Solver();
        assertThat(solver.count(Grid.empty(Layouts.of(6)), ALL))
                .isEqualTo(new Count(Status.MULTIPLE, 28_200_960, true));
        assertThat(solver.count(ONE_BAND, ALL)).isEqualTo(new Count(Status.MULTIPLE, 72 * 108_374_976L, true));
    }

    @Test
    void limitsBudgetsAndCancellingStopABulkCount() {
        for (Grid puzzle : List.of(ONE_BAND, Grid.empty(Layouts.of(8)))) {
            assertThat(new Solver().count(puzzle, 123_456)).isEqualTo(new Count(Status.MULTIPLE, 123_456, false));
            assertThat(new Solver(Budget.of(20_000)).count(puzzle, ALL).status())
                    .isEqualTo(Status.LIMIT);
            AtomicInteger polls = new AtomicInteger();
            Budget cancelled = new Budget(ALL, () -> polls.incrementAndGet() > 100);
            assertThatExceptionOfType(CancellationException.class)
                    .isThrownBy(() -> new CountPlanner(puzzle).count(ALL, 0, 1, cancelled));
        }
    }

    @Test
    void aRegionWithoutSolutionsIsRefutedAndNotSearched() {
        for (String[] row : SharedData.rows("awkward.csv")) {
            if (row[1].equals("none")) {
                assertThat(MemoizedCounter.count(Grid.parse(row[0]), ALL, Budget.of(10_000)))
                        .isEqualTo(new Search.Tally(0, false));
            }
        }
    }

    @Test
    void onlyALongCountThatCanEndIsSplit() {
        Solver solver = new Solver();
        assertThat(solver.parts(ONE_BAND, ALL)).isGreaterThan(1);
        assertThat(solver.parts(ONE_BAND, 2_000_000)).isOne();
        assertThat(solver.parts(Grid.parse(Samples.AMBIGUOUS), ALL)).isOne();
        assertThat(solver.parts(Grid.parse(Samples.CLASHING), ALL)).isOne();
    }
}
