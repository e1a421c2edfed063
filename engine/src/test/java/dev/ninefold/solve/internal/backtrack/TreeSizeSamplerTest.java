package dev.ninefold.solve.internal.backtrack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.ResumableSearch;
import dev.ninefold.solve.internal.cdcl.HouseTables;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TreeSizeSamplerTest {
    @Test
    void samplesAverageToTheGuessesOfTheSearch() {
        Layout layout = Layout.of(Shape.of(Box.ofSize(6), Variant.ANTI_KING))
                .withRules(Rule.parseAll("cage:7:r1c1,r1c2;thermo::r3c3,r3c4,r4c5;cage:12:r5c1,r6c1,r6c2"));
        ConstraintModel model = new ConstraintModel(layout, ActiveRule.of(layout));
        BacktrackingSearch search =
                new BacktrackingSearch(Grid.empty(layout), model, new HouseTables(layout.base()).cells);
        GuessOrder order = search.byBlame();
        search.follow(order);
        TreeSizeSampler sampler = new TreeSizeSampler(search, layout.cellCount());
        double mean = IntStream.range(0, 200)
                .mapToDouble(_ -> sampler.sample(order, 200, Cancellation.NEVER))
                .average()
                .orElseThrow();

        long solutions = Stream.generate(() -> search.advance(Long.MAX_VALUE, Long.MAX_VALUE, Cancellation.NEVER))
                .takeWhile(stop -> stop == ResumableSearch.Stop.SOLVED)
                .count();

        assertThat(solutions).isGreaterThan(100);
        assertThat(mean).isCloseTo(search.guesses(), withinPercentage(15));
    }
}
