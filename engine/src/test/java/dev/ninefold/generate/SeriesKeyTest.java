package dev.ninefold.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.generate.internal.order.SeriesKey;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Technique;
import dev.ninefold.symmetry.Symmetry;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeriesKeyTest {
    /** Orders that differ in one setting, under the name of the builder's method. */
    private static final Map<String, List<Recipe.Builder>> ORDERS = Map.ofEntries(
            Map.entry(
                    "shape",
                    List.of(
                            Recipe.builder(),
                            shaped(Shape.of(Box.CLASSIC, Variant.X)),
                            shaped(Shape.of(Box.CLASSIC, Variant.X, Variant.WINDOKU)),
                            shaped(Shape.of(Box.CLASSIC, Variant.JIGSAW)),
                            shaped(Shape.of(new Box(2, 4))),
                            shaped(Shape.of(new Box(4, 2))),
                            jigsaw("111222111222333444333444555666555666"),
                            jigsaw("112233112233112233445566445566445566"))),
            Map.entry(
                    "kinds",
                    List.of(
                            Recipe.builder().kinds(PuzzleKind.XV),
                            Recipe.builder().kinds(PuzzleKind.XV, PuzzleKind.KROPKI))),
            Map.entry(
                    "level",
                    List.of(Recipe.builder().level(Level.EASY), Recipe.builder().level(Level.MEDIUM))),
            Map.entry("rating", List.of(rated(15, 23), rated(15, 26), rated(17, 26))),
            Map.entry(
                    "requires",
                    List.of(
                            Recipe.builder().requires(Technique.NAKED_SINGLE),
                            Recipe.builder().requires(Technique.POINTING))),
            Map.entry(
                    "clues",
                    List.of(
                            Recipe.builder().clues(30, 30),
                            Recipe.builder().clues(30, 31),
                            Recipe.builder().clues(29, 31))),
            Map.entry(
                    "symmetry",
                    List.of(
                            Recipe.builder().symmetry(Symmetry.MIRROR),
                            Recipe.builder().symmetry(Symmetry.FLIP))),
            Map.entry("minimal", List.of(Recipe.builder().minimal(true))),
            Map.entry(
                    "twist",
                    List.of(
                            Recipe.builder().twist(Twist.WICKED),
                            Recipe.builder().twist(Twist.EVIL))),
            Map.entry("singlePath", List.of(Recipe.builder().level(Level.EASY).singlePath(true))),
            Map.entry(
                    "pattern",
                    List.of(
                            Recipe.builder()
                                    .pattern(IntStream.range(0, 81)
                                            .filter(cell -> cell % 2 == 0)
                                            .toArray()),
                            Recipe.builder()
                                    .pattern(IntStream.range(0, 81)
                                            .filter(cell -> cell % 2 == 1 || cell == 0)
                                            .toArray()))));

    private static Recipe.Builder shaped(Shape shape) {
        return Recipe.builder().shape(shape);
    }

    private static Recipe.Builder jigsaw(String regions) {
        return shaped(new Shape(Set.of(Variant.JIGSAW), Box.ofSize(6), regions));
    }

    private static Recipe.Builder rated(int lowest, int highest) {
        return Recipe.builder().rating(new Rating(lowest), new Rating(highest));
    }

    private static Stream<Recipe.Builder> orders() {
        return ORDERS.values().stream().flatMap(List::stream);
    }

    @Test
    void everySettingOfARecipeChangesItsRandomNumbers() {
        assertThat(Stream.of(Recipe.Builder.class.getMethods())
                        .filter(method -> method.getReturnType() == Recipe.Builder.class)
                        .map(Method::getName))
                .as("a new setting belongs in SeriesKey, and in ORDERS")
                .hasSameElementsAs(ORDERS.keySet());
        assertThat(orders().map(order ->
                        new SeriesKey(order.build().resolved).random(1, 1).nextLong()))
                .doesNotHaveDuplicates();
    }

    @Test
    void differentOrdersShareNoSolution() {
        assertThat(orders().flatMap(order -> Series.of(order, 3).stream()).map(Generated::solution))
                .doesNotHaveDuplicates();
    }

    @Test
    void neighbouringSeedsShareNoSolution() {
        Generator generator = new Generator(Recipe.builder().build());
        List<Grid> solutions = new ArrayList<>();
        for (long seed = 0; seed < 20; seed++) {
            generator.generate(seed, 1, 20, made -> solutions.add(made.solution()));
        }
        assertThat(solutions).hasSize(400).doesNotHaveDuplicates();
    }

    @Test
    void aSeriesIsTheSameInEveryJvmUntilTheVersionRises() {
        Recipe recipe = shaped(Shape.of(Box.CLASSIC, Variant.WINDOKU, Variant.X))
                .level(Level.MEDIUM)
                .requires(Technique.NAKED_SINGLE)
                .symmetry(Symmetry.ROTATE180)
                .twist(Twist.WICKED)
                .build();
        assertThat(Generator.VERSION).isEqualTo(4);
        assertThat(new Generator(recipe).generate(1).orElseThrow().puzzle())
                .hasToString(".........8.......2.2.7.684...836...76.......52...754...872.1.9.9.......1.........");
    }
}
