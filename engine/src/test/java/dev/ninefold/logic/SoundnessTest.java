package dev.ninefold.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SoundnessTest {
    private static final Rating SINGLES = Technique.NAKED_SINGLE.baseRating();

    static Stream<Arguments> shapes() {
        return Stream.of(
                arguments(Layouts.of(2), 2),
                arguments(Layouts.of(4), 10),
                arguments(Layouts.of(4, Variant.X), 10),
                arguments(Layouts.of(6), 60),
                arguments(Layouts.of(6, Variant.X), 60),
                arguments(Layouts.jigsaw(Layouts.REGIONS), 60),
                arguments(Layouts.of(8), 10),
                arguments(Layout.classic(), 100),
                arguments(Layouts.of(9, Variant.X), 5),
                arguments(Layouts.of(9, Variant.WINDOKU), 5),
                arguments(Layouts.of(9, Variant.X, Variant.WINDOKU), 2),
                arguments(Layouts.of(6, Variant.MAIN_DIAGONAL), 20),
                arguments(Layouts.of(6, Variant.DISJOINT), 20),
                arguments(Layouts.of(9, Variant.RISING_DIAGONAL, Variant.DISJOINT), 3),
                arguments(Layouts.of(12), 1),
                arguments(Layouts.of(16), 1),
                arguments(Layouts.of(25), 1),
                arguments(Layouts.of(9, Variant.SAMURAI), 1),
                arguments(Layouts.of(9, Variant.CUBE), 1),
                arguments(Layouts.of(9, Variant.CUBE_X), 1));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("shapes")
    void noStepOnOrBesideThePathContradictsTheSolution(Layout layout, int puzzles) {
        Random random = new Random(3);
        Reasoner path = new Reasoner(Order.SCALE, Budget.of(Long.MAX_VALUE));
        List<Reasoner> each = Stream.of(Technique.values())
                .map(technique -> new Reasoner(Order.TEACHING, List.of(technique), Budget.of(20_000)))
                .toList();
        for (int i = 0; i < puzzles; i++) {
            Grid solution = RandomGrids.anySolution(layout, random);
            Grid puzzle = RandomGrids.dig(solution, random);
            Position position = Position.ofProper(puzzle);
            List<Step> steps = new ArrayList<>();
            int surveys = 0;
            for (Optional<Step> next = path.next(position); next.isPresent(); next = path.next(position)) {
                if ((steps.isEmpty() || next.get().rating().isAbove(SINGLES)) && surveys++ < 3) {
                    for (Reasoner one : each) {
                        one.renewBudget();
                        one.all(position, steps::add);
                    }
                }
                steps.add(next.get());
                position.apply(next.get());
            }
            assertThat(position.toGrid()).as("%s", puzzle).isEqualTo(solution);
            assertThat(steps).as("%s", puzzle).allMatch(step -> agrees(step, solution));
        }
    }

    static boolean agrees(Step step, Grid solution) {
        return step.placements().stream().allMatch(each -> solution.digit(each.cell()) == each.digit())
                && step.eliminations().stream().noneMatch(each -> solution.digit(each.cell()) == each.digit());
    }
}
