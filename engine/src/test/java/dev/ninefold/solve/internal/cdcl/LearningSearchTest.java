package dev.ninefold.solve.internal.cdcl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.Search.Tally;
import dev.ninefold.solve.internal.cdcl.LearningSearch.Schedule;
import dev.ninefold.solve.internal.classic.ClassicSearch;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LearningSearchTest {
    /** Restarts and forgets so often that small puzzles meet everything that large ones do. */
    private static final Schedule HASTY = new Schedule(1, 3);

    private static final Budget AMPLE = Budget.of(10_000_000);

    @Test
    void findsEachSolutionThatNaiveSearchFindsOnce() {
        Random random = new Random(1);
        List<Integer> counts = new ArrayList<>();
        for (Layout layout : List.of(
                Layouts.of(2),
                Layouts.of(4),
                Layouts.of(5),
                Layouts.of(6),
                Layouts.of(6, Variant.X),
                Layouts.jigsaw(Layouts.REGIONS),
                Layouts.of(8),
                Layouts.of(6, Variant.WINDOKU),
                Layouts.of(8, Variant.WINDOKU),
                Layouts.of(9, Variant.X, Variant.WINDOKU))) {
            Search usual = new GeneralSearch(layout);
            Search hasty = new LearningSearch(new HouseTables(layout), HASTY);
            int[][] peers = IntStream.range(0, layout.cellCount())
                    .mapToObj(layout::peers)
                    .toArray(int[][]::new);
            for (int i = 0; i < 40; i++) {
                Grid puzzle = i % 2 == 0 ? RandomGrids.anyStatus(layout, random) : onlyMarks(layout, 3.2, random);
                List<String> expected = new ArrayList<>();
                naive(
                        peers,
                        IntStream.range(0, peers.length).map(puzzle::allowed).toArray(),
                        expected);
                assertThat(solutions(usual, puzzle).stream().sorted())
                        .isEqualTo(expected.stream().sorted().toList());
                assertThat(solutions(hasty, puzzle).stream().sorted())
                        .isEqualTo(expected.stream().sorted().toList());
                counts.add(expected.size());
            }
        }
        assertThat(counts).contains(0, 1, 2).anyMatch(count -> count > 300);
    }

    @Test
    void learningBetweenSolutionsLosesAndRepeatsNone() {
        Random random = new Random(2);
        Search hasty = new LearningSearch(new HouseTables(Layout.classic()), HASTY);
        for (int i = 0; i < 60; i++) {
            Grid puzzle = onlyMarks(Layout.classic(), 3.9, random);
            assertThat(solutions(hasty, puzzle).stream().sorted())
                    .isEqualTo(solutions(new ClassicSearch(), puzzle).stream()
                            .sorted()
                            .toList());
        }
    }

    @Test
    void earlierPuzzlesLeaveNoTraceInTheOrderOfSolutions() {
        Random random = new Random(3);
        HouseTables houses = new HouseTables(Layout.classic());
        Search used = new LearningSearch(houses, HASTY);
        for (int i = 0; i < 30; i++) {
            used.run(onlyMarks(Layout.classic(), 4, random), 2, Budget.of(i), (_, _) -> {});
            Grid puzzle = onlyMarks(Layout.classic(), 3.9, random);
            assertThat(solutions(used, puzzle)).isEqualTo(solutions(new LearningSearch(houses, HASTY), puzzle));
        }
    }

    /** A puzzle with no givens and about so many marks a cell, which has a solution and few singles. */
    private static Grid onlyMarks(Layout layout, double marksPerCell, Random random) {
        int[] marks = new int[layout.cellCount()];
        Arrays.setAll(marks, RandomGrids.solution(layout, random)::allowed);
        for (int cell = 0; cell < marks.length; cell++) {
            for (int digit = 0; digit < layout.size(); digit++) {
                marks[cell] |= random.nextDouble(layout.size() - 1) < marksPerCell - 1 ? 1 << digit : 0;
            }
        }
        return Grid.empty(layout).withMarks(marks);
    }

    private static List<String> solutions(Search search, Grid puzzle) {
        List<String> found = new ArrayList<>();
        Tally tally = search.run(puzzle, Long.MAX_VALUE, AMPLE, (_, digits) -> found.add(Arrays.toString(digits)));
        assertThat(tally).isEqualTo(new Tally(found.size(), false));
        return found;
    }

    /** Tries each digit of the tightest cell. A filled cell holds minus its digit in place of a mask. */
    private static void naive(int[][] peers, int[] cells, List<String> found) {
        int tightest = -1;
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] >= 0
                    && (tightest < 0 || Integer.bitCount(cells[cell]) < Integer.bitCount(cells[tightest]))) {
                tightest = cell;
            }
        }
        if (tightest < 0) {
            found.add(Arrays.toString(Arrays.stream(cells).map(Math::abs).toArray()));
            return;
        }
        for (int rest = cells[tightest]; rest != 0; rest &= rest - 1) {
            int[] next = cells.clone();
            next[tightest] = -1 - Integer.numberOfTrailingZeros(rest);
            for (int peer : peers[tightest]) {
                next[peer] &= next[peer] < 0 ? -1 : ~Integer.lowestOneBit(rest);
            }
            naive(peers, next, found);
        }
    }
}
