package dev.ninefold.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.explain.Advice;
import dev.ninefold.explain.Game;
import dev.ninefold.explain.Lesson;
import dev.ninefold.explain.Teacher;
import dev.ninefold.generate.Minimizer;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.logic.internal.TechniqueRegistry;
import dev.ninefold.logic.internal.definition.ExactlyOne;
import dev.ninefold.logic.internal.definition.GridNames;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomRules;
import dev.ninefold.testing.RulePuzzles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Steps under rules of every name, against all the solutions that brute force finds. */
class RuleSoundnessTest {
    private static final int SEEDS = Integer.getInteger("ninefold.ruleSeeds", 1);
    private static final int PUZZLES = 5;

    static Stream<String> names() {
        return Rule.names().stream();
    }

    /** Puzzles with one solution or a few, and a rule of this name among others. */
    private static List<RulePuzzles.Solved> puzzles(String name) {
        RulePuzzles source = new RulePuzzles(new Random(name.hashCode()));
        List<RulePuzzles.Solved> puzzles = new ArrayList<>();
        while (puzzles.size() < PUZZLES * SEEDS) {
            List<String> names = new ArrayList<>(List.of(name, name));
            names.addAll(source.names(puzzles.size() % 4));
            RulePuzzles.Solved solved = source.planted(source.layout(puzzles.size() % 3 == 0 ? 4 : 6, Set.of()), names);
            if (!solved.solutions().isEmpty()) {
                puzzles.add(solved);
            }
        }
        return puzzles;
    }

    @ParameterizedTest
    @MethodSource("names")
    void everyStepHoldsInEverySolutionAndFollowsFromItsPremises(String name) {
        for (RulePuzzles.Solved solved : puzzles(name)) {
            checkEveryTechnique(solved);
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void aMinimalPuzzleIsExplainedToItsSolution(String name) {
        RulePuzzles source = new RulePuzzles(new Random(name.hashCode()));
        for (int explained = 0, tries = 0; explained < SEEDS; tries++) {
            assertThat(tries).as("puzzles tried").isLessThan(2 * SEEDS + 1);
            Grid full = source.solution(Layout.classic());
            List<String> names = new ArrayList<>(List.of(name, name, name));
            names.addAll(source.names(3));
            Grid solution = Grid.of(full.layout().withRules(source.rulesTrueOf(full, names)), full.digits());
            Grid puzzle = new Minimizer().minimize(solution).minimal().orElseThrow();

            Lesson lesson = new Teacher().explain(Game.of(puzzle));
            if (lesson.obstacle().equals(Optional.of(Lesson.Obstacle.NO_TECHNIQUE))) {
                // A few minimal puzzles are that hard, and another takes its place.
                continue;
            }
            explained++;
            Position position = Position.of(puzzle);
            for (Advice advice : lesson.steps()) {
                assertThat(advice.step().eliminations()).allMatch(gone -> ExactlyOne.isOpen(gone, position));
                position.apply(advice.step());
            }
            assertThat(position.toGrid())
                    .as("%s %s", puzzle, puzzle.layout().rules())
                    .isEqualTo(solution);
        }
    }

    @Test
    void theStepsOfKillersHoldInEverySolution() {
        Random random = new Random(2);
        RulePuzzles source = new RulePuzzles(random);
        Set<Technique> met = EnumSet.noneOf(Technique.class);
        for (int i = 0; i < 4 * PUZZLES * SEEDS; i++) {
            Layout base = i % 3 == 0 ? Layouts.jigsaw(Layouts.REGIONS) : Layouts.of(6);
            Grid solution = source.solution(base);
            List<Rule> cages = new RandomRules(base, random).cages(solution, 4);
            met.addAll(
                    checkEveryTechnique(source.narrowed(base.withRules(cages.subList(i % 2, cages.size())), solution)));
        }
        assertThat(met)
                .contains(
                        Technique.CAGE_COMBINATION,
                        Technique.INNIE,
                        Technique.OUTIE,
                        Technique.INNIES,
                        Technique.OUTIES)
                .contains(Technique.INNIE_OUTIE_DIFFERENCE, Technique.REQUIRED_DIGIT, Technique.BLOCKED_COMBINATION);
    }

    /** At the start, and where the easy steps end. Returns the techniques that had a step. */
    private static Set<Technique> checkEveryTechnique(RulePuzzles.Solved solved) {
        Position position =
                solved.solutions().size() == 1 ? Position.ofProper(solved.puzzle()) : Position.of(solved.puzzle());
        Set<Technique> met = EnumSet.noneOf(Technique.class);
        Reasoner easy = new Reasoner(Order.TEACHING, Budget.of(Long.MAX_VALUE));
        for (int round = 0; round < 2; round++) {
            for (Technique technique : Order.TEACHING.techniques()) {
                List<Step> steps = new ArrayList<>();
                new Reasoner(Order.TEACHING, List.of(technique), Budget.of(300_000)).all(position, steps::add);
                assertThat(steps)
                        .as("%s", solved)
                        .allMatch(step ->
                                solved.solutions().stream().allMatch(solution -> SoundnessTest.agrees(step, solution)));
                if (!steps.isEmpty()) {
                    met.add(technique);
                    checkWordsAndPremises(steps.getLast(), position, solved);
                }
            }
            Optional<Move> move = easy.advance(position, Technique.RULE_LIMIT.baseRating());
            while (move.isPresent()) {
                move = easy.advance(position, Technique.RULE_LIMIT.baseRating());
            }
        }
        return met;
    }

    private static void checkWordsAndPremises(Step step, Position position, RulePuzzles.Solved solved) {
        Layout layout = position.layout();
        TechniqueDefinition definition = TechniqueRegistry.definitionOf(step.technique());
        assertThat(definition
                        .explain(step, new Wording(position, new GridNames(layout, Symbols.STANDARD)))
                        .text()
                        .toString())
                .as("%s", solved)
                .doesNotContain("  ", " .", " ,")
                .endsWith(".");
        if (PremisesTest.assumesUniqueness(step.technique())) {
            return;
        }
        int[] marks = new int[layout.cellCount()];
        Arrays.fill(marks, layout.allDigits());
        definition
                .premises(step, new StepPremises(position))
                .filter(gone -> position.digit(gone.cell()) != gone.digit())
                .forEach(gone -> marks[gone.cell()] &= ~(1 << (gone.digit() - 1)));
        Candidate effect = step.placements().isEmpty()
                ? step.eliminations().getLast()
                : step.placements().getFirst();
        marks[effect.cell()] &= (1 << (effect.digit() - 1)) ^ (step.placements().isEmpty() ? 0 : -1);
        assertThat(new Solver().solve(Grid.empty(layout).withMarks(marks)).status())
                .as("%s in %s", step, solved)
                .isEqualTo(Status.NONE);
    }
}
