package dev.ninefold.symmetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Solver;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShuffleTest {
    @Test
    void everyHouseMovesOntoAHouse() {
        for (Layout layout : List.of(
                Layouts.of(2),
                Layouts.of(6),
                Layouts.of(7),
                Layouts.of(9),
                Layouts.of(25),
                Layouts.of(6, Variant.X),
                Layouts.of(16, Variant.X),
                Layouts.of(6, Variant.WINDOKU),
                Layouts.of(9, Variant.X, Variant.WINDOKU),
                Layouts.of(9, Variant.SAMURAI),
                Layouts.of(9, Variant.SAMURAI, Variant.X),
                Layouts.of(9, Variant.CUBE),
                Layouts.of(9, Variant.CUBE_X),
                Layouts.jigsaw(Layouts.REGIONS),
                Layout.of(new Shape(Set.of(Variant.JIGSAW, Variant.WINDOKU), Box.ofSize(6), Layouts.REGIONS)))) {
            for (int i = 0; i < 10; i++) {
                Mapping mapping = Shuffle.mapping(layout, 1, i);
                Layout target = mapping.apply(Grid.empty(layout)).layout();
                assertThat(houses(layout, mapping::cell)).as("%s", layout).isEqualTo(houses(target, cell -> cell));
            }
        }
    }

    @Test
    void reachesEveryMoveThatALayoutHas() {
        assertThat(movesSeen(Layouts.of(4), 2000)).isEqualTo(128);
        assertThat(movesSeen(Layouts.of(9, Variant.X), 1500)).isEqualTo(96);
        assertThat(movesSeen(Layouts.of(9, Variant.WINDOKU), 2000)).isEqualTo(128);
        assertThat(movesSeen(Layouts.jigsaw(Layouts.REGIONS), 100)).isEqualTo(8);
    }

    @Test
    void aCellOfAClassicGridOrACubeCanLandAnywhere() {
        for (Layout layout : List.of(Layout.classic(), Layouts.of(9, Variant.CUBE))) {
            assertThat(IntStream.range(0, 10 * layout.cellCount())
                            .map(i -> Shuffle.mapping(layout, 5, i).cell(0))
                            .distinct()
                            .count())
                    .isEqualTo(layout.cellCount());
        }
    }

    @Test
    void theSolutionFollowsItsPuzzle() {
        Solver solver = new Solver();
        for (Layout layout : List.of(Layout.classic(), Layouts.of(6, Variant.X), Layouts.jigsaw(Layouts.REGIONS))) {
            Grid puzzle = RandomGrids.proper(layout, new Random(2));
            Grid solution = solver.solve(puzzle).solution().orElseThrow();
            assertThat(solver.solve(Shuffle.of(puzzle, 2, 1)).solution()).contains(Shuffle.of(solution, 2, 1));
        }
    }

    @Test
    void marksFollowTheirCellsAndDigits() {
        int[] marks = new int[81];
        marks[7] = 0b101;
        Grid grid = Grid.empty(Layout.classic()).with(3, 9).withMarks(marks);
        Mapping mapping = Shuffle.mapping(grid.layout(), 3, 1);
        assertThat(mapping.apply(grid).allowed(mapping.cell(7)))
                .isEqualTo(1 << (mapping.digit(1) - 1) | 1 << (mapping.digit(3) - 1));
        assertThat(mapping.inverse().apply(mapping.apply(grid))).isEqualTo(grid);
    }

    @Test
    void aSeedKeepsItsMeaning() {
        Grid grid = Grid.parse("123456789" + "4.......1" + ".".repeat(63));
        assertThat(Shuffle.of(grid, 42, 1))
                .hasToString("......1........6........9........3........5........2.1......7........8........4.2");
    }

    @Test
    void aMappingRefusesAGridOfAnotherLayout() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shuffle.mapping(Layout.classic(), 1, 1).apply(Grid.empty(Layouts.of(9, Variant.X))));
    }

    private static Set<Set<Integer>> houses(Layout layout, IntUnaryOperator move) {
        return layout.houses().stream()
                .map(house -> Arrays.stream(house.cells()).map(move).boxed().collect(Collectors.toSet()))
                .collect(Collectors.toSet());
    }

    private static long movesSeen(Layout layout, int draws) {
        return IntStream.range(0, draws)
                .mapToObj(i -> Shuffle.mapping(layout, 4, i))
                .map(mapping -> IntStream.range(0, layout.cellCount())
                        .map(mapping::cell)
                        .boxed()
                        .toList())
                .distinct()
                .count();
    }
}
