package dev.ninefold.solve.internal.classic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.Bands;
import dev.ninefold.solve.internal.ClassicCases;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.cdcl.GeneralSearch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ClassicSearchTest {
    private static final int LIMIT = 100;

    @Test
    void findsTheSolutionsThatTheGeneralSearchFinds() {
        Search classic = new ClassicSearch();
        for (Grid puzzle : ClassicCases.MIXED) {
            List<Grid> expected = solutions(new GeneralSearch(Layout.classic()), puzzle);
            List<Grid> found = solutions(classic, puzzle);
            assertThat(found).as("%s", puzzle).hasSameSizeAs(expected).doesNotHaveDuplicates();
            if (expected.size() < LIMIT) {
                assertThat(found).as("%s", puzzle).containsExactlyInAnyOrderElementsOf(expected);
            }
            assertThat(found).allMatch(solution -> solves(solution, puzzle));
        }
    }

    @Test
    void lookingAheadKeepsEverySolution() {
        int narrowed = 0;
        for (Grid puzzle : ClassicCases.MIXED) {
            List<Grid> expected = solutions(new ClassicSearch(), puzzle);
            int[] words = new int[Bands.SIZE];
            Bands.load(puzzle, words, 0, 1);
            Arrays.fill(words, Bands.OPEN, Bands.OPEN + 3, Bands.ALL);
            if (expected.isEmpty() || !BandPropagation.settle(words, 0, BandPropagation.EVERY_DIGIT)) {
                continue;
            }
            int[] before = words.clone();
            assertThat(new Lookahead().narrow(words, 0)).isTrue();
            narrowed += Arrays.equals(before, words) ? 0 : 1;
            int[] marks = new int[81];
            Arrays.setAll(marks, cell -> GuessSelection.candidates(words, 0, cell / 27 * 32 + Bands.bit(cell)));
            Grid left = Grid.empty(Layout.classic()).withMarks(marks);
            assertThat(expected).allMatch(solution -> solves(solution, left));
        }
        assertThat(narrowed).isGreaterThan(50);
    }

    @Test
    void aContradictionInOneHouseOfAnEmptyGridIsFoundInFewGuesses() {
        Random random = new Random(2);
        for (int round = 0; round < 40; round++) {
            Grid puzzle = ClassicCases.pigeonhole(3 + round % 5, random);
            assertThat(new ClassicSearch().run(puzzle, 2, Budget.of(10_000), (_, _) -> {}))
                    .isEqualTo(new Search.Tally(0, false));
        }
    }

    private static List<Grid> solutions(Search search, Grid puzzle) {
        List<Grid> found = new ArrayList<>();
        Search.Tally tally = search.run(
                puzzle, LIMIT, Budget.of(1_000_000), (_, digits) -> found.add(Grid.of(puzzle.layout(), digits)));
        assertThat(tally).isEqualTo(new Search.Tally(found.size(), false));
        return found;
    }

    private static boolean solves(Grid solution, Grid puzzle) {
        for (int cell = 0; cell < 81; cell++) {
            if ((solution.allowed(cell) & puzzle.allowed(cell)) == 0) {
                return false;
            }
        }
        return solution.clues() == 81 && solution.clashes().isEmpty();
    }
}
