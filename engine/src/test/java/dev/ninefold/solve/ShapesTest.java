package dev.ninefold.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.symmetry.Shuffle;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private static final Layout X = Layouts.of(9, Variant.X);
    private static final Layout SAMURAI = Layouts.of(9, Variant.SAMURAI);

    /** A search that has lost its strength runs out of this budget, which fails a test without timing it. */
    private final Solver solver = new Solver(Budget.of(200_000));

    @Test
    void publishedPuzzlesGetTheirSolutions() {
        Map.of("4x4", Layouts.of(4), "6x6", Layouts.of(6), "16x16", Layouts.of(16), "x", X)
                .forEach((name, layout) -> SharedData.rows("shapes/" + name + ".csv")
                        .forEach(row -> assertSolves(layout, row[0], row[1])));
        SharedData.rows("shapes/jigsaw.csv").forEach(row -> assertSolves(Layouts.jigsaw(row[1]), row[0], row[2]));
        SharedData.rows("shapes/samurai.csv")
                .forEach(row -> assertSolves(SAMURAI, row[0].replace(".", ""), row[1].replace(".", "")));
    }

    @Test
    void publishedCountsAreMatched() {
        for (String[] row : SharedData.rows("shapes/x-few-clues.csv")) {
            assertThat(solver.count(Grid.parse(X, row[0]), 100).solutions()).isEqualTo(Long.parseLong(row[2]));
        }
        Map.of("easy1", Status.UNIQUE, "hard1", Status.UNIQUE, "moderate2", Status.MULTIPLE)
                .forEach((name, status) -> {
                    String cells = String.join("", SharedData.lines("shapes/samurai-grids/" + name + ".txt"));
                    assertThat(solver.count(Grid.parse(SAMURAI, cells.replace(".", "")), 100))
                            .isEqualTo(new Count(status, status == Status.UNIQUE ? 1 : 2, true));
                });
    }

    @Test
    void hardLargePuzzlesAreProvedUniqueHoweverTheyAreWritten() throws IOException {
        try (Stream<Path> files = Files.list(SharedData.path("shapes/large"))) {
            for (Path file : files.toList()) {
                StringBuilder cells = new StringBuilder();
                for (String word : Files.readString(file).strip().split("\\s+")) {
                    cells.append(word.matches("\\d+") ? Symbols.STANDARD.symbol(Integer.parseInt(word)) : word);
                }
                Grid puzzle = Grid.parse(Layouts.of((int) Math.sqrt(cells.length())), cells);
                assertAnswer(puzzle, Status.UNIQUE);
                assertAnswer(Shuffle.of(puzzle, 1, 1), Status.UNIQUE);
            }
        }
    }

    @Test
    void emptyAndNearlyEmptyGridsHaveManySolutions() {
        for (Layout layout : List.of(
                Layouts.of(16),
                Layouts.of(23),
                Layouts.of(25),
                Layouts.of(25, Variant.X),
                Layouts.of(25, Variant.WINDOKU),
                SAMURAI,
                Layouts.of(9, Variant.CUBE),
                Layouts.of(9, Variant.CUBE_X))) {
            assertAnswer(Grid.empty(layout), Status.MULTIPLE);
        }
        for (int i = 0; i < 5; i++) {
            Grid sparse = Grid.empty(Layouts.of(25))
                    .with(0, 1)
                    .with(30, 1)
                    .with(300, 2)
                    .with(624, 3);
            assertAnswer(Shuffle.of(sparse, 2, i), Status.MULTIPLE);
        }
    }

    @Test
    void moreDigitsThanCellsForThemIsSeenWithoutTryingEveryOrder() {
        // All but two boxes of the top band hold the same digits below row 1: one more than row 1 has room for.
        for (int side : new int[] {4, 5}) {
            int size = side * side;
            Grid puzzle = Grid.empty(Layouts.of(size));
            for (int box = 0; box < side - 2; box++) {
                for (int digit = 0; digit <= 2 * side; digit++) {
                    int row = 1 + (digit / side + box) % (side - 1);
                    puzzle = puzzle.with(row * size + box * side + digit % side, digit + 1);
                }
            }
            for (int i = 0; i < 5; i++) {
                assertThat(solver.solve(Shuffle.of(puzzle, 3, i)).status()).isEqualTo(Status.NONE);
            }
        }
    }

    @Test
    void knownNumbersOfGridsAreCounted() {
        assertThat(solver.count(Grid.empty(Layouts.of(4)), 1000).solutions()).isEqualTo(288);
        Grid firstRow = Grid.parse(Layouts.of(6), "123456" + ".".repeat(30));
        assertThat(solver.count(firstRow, Long.MAX_VALUE))
                .isEqualTo(new Count(Status.MULTIPLE, 28_200_960 / 720, true));
        assertThat(solver.solve(Grid.empty(Layouts.of(3, Variant.X))).status()).isEqualTo(Status.NONE);
    }

    @Test
    void aSpentBudgetIsNeverTakenForNoSolution() {
        assertThat(new Solver(Budget.of(5)).solve(Grid.empty(X)))
                .isEqualTo(new Outcome(Status.LIMIT, Optional.empty()));
    }

    @Test
    void aCancelledOrNestedSearchDisturbsNoOther() {
        List<Grid> expected = new ArrayList<>();
        solver.enumerate(Grid.empty(X), 20, expected::add);
        AtomicInteger polls = new AtomicInteger();
        Solver cancelled = new Solver(new Budget(Long.MAX_VALUE, () -> polls.incrementAndGet() > 1000));
        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> cancelled.count(Grid.empty(X), Long.MAX_VALUE));
        List<Grid> found = new ArrayList<>();
        solver.enumerate(
                Grid.empty(X),
                20,
                grid -> found.add(solver.solve(grid.with(0, 0)).solution().orElseThrow()));
        assertThat(found).hasSize(20).isEqualTo(expected);
    }

    private void assertSolves(Layout layout, String puzzle, String solution) {
        assertThat(solver.solve(Grid.parse(layout, puzzle)))
                .isEqualTo(new Outcome(Status.UNIQUE, Optional.of(Grid.parse(layout, solution))));
    }

    private void assertAnswer(Grid puzzle, Status status) {
        Outcome outcome = solver.solve(puzzle);
        assertThat(outcome.status()).as("%s", puzzle.layout()).isEqualTo(status);
        Grid solution = outcome.solution().orElseThrow();
        assertThat(solution.clashes()).isEmpty();
        for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
            assertThat(Integer.bitCount(solution.allowed(cell))).isOne();
            assertThat(solution.allowed(cell) & puzzle.allowed(cell)).isNotZero();
        }
    }
}
