package dev.ninefold.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Solver;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.Samples;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayTest {
    private final Teacher teacher = new Teacher();

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.ninefold.logic.SoundnessTest#shapes")
    void anExplanationProvesEachStepAndReachesTheSolution(Layout layout, int puzzles) {
        Random random = new Random(6);
        for (int i = 0; i < (puzzles + 4) / 5; i++) {
            Grid solution = RandomGrids.anySolution(layout, random);
            Grid puzzle = RandomGrids.dig(solution, random);
            StepReplayer.replay(puzzle, teacher.explain(Game.of(puzzle)).steps(), solution);
        }
    }

    @Test
    void soDoThoseOfPuzzlesThatNeedGroupsSetsAndBranches() {
        Set<Technique> met = EnumSet.noneOf(Technique.class);
        for (String text : HardPuzzles.ALL) {
            Grid puzzle = Grid.parse(text);
            List<Advice> steps = teacher.explain(Game.of(puzzle)).steps();
            StepReplayer.replay(
                    puzzle, steps, new Solver().solve(puzzle).solution().orElseThrow());
            steps.forEach(advice -> met.add(advice.step().technique()));
        }
        assertThat(met).containsAll(HardPuzzles.TECHNIQUES).contains(Technique.CELL_FORCING_CHAIN);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.ninefold.logic.SoundnessTest#shapes")
    void chainsWithGroupsAndSetsAreProvedOnEveryShape(Layout layout, int puzzles) {
        Random random = new Random(7);
        for (int i = 0; i < (puzzles + 29) / 30; i++) {
            Grid solution = RandomGrids.anySolution(layout, random);
            Grid puzzle = RandomGrids.dig(solution, random);
            StepReplayer referee = new StepReplayer(puzzle);
            for (Technique technique : HardPuzzles.TECHNIQUES) {
                teacher.hint(Game.of(puzzle), technique).steps().forEach(advice -> referee.check(advice, solution));
            }
        }
    }

    @Test
    void soDoesOneWithNestedChains() {
        Grid puzzle = Grid.parse(Layouts.of(9, Variant.X), TeacherTest.NESTED_X);
        List<Advice> steps = teacher.explain(Game.of(puzzle)).steps();
        assertThat(steps).anyMatch(advice -> advice.step().technique() == Technique.NESTED_FORCING_CHAIN);
        StepReplayer.replay(puzzle, steps, new Solver().solve(puzzle).solution().orElseThrow());
    }

    @Test
    void everyOpenStepOfEveryTechniqueCanBeToldAndIsProved() {
        Random random = new Random(8);
        Set<Technique> met = EnumSet.noneOf(Technique.class);
        for (Layout layout : List.of(Layout.classic(), Layouts.of(6, Variant.X), Layouts.jigsaw(Layouts.REGIONS))) {
            for (int i = 0; i < 4; i++) {
                Grid solution = RandomGrids.anySolution(layout, random);
                Grid puzzle = RandomGrids.dig(solution, random);
                StepReplayer referee = new StepReplayer(puzzle);
                for (Technique technique : Technique.values()) {
                    for (Advice advice : teacher.allHints(Game.of(puzzle), technique).steps().stream()
                            .limit(8)
                            .toList()) {
                        referee.check(advice, solution);
                        met.add(technique);
                    }
                }
            }
        }
        assertThat(met).hasSizeGreaterThan(35);
    }

    @Test
    void withoutAnyOneOfItsEliminationsAnExplanationBreaksDown() {
        Random random = new Random(9);
        int tried = 0;
        while (tried < 40) {
            Grid puzzle = RandomGrids.proper(Layout.classic(), random);
            List<Advice> turns = teacher.explain(Game.of(puzzle)).steps().stream()
                    .filter(advice -> advice.step().placements().isEmpty())
                    .toList();
            if (turns.stream().allMatch(advice -> advice.step().technique().compareTo(Technique.XY_WING) <= 0)) {
                for (Advice dropped : turns) {
                    assertThat(solves(puzzle, turns, dropped))
                            .as("%s without %s", puzzle, dropped.text())
                            .isFalse();
                    tried++;
                }
            }
        }
    }

    private static boolean solves(Grid puzzle, List<Advice> turns, Advice dropped) {
        StepReplayer referee = new StepReplayer(puzzle);
        for (Advice turn : turns) {
            if (!turn.equals(dropped) && !referee.fillSingles()) {
                if (!referee.isProved(turn)) {
                    return false;
                }
                referee.play(turn.step());
            }
        }
        return referee.fillSingles();
    }

    @Test
    void theRefereeRejectsAStepThatComesTooEarly() {
        Grid puzzle = Grid.parse(Samples.PUZZLE);
        Grid solution = Grid.parse(Samples.SOLUTION);
        List<Advice> steps = teacher.explain(Game.of(puzzle)).steps();
        assertThatThrownBy(() -> StepReplayer.replay(puzzle, steps.reversed(), solution))
                .isInstanceOf(AssertionError.class);
    }
}
