package dev.ninefold.solve.internal.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.RandomGrids;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GivenSwapsTest {

    @Test
    void findsExactlyTheGivensThatLeaveOneSolution() {
        Random random = new Random(4);
        Solver solver = new Solver();
        GivenSwaps swaps = new GivenSwaps(Cancellation.NEVER);
        for (int round = 0; round < 12; round++) {
            Grid puzzle = RandomGrids.proper(Layout.classic(), random);
            int given = IntStream.range(0, 81)
                    .filter(cell -> puzzle.digit(cell) != 0)
                    .skip(round)
                    .findFirst()
                    .orElseThrow();
            Grid fewer = puzzle.with(given, 0);
            List<ProperPuzzle> expected = new ArrayList<>();
            for (int candidate = 0; candidate < 81 * 9; candidate++) {
                Grid more = fewer.with(candidate / 9, candidate % 9 + 1);
                Outcome outcome = solver.solve(more);
                if (fewer.digit(candidate / 9) == 0 && outcome.status() == Status.UNIQUE) {
                    expected.add(new ProperPuzzle(more, outcome.solution().orElseThrow()));
                }
            }
            assertThat(swaps.completions(fewer, _ -> true)).isNotEmpty().isEqualTo(expected);
        }
    }
}
