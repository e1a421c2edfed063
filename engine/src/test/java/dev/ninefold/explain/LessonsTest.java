package dev.ninefold.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.generate.Generator;
import dev.ninefold.generate.Recipe;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Move;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.SingleChain;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A lesson agrees with its puzzle's label, and says each thing once. */
class LessonsTest {

    private final Teacher teacher = new Teacher();

    private static List<Grid> generated(Recipe.Builder recipe, int count) {
        Generator generator = new Generator(recipe.build());
        return LongStream.range(0, count)
                .mapToObj(seed -> generator.generate(seed).orElseThrow().puzzle())
                .toList();
    }

    private List<Step> steps(Grid puzzle) {
        return teacher.explain(Game.of(puzzle)).steps().stream()
                .map(Advice::step)
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"VERY_EASY", "EASY", "MEDIUM", "DIFFICULT"})
    void noStepIsRatedAboveThePuzzlesLevel(Level level) {
        for (Grid puzzle : generated(Recipe.builder().level(level), 40)) {
            assertThat(steps(puzzle))
                    .as("%s", puzzle)
                    .noneMatch(step -> step.rating().isAbove(level.highest()));
            StepReplayer.replay(
                    puzzle,
                    teacher.explain(Game.of(puzzle)).steps(),
                    new Solver().solve(puzzle).solution().orElseThrow());
        }
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "DIRECT_POINTING",
                "NAKED_SINGLE",
                "CLAIMING",
                "X_WING",
                "XY_WING",
                "XYZ_WING",
                "UNIQUE_RECTANGLE",
                "AIC"
            })
    void aPuzzleOrderedForATechniqueShowsItAndGivesATrainerPosition(Technique technique) {
        for (Grid puzzle : generated(Recipe.builder().requires(technique), 8)) {
            assertThat(steps(puzzle)).as("%s", puzzle).anyMatch(step -> step.technique() == technique);

            Lesson stop = teacher.stopBefore(Game.of(puzzle), technique);
            Game game = Game.of(puzzle).at(stop.start().orElseThrow());
            assertThat(game.puzzle().withoutMarks()).isEqualTo(puzzle);
            assertThat(teacher.hint(game).steps())
                    .isEqualTo(stop.steps())
                    .singleElement()
                    .matches(advice -> advice.step().technique() == technique);
        }
    }

    @Test
    void aDirectFormCanBeOrderedAboveTheLevelsWhoseLessonsHaveIt() {
        assertThat(generated(
                        Recipe.builder().requires(Technique.DIRECT_POINTING).level(Level.DIFFICULT), 2))
                .allMatch(puzzle ->
                        steps(puzzle).stream().anyMatch(step -> step.rating().isAbove(Level.MEDIUM.highest())));
    }

    @Test
    void aPuzzleOfMarksAloneStopsOnlyWhereItsHintIsTheTechnique() {
        int stopped = 0;
        for (Grid puzzle : generated(Recipe.builder().requires(Technique.CLAIMING), 20)) {
            Position start = Position.of(puzzle);
            Game game = Game.of(Grid.empty(puzzle.layout())
                    .withMarks(IntStream.range(0, 81).map(start::possible).toArray()));
            Lesson stop = teacher.stopBefore(game, Technique.CLAIMING);
            stopped += stop.steps().size();
            assertThat(teacher.hint(game.at(stop.start().orElseThrow())).steps())
                    .isEqualTo(stop.steps());
        }
        assertThat(stopped).isPositive();
    }

    @Test
    void thereIsNoTrainerPositionForATechniqueThatIsNeverTheEasiest() {
        Grid easy = generated(Recipe.builder().level(Level.EASY), 1).getFirst();
        Lesson lesson = teacher.stopBefore(Game.of(easy), Technique.X_WING);
        assertThat(lesson.status()).isEqualTo(Status.UNIQUE);
        assertThat(lesson.steps()).isEmpty();
    }

    @Test
    void aForcingChainIsListedOnceWithAllThatItsCasesRuleOut() {
        int several = 0;
        for (String text : HardPuzzles.BRANCHING) {
            Game start = Game.of(Grid.parse(text));
            Game game = start.at(teacher.stopBefore(start, Technique.CELL_FORCING_CHAIN)
                    .start()
                    .orElseThrow());
            List<Step> steps = teacher.allHints(game, Technique.CELL_FORCING_CHAIN).steps().stream()
                    .map(Advice::step)
                    .filter(step -> step.placements().isEmpty())
                    .toList();
            assertThat(steps).map(LessonsTest::digitsPlacedInEachCase).doesNotHaveDuplicates();
            several += (int) steps.stream()
                    .filter(step -> step.eliminations().size() > 1)
                    .count();
        }
        assertThat(several).isPositive();
    }

    private static List<List<Chain.Fact>> digitsPlacedInEachCase(Step step) {
        return step.pattern().chains().stream()
                .map(chain ->
                        SingleChain.facts(chain).stream().filter(Chain.Fact::on).toList())
                .toList();
    }

    @Test
    void whereAStepMustBranchItLeavesNoMoreCandidatesThanTheEasiestWould() {
        Reasoner reasoner = new Reasoner(Order.TEACHING, Budget.of(Long.MAX_VALUE));
        int better = 0;
        for (Grid puzzle : generated(Recipe.builder().rating(Rating.parse("8.9"), Rating.parse("9.0")), 3)) {
            Position position = Position.ofProper(puzzle);
            while (candidatesOnceStuck(position, reasoner) > 0) {
                Position easiest = position.copy();
                easiest.apply(reasoner.next(position).orElseThrow());
                position.apply(teacher.hint(Game.of(puzzle).at(position.toGrid()))
                        .steps()
                        .getFirst()
                        .step());
                int gain = candidatesOnceStuck(easiest, reasoner) - candidatesOnceStuck(position, reasoner);
                assertThat(gain).isNotNegative();
                better += Integer.signum(gain);
            }
        }
        assertThat(better).isPositive();
    }

    private static int candidatesOnceStuck(Position position, Reasoner reasoner) {
        Optional<Move> move;
        do {
            move = reasoner.advance(position, Technique.DEATH_BLOSSOM.baseRating());
        } while (move.isPresent());
        return position.candidateCount();
    }
}
