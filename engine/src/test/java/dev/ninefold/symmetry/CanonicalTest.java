package dev.ninefold.symmetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Solver;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class CanonicalTest {
    private static final Layout CLASSIC = Layout.classic();
    private static final int[][] THREE = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

    @Test
    void isTheSmallestOfAllArrangements() {
        Random random = new Random(1);
        List<Grid> grids = new ArrayList<>(List.of(
                RandomGrids.proper(CLASSIC, random),
                RandomGrids.proper(CLASSIC, random),
                RandomGrids.solution(CLASSIC, random),
                drawn((row, column) -> (row * 3 + row / 3 + column) % 9 + 1)));
        for (int i = 0; i < 16; i++) {
            grids.add(noise(random));
        }
        for (Grid grid : grids) {
            assertThat(Canonical.of(grid)).as("%s", grid).isEqualTo(byTryingEverything(grid));
        }
    }

    @Test
    void everyDisguiseOfAnyGridHasTheSameForm() {
        Random random = new Random(2);
        for (int i = 0; i < 3000; i++) {
            Grid grid = noise(random);
            assertThat(Canonical.of(Shuffle.of(grid, 2, i))).as("%s", grid).isEqualTo(Canonical.of(grid));
        }
    }

    @Test
    void gridsWithManySymmetriesHaveOneForm() {
        List<IntBinaryOperator> drawings = List.of(
                (_, _) -> 0,
                (_, _) -> 7,
                (row, _) -> row + 1,
                (row, column) -> row / 3 * 3 + column / 3 + 1,
                (row, column) -> row == column ? row + 1 : 0,
                (row, column) -> row == column ? 1 : 2,
                (row, column) -> (row + column) % 3 + 1,
                (row, column) -> (row * 3 + row / 3 + column) % 9 + 1);
        for (IntBinaryOperator drawing : drawings) {
            Grid grid = drawn(drawing);
            for (int i = 0; i < 3; i++) {
                assertThat(Canonical.of(Shuffle.of(grid, 3, i))).isEqualTo(Canonical.of(grid));
            }
        }
        assertThat(Canonical.of(drawn((_, _) -> 0))).isEqualTo(Grid.empty(CLASSIC));
        assertThat(Canonical.of(drawn((_, _) -> 7))).hasToString("1".repeat(81));
        assertThat(Canonical.of(Grid.empty(CLASSIC).with(40, 5))).hasToString(".".repeat(80) + "1");
    }

    @Test
    void theMappingLeadsBackFromTheFormsSolutionToThePuzzles() {
        Grid puzzle = RandomGrids.proper(CLASSIC, new Random(4));
        Solver solver = new Solver();
        Grid solved = solver.solve(Canonical.of(puzzle)).solution().orElseThrow();
        assertThat(solver.solve(puzzle).solution())
                .contains(Canonical.mapping(puzzle).inverse().apply(solved));
    }

    @Test
    void otherLayoutsAndMarksAreRefusedByName() {
        Layout x = Layouts.of(9, Variant.X);
        assertThat(Canonical.supports(x)).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Canonical.of(Grid.empty(x)))
                .withMessageContaining("x 9x9");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Canonical.of(Grid.empty(CLASSIC).withMarks(new int[81])))
                .withMessageContaining("candidates");
    }

    /** Any density and any number of different digits, so that clashes and ties are common. */
    private static Grid noise(Random random) {
        double density = Math.pow(random.nextDouble(), 2) * 1.1;
        int digits = 1 + random.nextInt(9);
        return drawn((_, _) -> random.nextDouble() < density ? 1 + random.nextInt(digits) : 0);
    }

    private static Grid drawn(IntBinaryOperator digit) {
        byte[] digits = new byte[81];
        for (int cell = 0; cell < 81; cell++) {
            digits[cell] = (byte) digit.applyAsInt(cell / 9, cell % 9);
        }
        return Grid.of(CLASSIC, digits);
    }

    private static Grid byTryingEverything(Grid grid) {
        int[][] orders = new int[1296][9];
        for (int i = 0; i < orders.length; i++) {
            int[] bands = THREE[i % 6];
            int[][] within = {THREE[i / 6 % 6], THREE[i / 36 % 6], THREE[i / 216]};
            Arrays.setAll(orders[i], line -> bands[line / 3] * 3 + within[line / 3][line % 3]);
        }
        byte[] best = new byte[81];
        Arrays.fill(best, (byte) 10);
        byte[] labels = new byte[10];
        for (Grid turned : List.of(grid, drawn((row, column) -> grid.digit(column * 9 + row)))) {
            for (int[] rows : orders) {
                for (int[] columns : orders) {
                    Arrays.fill(labels, (byte) 0);
                    byte used = 0;
                    boolean smaller = false;
                    for (int cell = 0; cell < 81; cell++) {
                        int digit = turned.digit(rows[cell / 9] * 9 + columns[cell % 9]);
                        if (digit != 0 && labels[digit] == 0) {
                            labels[digit] = ++used;
                        }
                        if (!smaller && labels[digit] > best[cell]) {
                            break;
                        }
                        smaller |= labels[digit] < best[cell];
                        best[cell] = labels[digit];
                    }
                }
            }
        }
        return Grid.of(CLASSIC, best);
    }
}
