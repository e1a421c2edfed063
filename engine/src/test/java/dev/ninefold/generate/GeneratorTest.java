package dev.ninefold.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ninefold.generate.Generator.Ending;
import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.grade.Grade;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.symmetry.Canonical;
import dev.ninefold.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
    @ParameterizedTest
    @CsvSource({"1, 45, 30", "2, 40, 27", "3, 35, 24", "4, 30, 21", "5, 25, 18"})
    void aLevelHasItsRatingAndNumberOfGivens(String number, int classic, int x) {
        Level level = Level.parse(number);
        for (Generated made : Series.of(Recipe.builder().level(level), 10)) {
            assertThat(Series.grade(made).level()).isEqualTo(level);
            assertThat(made.puzzle().clues()).isBetween(classic - 2, classic + 2);
        }
        for (Generated made : Series.of(Recipe.builder().level(level).shape(Shape.of(Box.CLASSIC, Variant.X)), 3)) {
            assertThat(Series.grade(made).level()).isEqualTo(level);
            assertThat(made.puzzle().clues()).isBetween(x - 2, x + 2);
        }
    }

    @ParameterizedTest
    @CsvSource({"1.0, 1.0", "2.3, 2.3", "3.4, 3.4", "4.2, 4.4", "7.2, 7.2", "7.5, 99.9"})
    void aRatingLiesInItsRange(String from, String to) {
        for (Generated made : Series.of(Recipe.builder().rating(Rating.parse(from), Rating.parse(to)), 2)) {
            assertThat(Series.grade(made).rating()).isBetween(Rating.parse(from), Rating.parse(to));
        }
    }

    @ParameterizedTest
    @CsvSource({"22, 22", "0, 21", "28, 31", "60, 60", "80, 80"})
    void cluesLieInTheirRange(int fewest, int most) {
        assertThat(Series.of(Recipe.builder().clues(fewest, most), 3))
                .allSatisfy(made -> assertThat(made.puzzle().clues()).isBetween(fewest, most));
    }

    @Test
    void cluesOverrideALevelsOwnNumber() {
        for (Generated made : Series.of(Recipe.builder().level(Level.DIFFICULT).clues(42, 42), 3)) {
            assertThat(made.puzzle().clues()).isEqualTo(42);
            assertThat(Series.grade(made).level()).isEqualTo(Level.DIFFICULT);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aMinimalPuzzleNeedsEverySymmetricGroup(Symmetry symmetry) {
        for (Generated made :
                Series.of(Recipe.builder().symmetry(symmetry).minimal(true).level(Level.MEDIUM), 3)) {
            Grid puzzle = made.puzzle();
            assertThat(symmetry.holdsFor(puzzle)).isTrue();
            assertThat(Series.grade(made).level()).isEqualTo(Level.MEDIUM);
            for (int[] orbit : symmetry.orbits(puzzle.layout())) {
                if (puzzle.digit(orbit[0]) != 0) {
                    assertThat(Series.solutions(GivensPattern.without(puzzle, orbit)))
                            .hasSize(2);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"naked-single", "x-wing", "swordfish", "xyz-wing", "bug", "skyscraper", "w-wing", "y-cycle"})
    void aRequiredTechniqueIsOnThePathAndEasierOnesFail(String name) {
        Technique required = Technique.named(name).orElseThrow();
        Order order = required.isIn(Order.SCALE) ? Order.SCALE : Order.TEACHING;
        Generated made = Series.of(Recipe.builder().requires(required), 1).getFirst();
        List<Technique> all = order.techniques();
        Position position = Position.ofProper(made.puzzle());
        walk(position, order, all.subList(0, all.indexOf(required)));
        assertThat(position.isSolved()).isFalse();
        assertThat(
                        order == Order.SCALE
                                ? Series.grade(made).techniques().keySet()
                                : walk(Position.ofProper(made.puzzle()), order, all))
                .contains(required);
    }

    private static List<Technique> walk(Position position, Order order, List<Technique> known) {
        Reasoner reasoner = new Reasoner(order, known, Budget.of(Long.MAX_VALUE));
        List<Technique> path = new ArrayList<>();
        for (Optional<Step> step = reasoner.next(position); step.isPresent(); step = reasoner.next(position)) {
            path.add(step.get().technique());
            position.apply(step.get());
        }
        return path;
    }

    @Test
    void aRequiredTechniqueCombinesWithAHarderLevel() {
        Grade.Rated grade = Series.grade(
                Series.of(Recipe.builder().requires(Technique.NAKED_PAIR).level(Level.FIENDISH), 1)
                        .getFirst());
        assertThat(grade.level()).isEqualTo(Level.FIENDISH);
        assertThat(grade.techniques()).containsKey(Technique.NAKED_PAIR);
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "ROTATE180", "ROTATE90"})
    void eachTwistShows(Symmetry symmetry) {
        Recipe.Builder easy = Recipe.builder().level(Level.EASY).symmetry(symmetry);
        for (Generated made : Series.of(easy.twist(Twist.TWISTED), 5)) {
            assertThat(made.puzzle().layout().houses()).anyMatch(house -> isEmpty(house, made.puzzle()));
            assertThat(symmetry.holdsFor(made.puzzle())).isTrue();
        }
        for (Generated made : Series.of(easy.twist(Twist.WICKED), 5)) {
            long[] counts = IntStream.rangeClosed(1, 9)
                    .mapToLong(digit -> IntStream.range(0, 81)
                            .filter(cell -> made.puzzle().digit(cell) == digit)
                            .count())
                    .sorted()
                    .toArray();
            assertThat(counts[0]).isLessThan(counts[1]);
        }
        for (Generated made : Series.of(easy.twist(Twist.EVIL), 5)) {
            assertThat(Symmetry.strongest(made.puzzle())).isNotEqualTo(Symmetry.NONE);
        }
    }

    private static boolean isEmpty(House house, Grid puzzle) {
        return Arrays.stream(house.cells()).allMatch(cell -> puzzle.digit(cell) == 0);
    }

    @Test
    void singlePathPuzzlesOfferFarFewerChoices() {
        Recipe.Builder medium = Recipe.builder().level(Level.MEDIUM);
        double ordinary = meanChoices(Series.of(medium, 30));
        List<Generated> narrow = Series.of(medium.singlePath(true), 3);
        assertThat(meanChoices(narrow)).isLessThan(0.6 * ordinary);
        assertThat(narrow).allMatch(made -> Series.grade(made).level() == Level.MEDIUM);
    }

    private static double meanChoices(List<Generated> series) {
        return series.stream()
                .mapToDouble(made -> new ChoiceCounter().of(made.puzzle(), made.solution()))
                .average()
                .orElseThrow();
    }

    @Test
    void choicesAreTheSinglesOpenAtEachMoment() {
        Grid solution = Series.of(Recipe.builder(), 1).getFirst().solution();
        assertThat(new ChoiceCounter().of(solution.with(0, 0), solution)).isEqualTo(1);
        assertThat(new ChoiceCounter().of(solution.with(0, 0).with(40, 0).with(80, 0), solution))
                .isEqualTo((3 + 2 + 1) / 3.0);
    }

    @Test
    void noPuzzleOrSolutionIsADisguiseOfAnother() {
        List<Generated> series = Series.of(Recipe.builder(), 500);
        assertThat(series.stream().map(made -> Canonical.of(made.puzzle()))).doesNotHaveDuplicates();
        assertThat(series.stream().limit(50).map(made -> Canonical.of(made.solution())))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 9})
    void aPuzzleDependsOnlyOnTheSeedAndItsNumber(int size) {
        Recipe.Builder order = Recipe.builder().shape(Shape.of(Box.ofSize(size)));
        Recipe recipe = (size == 9 ? order.level(Level.DIFFICULT) : order).build();
        List<Generated> whole = Series.of(order, 60);
        List<Generated> slice = new ArrayList<>();
        new Generator(recipe).generate(Series.SEED, 41, 3, slice::add);
        assertThat(slice).isEqualTo(whole.subList(40, 43));
        assertThat(new Generator(recipe).generate(Series.SEED)).contains(whole.getFirst());
        assertThat(new Generator(recipe).generate(Series.SEED + 1).orElseThrow())
                .isNotEqualTo(whole.getFirst());
    }

    @Test
    void aSmallGridGivesEachPuzzleOnceAndThenRunsOut() {
        // There are 288 full grids, and 16 cells to leave blank.
        Recipe recipe =
                Recipe.builder().shape(Shape.of(Box.ofSize(4))).clues(15, 15).build();
        List<Grid> puzzles = new ArrayList<>();
        assertThat(new Generator(recipe).generate(1, 1, 10_000, made -> puzzles.add(made.puzzle())))
                .isEqualTo(Ending.NO_MORE);
        assertThat(puzzles).doesNotHaveDuplicates().hasSizeBetween(288 * 16 * 99 / 100, 288 * 16);
    }

    @Test
    void aSmallSupplyIsFoundWholeWhateverTheSeed() {
        Recipe recipe = Recipe.builder()
                .shape(Shape.of(Box.ofSize(4)))
                .level(Level.VERY_EASY)
                .symmetry(Symmetry.DIHEDRAL)
                .build();
        for (long seed = 0; seed < 5; seed++) {
            List<Generated> made = new ArrayList<>();
            assertThat(new Generator(recipe).generate(seed, 1, 5000, made::add)).isEqualTo(Ending.NO_MORE);
            assertThat(made).hasSize(576);
        }
    }

    @Test
    void whatIsTooRareEndsAtTheStepLimitAndKeepsTheEarlierPuzzles() {
        Recipe recipe = Recipe.builder().clues(0, 23).build();
        List<Generated> made = new ArrayList<>();
        assertThat(new Generator(recipe, Budget.of(20)).generate(Series.SEED, 1, 1000, made::add))
                .isEqualTo(Ending.STEP_LIMIT);
        assertThat(made).isNotEmpty().isEqualTo(Series.of(Recipe.builder().clues(0, 23), made.size()));
    }

    @Test
    void aHopelessSearchCanBeCancelled() {
        AtomicInteger looks = new AtomicInteger();
        Budget budget = new Budget(Long.MAX_VALUE, () -> looks.incrementAndGet() > 10_000);
        Generator generator = new Generator(Recipe.builder().clues(17, 17).build(), budget);
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> generator.generate(1));
    }

    @Test
    void whatCannotBeHadIsRefusedWithTheReason() {
        assertRefused(Recipe.builder().clues(16, 16), "fewer than 17 givens");
        assertRefused(Recipe.builder().clues(82, 90), "at most 80 givens");
        assertRefused(Recipe.builder().clues(30, 25), "runs backwards");
        assertRefused(Recipe.builder().clues(45, 45).minimal(true), "more than 40 givens");
        assertRefused(Recipe.builder().clues(26, 27).symmetry(Symmetry.ROTATE90), "cannot add up");
        assertRefused(Recipe.builder().clues(75, 75).twist(Twist.TWISTED), "at most 72 givens");
        assertRefused(Recipe.builder().level(Level.VERY_EASY).requires(Technique.X_WING), "rated at least 3.2");
        assertRefused(Recipe.builder().rating(new Rating(21), new Rating(22)), "no step is rated 2.1 to 2.2");
        assertRefused(Recipe.builder().rating(new Rating(130), Rating.MAX), "above 11.9");
        assertRefused(Recipe.builder().level(Level.EASY).rating(new Rating(42), new Rating(44)), "is rated 1.5");
        assertRefused(Recipe.builder().shape(Shape.of(Box.ofSize(4))).level(Level.FIENDISH), "too small");
        assertRefused(Recipe.builder().shape(Shape.of(Box.ofSize(2), Variant.X)), "can be filled");
        assertRefused(Recipe.builder().shape(Shape.of(Box.ofSize(25))).minimal(true), "up to 16x16");
    }

    private static void assertRefused(Recipe.Builder order, String reason) {
        assertThatIllegalArgumentException().isThrownBy(order::build).withMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "1.5, 1.5, 30",
        "2.6, 4.4, 30",
        "3.8, 3.8, 2",
        "4.5, 7.4, 300",
        "2.0, 7.1, 100",
        "7.2, 7.2, 30",
        "7.5, 99.9, 30",
        "8.3, 8.4, 5"
    })
    void aSeriesIsTheSameWithoutItsGrades(String from, String to, int count) {
        assertSameWithoutGrades(Recipe.builder().rating(Rating.parse(from), Rating.parse(to)), count);
    }

    @Test
    void soIsOneThatIsChangedAfterItHasBeenFitted() {
        assertSameWithoutGrades(Recipe.builder().level(Level.FIENDISH).singlePath(true), 3);
    }

    private static void assertSameWithoutGrades(Recipe.Builder order, int count) {
        Recipe recipe = order.build();
        List<Grid> graded = new ArrayList<>();
        List<Grid> bare = new ArrayList<>();
        new Generator(recipe).generate(3, 1, count, made -> graded.add(made.puzzle()));
        new Generator(recipe, Budget.of(recipe.defaultMaxSteps()), false)
                .generate(3, 1, count, made -> bare.add(made.puzzle()));
        assertThat(bare).hasSize(count).isEqualTo(graded);
    }

    @ParameterizedTest
    @ValueSource(ints = {18, 19, 20})
    void veryFewGivensAreReached(int clues) {
        assertThat(Series.of(Recipe.builder().clues(clues, clues), 2))
                .allSatisfy(made -> assertThat(made.puzzle().clues()).isEqualTo(clues));
    }

    @Test
    void aRatingOfTenIsReached() {
        Generated made = Series.of(Recipe.builder().rating(new Rating(100), Rating.MAX), 1)
                .getFirst();
        assertThat(Series.grade(made).rating()).isGreaterThanOrEqualTo(new Rating(100));
    }

    @ParameterizedTest
    @EnumSource(names = {"EASY", "DIFFICULT", "EXTREME"})
    void aPatternOfTwentyTwoGivensGetsEachLevel(Level level) {
        Grid known = Series.of(Recipe.builder().clues(22, 22), 1).getFirst().puzzle();
        int[] cells =
                IntStream.range(0, 81).filter(cell -> known.digit(cell) != 0).toArray();
        Generated made =
                Series.of(Recipe.builder().pattern(cells).level(level), 1).getFirst();
        assertThat(IntStream.range(0, 81)
                        .filter(cell -> made.puzzle().digit(cell) != 0)
                        .toArray())
                .isEqualTo(cells);
        assertThat(Series.grade(made).level()).isEqualTo(level);
    }
}
