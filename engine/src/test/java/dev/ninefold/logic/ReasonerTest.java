package dev.ninefold.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ReasonerTest {
    private static final Budget AMPLE = Budget.of(Long.MAX_VALUE);

    @Test
    void stepsKeepEverySolutionOfAnImproperPuzzleAndSurviveABrokenOne() {
        Random random = new Random(7);
        Reasoner reasoner = new Reasoner(Order.SCALE, AMPLE);
        int checked = 0;
        for (int i = 0; i < 40; i++) {
            Grid puzzle = RandomGrids.anyStatus(Layouts.of(6), random);
            List<Step> steps = new ArrayList<>();
            reasoner.all(Position.of(puzzle), steps::add);
            List<Grid> solutions = new ArrayList<>();
            new Solver().enumerate(puzzle, 50, solutions::add);
            assertThat(steps)
                    .allMatch(step -> solutions.stream().allMatch(solution -> SoundnessTest.agrees(step, solution)));
            checked += solutions.size() > 1 ? steps.size() : 0;
        }
        assertThat(checked).isPositive();
    }

    @Test
    void aStepAboveTheCapIsNotMade() {
        Position position = Position.of(
                new PositionBuilder().cells("r1c1=12 r1c5=23 r5c5=34 r5c9=41").grid());
        Reasoner reasoner = new Reasoner(Order.SCALE, AMPLE);
        Grid before = position.toGrid();
        assertThat(reasoner.advance(position, Rating.parse("7.1"))).isEmpty();
        assertThat(position.toGrid()).isEqualTo(before);
        assertThat(reasoner.advance(position, Rating.parse("7.2")))
                .contains(new Move(Technique.FORCING_CHAIN, new Rating(72)));
    }

    @Test
    void onALargeGridTheSignalIsLookedAtEveryFewTechniquesAlthoughEachCostsOneStep() {
        AtomicInteger looks = new AtomicInteger();
        Budget watched = new Budget(Long.MAX_VALUE, () -> looks.incrementAndGet() < 0);
        Reasoner reasoner = new Reasoner(Order.SCALE, List.of(Technique.NAKED_SINGLE), watched);
        Position position = Position.of(Grid.empty(Layouts.of(25)));
        for (int i = 0; i < 30; i++) {
            assertThat(reasoner.next(position)).isEmpty();
        }
        assertThat(looks).hasValueGreaterThanOrEqualTo(10);
    }

    @Test
    void theTeachingOrderLeavesOutTheDirectForms() {
        assertThat(Order.TEACHING.techniques())
                .contains(Technique.POINTING)
                .noneMatch(each -> each.toString().startsWith("direct"));
    }

    @Test
    void aCapCanEndTheSearchBecauseBaseRatingsNeverFall() {
        assertThat(Order.SCALE.techniques()).isSortedAccordingTo(Comparator.comparing(Technique::baseRating));
    }
}
