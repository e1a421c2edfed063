package dev.ninefold.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.internal.TechniqueRegistry;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.RandomGrids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A step must follow from its premises alone, or an explanation would drop earlier steps that it needs. */
class PremisesTest {
    private static final int STEPS_OF_EACH = 5;

    /** Where random puzzles first need more than singles. Nothing is said of uniqueness, which is no premise. */
    private static final List<Position> POSITIONS = positions();

    /** {@link RuleSoundnessTest} has those that need rules. */
    static Stream<Technique> techniques() {
        return Stream.of(Technique.values())
                .filter(technique -> !technique.needsRules() && !assumesUniqueness(technique));
    }

    static boolean assumesUniqueness(Technique technique) {
        return technique.name().matches("UNIQUE_.*|.*_RECTANGLE|BUG");
    }

    private static List<Position> positions() {
        Random random = new Random(5);
        Reasoner singles = new Reasoner(Order.TEACHING, Budget.of(Long.MAX_VALUE));
        List<Position> positions = new ArrayList<>();
        while (positions.size() < 300) {
            Position position = Position.of(RandomGrids.dig(RandomGrids.anySolution(Layout.classic(), random), random));
            positions.add(position.copy());
            while (singles.advance(position, Technique.NAKED_SINGLE.baseRating())
                    .isPresent()) {
                if (position.blanks() == 3 && positions.size() < 20) {
                    positions.add(position.copy());
                }
            }
            positions.add(position);
        }
        return positions;
    }

    @ParameterizedTest
    @MethodSource("techniques")
    void anEmptyGridThatHasLostOnlyThePremisesForcesTheStep(Technique technique) {
        Reasoner reasoner = new Reasoner(Order.TEACHING, List.of(technique), Budget.of(1_000_000));
        int checked = 0;
        for (Position position : POSITIONS) {
            reasoner.renewBudget();
            Step step = checked < STEPS_OF_EACH ? reasoner.next(position).orElse(null) : null;
            if (step != null) {
                check(TechniqueRegistry.definitionOf(technique).restated(step, position), position);
                checked++;
            }
        }
        assumeTrue(checked > 0, "these positions have no such step");
    }

    private static void check(Step step, Position position) {
        int[] marks = new int[81];
        Arrays.fill(marks, position.layout().allDigits());
        TechniqueRegistry.definitionOf(step.technique())
                .premises(step, new StepPremises(position))
                .forEach(gone -> marks[gone.cell()] &= ~(1 << (gone.digit() - 1)));
        step.eliminations().forEach(each -> assertImpossible(step, marks, each.cell(), 1 << (each.digit() - 1)));
        step.placements().forEach(each -> assertImpossible(step, marks, each.cell(), ~(1 << (each.digit() - 1))));
    }

    private static void assertImpossible(Step step, int[] marks, int cell, int digits) {
        int[] narrowed = marks.clone();
        narrowed[cell] &= digits;
        assertThat(new Solver()
                        .solve(Grid.empty(Layout.classic()).withMarks(narrowed))
                        .status())
                .as("%s", step)
                .isEqualTo(Status.NONE);
    }
}
