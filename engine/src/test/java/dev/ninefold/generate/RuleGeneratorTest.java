package dev.ninefold.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ninefold.explain.Game;
import dev.ninefold.explain.Lesson;
import dev.ninefold.explain.Teacher;
import dev.ninefold.grade.Grader;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.internal.canvas.CellGroups;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.symmetry.Shuffle;
import dev.ninefold.symmetry.Symmetry;
import dev.ninefold.testing.RuleOracle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RuleGeneratorTest {
    private static final Set<String> LINES = Set.of("thermo", "arrow", "whisper", "renban");

    private static Recipe.Builder order(PuzzleKind... kinds) {
        return Recipe.builder().kinds(kinds);
    }

    /** One solution, which the oracle accepts; several without the rules; and an explanation that arrives there. */
    private static void assertProper(Generated made) {
        Grid puzzle = made.puzzle();
        Layout layout = puzzle.layout();
        assertThat(new Solver().solve(puzzle)).isEqualTo(new Outcome(Status.UNIQUE, Optional.of(made.solution())));
        assertThat(new RuleOracle(layout).isSolution(made.solution().digits())).isTrue();
        Set<Variant> houses = layout.shape().variants().stream()
                .filter(variant -> !variant.isRule())
                .collect(Collectors.toSet());
        Layout plain =
                Layout.of(new Shape(houses, layout.shape().box(), layout.shape().regions()));
        assertThat(new Solver().solve(Grid.of(plain, puzzle.digits())).status()).isEqualTo(Status.MULTIPLE);
        assertLooksSet(puzzle);
    }

    private static void assertLooksSet(Grid puzzle) {
        Layout layout = puzzle.layout();
        List<Rule> cages = layout.rules().stream()
                .filter(rule -> rule.name().equals("cage"))
                .toList();
        if (!cages.isEmpty()) {
            assertThat(cages.stream().flatMap(cage -> cage.cells().stream()))
                    .hasSize(layout.cellCount())
                    .doesNotHaveDuplicates();
            assertThat(cages)
                    .allMatch(cage -> CellGroups.pieces(cage.cells()).size() == 1
                            && cage.cells().size() < layout.size());
            assertThat(cages.stream()
                            .filter(cage ->
                                    cage.cells().size() >= 2 && cage.cells().size() <= 5))
                    .hasSizeGreaterThan(cages.size() / 2);
        }
        List<Rule> lines = layout.rules().stream()
                .filter(rule -> LINES.contains(rule.name()))
                .toList();
        assertThat(lines.stream().flatMap(line -> line.cells().stream())).doesNotHaveDuplicates();
        // Two slanted steps cross exactly if they have the same midpoint.
        assertThat(lines.stream()
                        .map(Rule::cells)
                        .flatMap(cells -> IntStream.range(1, cells.size())
                                .mapToObj(i -> List.of(
                                        cells.get(i).row() + cells.get(i - 1).row(),
                                        cells.get(i).column() + cells.get(i - 1).column()))))
                .doesNotHaveDuplicates();
        if (layout.shape().variants().stream().noneMatch(Variant::isRule)) {
            assertThat(layout.rules())
                    .allMatch(rule -> Arrays.stream(layout.cellsOf(rule)).anyMatch(cell -> puzzle.digit(cell) == 0));
        }
    }

    private static void assertExplained(Generated made) {
        Lesson lesson = new Teacher().explain(Game.of(made.puzzle()));
        Position position = Position.of(made.puzzle());
        lesson.steps().forEach(advice -> position.apply(advice.step()));
        assertThat(position.toGrid()).isEqualTo(made.solution());
        assertThat(lesson.steps().stream()
                        .map(advice -> advice.step().rating())
                        .max(Comparator.naturalOrder())
                        .map(Level::of))
                .isEqualTo(new Grader().rateProper(made.puzzle(), Rating.MAX).map(Level::of));
    }

    @ParameterizedTest
    @EnumSource
    void eachKindIsMadeAtEachQuickLevelAndExplained(PuzzleKind kind) {
        for (Level level : List.of(Level.VERY_EASY, Level.EASY, Level.MEDIUM, Level.DIFFICULT)) {
            for (Generated made : Series.of(order(kind).level(level), 2)) {
                assertProper(made);
                assertThat(Series.grade(made).level()).isEqualTo(level);
                assertExplained(made);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachKindCombinesWithEachOther(PuzzleKind kind) {
        for (PuzzleKind other : EnumSet.range(kind, PuzzleKind.RENBAN)) {
            Generated made = Series.of(order(kind, other).shape(Shape.of(Box.ofSize(6))), 1)
                    .getFirst();
            assertProper(made);
            assertExplained(made);
            assertThat(made.puzzle().layout().ruleNames()).hasSizeGreaterThanOrEqualTo(kind == other ? 1 : 2);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4, classic, THERMO",
        "5, classic, KILLER",
        "7, jigsaw, RENBAN",
        "8, x, ARROW",
        "9, windoku, KILLER",
        "12, classic, WHISPER",
        "16, classic, KILLER",
        "25, classic, XV",
        "9, anti-knight,",
        "9, anti-king,",
        "6, non-consecutive,",
        "9, non-ratio,",
        "9, non-xv,",
        "9, 'jigsaw,anti-king',",
        "9, anti-knight, KILLER",
        "9, 'non-consecutive,non-ratio', KROPKI",
        "9, non-xv, XV"
    })
    void rulesSuitEverySizeAndVariant(int size, String variants, PuzzleKind kind) {
        Recipe.Builder order = (kind == null ? order() : order(kind))
                .shape(new Shape(Variant.parse(variants), Box.ofSize(size), null));
        assertProper(Series.of(order, 1).getFirst());
    }

    @ParameterizedTest
    @CsvSource({"FIENDISH, KILLER", "FIENDISH, THERMO", "EXTREME, XV"})
    void theHardLevelsAreReached(Level level, PuzzleKind kind) {
        Generated made = Series.of(order(kind).level(level), 1).getFirst();
        assertProper(made);
        assertThat(Series.grade(made).level()).isEqualTo(level);
        assertExplained(made);
    }

    @ParameterizedTest
    @CsvSource({
        "KILLER, 0",
        "THERMO, 0",
        "KROPKI, 0",
        "GREATER_THAN, 0",
        "LITTLE_KILLER, 0",
        "KILLER, 12",
        "ARROW, 20",
        "SANDWICH, 3"
    })
    void theOrderedNumberOfGivensIsMet(PuzzleKind kind, int clues) {
        Generated made = Series.of(order(kind).clues(clues, clues), 1).getFirst();
        assertProper(made);
        assertThat(made.puzzle().clues()).isEqualTo(clues);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void givensCagesAndLinesHaveTheSymmetry(Symmetry symmetry) {
        for (PuzzleKind kind : List.of(PuzzleKind.KILLER, PuzzleKind.WHISPER)) {
            Generated made = Series.of(order(kind).symmetry(symmetry), 1).getFirst();
            assertProper(made);
            Layout layout = made.puzzle().layout();
            assertThat(symmetry.holdsFor(made.puzzle())).isTrue();
            int[] lengthAt = new int[layout.cellCount()];
            layout.rules()
                    .forEach(rule -> Arrays.stream(layout.cellsOf(rule))
                            .forEach(cell -> lengthAt[cell] = rule.cells().size()));
            assertThat(symmetry.orbits(layout))
                    .allMatch(orbit -> Arrays.stream(orbit).allMatch(cell -> lengthAt[cell] == lengthAt[orbit[0]]));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"THERMO", "KROPKI", "SANDWICH"})
    void noGivenOfAMinimalPuzzleCanGo(PuzzleKind kind) {
        for (Recipe.Builder order : List.of(order(kind), order(kind).level(Level.MEDIUM))) {
            Generated made = Series.of(order.minimal(true), 1).getFirst();
            assertProper(made);
            assertThat(new Minimizer().minimize(made.puzzle()).minimal()).contains(made.puzzle());
        }
    }

    @Test
    void kindsThatSayMuchTogetherCanStillBeHard() {
        Generated made = Series.of(order(PuzzleKind.KILLER, PuzzleKind.SANDWICH).level(Level.FIENDISH), 1)
                .getFirst();
        assertProper(made);
        assertThat(Series.grade(made).level()).isEqualTo(Level.FIENDISH);
    }

    @Test
    void withNoLevelAKillerIsDifficultAtMost() {
        assertThat(Series.of(order(PuzzleKind.KILLER), 150))
                .allMatch(made -> new Grader()
                        .rateProper(made.puzzle(), Level.DIFFICULT.highest())
                        .isPresent());
    }

    @Test
    void aSmallGridRepeatsNoPuzzle() {
        Recipe.Builder order = order(PuzzleKind.SANDWICH).shape(Shape.of(Box.ofSize(5), Variant.X));
        assertThat(Series.of(order, 500).stream().map(Generated::puzzle)).doesNotHaveDuplicates();
    }

    @Test
    void aRequiredTechniqueIsUsed() {
        Generated made = Series.of(order(PuzzleKind.KILLER).requires(Technique.REQUIRED_DIGIT), 1)
                .getFirst();
        assertThat(Series.grade(made).techniques()).containsKey(Technique.REQUIRED_DIGIT);
    }

    @Test
    void aPuzzleDependsOnlyOnItsOrderSeedAndNumber() {
        Recipe.Builder order = order(PuzzleKind.KILLER, PuzzleKind.THERMO).level(Level.MEDIUM);
        List<Generated> slice = new ArrayList<>();
        new Generator(order.build()).generate(Series.SEED, 4, 2, slice::add);
        assertThat(slice).isEqualTo(Series.of(order, 5).subList(3, 5));
    }

    @ParameterizedTest
    @CsvSource({"KILLER, -763127994", "THERMO, 48942847", "KROPKI, -942298526"})
    void aSeriesIsTheSameInEveryJvmUntilTheVersionRises(PuzzleKind kind, int hash) {
        Grid puzzle = Series.of(order(kind).level(Level.MEDIUM), 1).getFirst().puzzle();
        assertThat(Generator.VERSION).isEqualTo(4);
        assertThat((puzzle + Rule.toText(puzzle.layout().rules())).hashCode()).isEqualTo(hash);
    }

    @ParameterizedTest
    @EnumSource
    void aRatingDoesNotDependOnHowThePuzzleIsTurnedOrItsRulesListed(PuzzleKind kind) {
        for (Generated made : Series.of(order(kind).level(Level.DIFFICULT), 2)) {
            Grid turned = Shuffle.of(made.puzzle(), Series.SEED, made.number());
            Grid listedBackwards =
                    Grid.of(turned.layout().withRules(turned.layout().rules().reversed()), turned.digits());
            assertThat(new Grader().rateProper(listedBackwards, Rating.MAX))
                    .contains(Series.grade(made).rating());
        }
    }

    @Test
    void anOrderThatCannotBeMetSaysWhy() {
        Map<Recipe.Builder, String> orders = Map.of(
                order(PuzzleKind.WHISPER, PuzzleKind.RENBAN).clues(0, 0),
                "with no givens",
                order(PuzzleKind.ODD_EVEN).clues(0, 6),
                "fewer than 7 givens",
                order(PuzzleKind.KILLER).shape(Shape.of(Box.CLASSIC, Variant.SAMURAI)),
                "a single grid",
                order(PuzzleKind.KILLER).shape(Shape.of(Box.ofSize(3))),
                "from 4x4 up",
                order(PuzzleKind.KILLER).twist(Twist.WICKED),
                "only for puzzles without rules",
                order(PuzzleKind.KILLER).requires(Technique.DIRECT_POINTING),
                "only of puzzles without rules",
                order(PuzzleKind.THERMO).requires(Technique.INNIE),
                "only of killers",
                order(PuzzleKind.KILLER).requires(Technique.BUG),
                "these rules cover all",
                order().requires(Technique.RULE_LIMIT),
                "only of puzzles with rules",
                order().shape(Shape.of(Box.ofSize(4), Variant.ANTI_KING)),
                "can be filled");
        orders.forEach((order, reason) ->
                assertThatIllegalArgumentException().isThrownBy(order::build).withMessageContaining(reason));
    }
}
