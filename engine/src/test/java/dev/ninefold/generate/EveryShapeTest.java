package dev.ninefold.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.symmetry.Symmetry;
import dev.ninefold.testing.Layouts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EveryShapeTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            1x2, '', 1
            2x2, '', 1
            1x5, '', 2
            2x3, '', 3
            3x2, '', 4
            2x4, '', 5
            3x4, '', 4
            4x4, '', 4
            5x5, '', 2
            2x2, x, 1
            2x3, x, 4
            4x4, x, 3
            3x3, windoku, 4
            3x3, x windoku, 3
            3x3, main_diagonal, 4
            2x3, rising_diagonal, 3
            3x3, disjoint, 4
            1x7, jigsaw, 3
            3x3, jigsaw, 4
            3x3, x jigsaw, 2
            2x3, jigsaw disjoint, 2
            4x4, jigsaw, 3
            3x3, samurai, 4
            3x3, samurai x, 1
            3x3, cube, 3
            3x3, cube_x, 2
            """)
    void generatorSolverAndGraderAgree(String box, String variants, String number) {
        Shape shape = Shape.of(
                Box.parse(box),
                Arrays.stream(variants.toUpperCase(Locale.ROOT).split(" "))
                        .filter(name -> !name.isEmpty())
                        .map(Variant::valueOf)
                        .toArray(Variant[]::new));
        Level level = Level.parse(number);
        Generated made = Series.of(Recipe.builder().shape(shape).level(level).symmetry(Symmetry.ROTATE180), 1)
                .getFirst();
        Grid puzzle = made.puzzle();
        assertThat(puzzle.layout().shape().variants()).isEqualTo(shape.variants());
        assertThat(puzzle.layout().shape().box()).isEqualTo(shape.box());
        assertThat(Symmetry.ROTATE180.holdsFor(puzzle)).isTrue();
        assertThat(made.solution().clashes()).isEmpty();
        assertThat(Series.grade(made).level()).isEqualTo(level);
        Position position = Position.of(puzzle);
        Reasoner reasoner = new Reasoner(Order.SCALE, Budget.of(Long.MAX_VALUE));
        while (position.blanks() > 0) {
            assertThat(reasoner.advance(position, Rating.MAX)).isPresent();
        }
        assertThat(position.toGrid()).isEqualTo(made.solution());
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 9, 11, 12})
    void inventedRegionsAreConnectedAndNew(int size) {
        List<Generated> series = Series.of(Recipe.builder().shape(Shape.of(Box.ofSize(size), Variant.JIGSAW)), 3);
        assertThat(series).extracting(made -> made.puzzle().layout()).doesNotHaveDuplicates();
        for (Generated made : series) {
            for (House house : made.puzzle().layout().houses()) {
                assertThat(connectedPart(house.cells(), size)).hasSize(size);
            }
        }
    }

    private static List<Integer> connectedPart(int[] cells, int size) {
        List<Integer> part = new ArrayList<>(List.of(cells[0]));
        for (int i = 0; i < part.size(); i++) {
            int from = part.get(i);
            for (int cell : cells) {
                if (Math.abs(cell / size - from / size) + Math.abs(cell % size - from % size) == 1
                        && !part.contains(cell)) {
                    part.add(cell);
                }
            }
        }
        return part;
    }

    @Test
    void regionsThatAreGivenAreKept() {
        Layout layout = Layouts.jigsaw(Layouts.REGIONS);
        assertThat(Series.of(Recipe.builder().shape(layout.shape()), 3))
                .allMatch(made -> made.puzzle().layout().equals(layout));
    }

    @Test
    void fromMediumUpNoOuterGridOfASamuraiCanBeSolvedAlone() {
        Recipe.Builder order = Recipe.builder().shape(Shape.of(Box.CLASSIC, Variant.SAMURAI));
        for (Generated made : Series.of(order.level(Level.MEDIUM), 8)) {
            for (int[] corner : new int[][] {{0, 0}, {0, 12}, {12, 0}, {12, 12}}) {
                Grid alone = Grid.empty(Layout.classic());
                for (int cell = 0; cell < 81; cell++) {
                    int onBoard = made.puzzle().layout().cellAt(0, corner[0] + cell / 9, corner[1] + cell % 9);
                    alone = alone.with(cell, made.puzzle().digit(onBoard));
                }
                assertThat(new Solver().count(alone, 2).solutions()).isEqualTo(2);
            }
        }
    }

    @Test
    void easierLevelsOfOtherShapesHaveMoreGivens() {
        List<Double> means = new ArrayList<>();
        for (Level level : List.of(Level.DIFFICULT, Level.MEDIUM, Level.EASY, Level.VERY_EASY)) {
            means.add(Series.of(Recipe.builder().shape(Shape.of(Box.ofSize(12))).level(level), 4).stream()
                    .mapToInt(made -> made.puzzle().clues())
                    .average()
                    .orElseThrow());
        }
        assertThat(means).isSorted();
    }

    @Test
    void regionsForDisjointGroupsAreInventedOnlyOnSmallGrids() {
        Shape shape = Shape.of(Box.ofSize(12), Variant.JIGSAW, Variant.DISJOINT);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Recipe.builder().shape(shape).buildUntried())
                .withMessageContaining("only up to 7x7");
    }
}
