package dev.ninefold.explain.internal.prose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.definition.GridNames;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.testing.Samples;
import org.junit.jupiter.api.Test;

class AdviceListTest {
    private static final int STEPS = 20;

    private static AdviceList toldWithRoomFor(long bytes) {
        Position position = Position.ofProper(Grid.parse(Samples.PUZZLE));
        Step step = new Reasoner(Order.TEACHING, Budget.of(1000)).next(position).orElseThrow();
        AdviceList list = new AdviceList(
                Reasoner.MAX_BYTES - bytes, new GridNames(position.layout(), Symbols.STANDARD), Cancellation.NEVER);
        for (int i = 0; i < STEPS; i++) {
            list.add(step, position);
        }
        return list;
    }

    @Test
    void stepsThatFitAreAllKept() {
        AdviceList list = toldWithRoomFor(200_000);
        assertThat(list.isTooLarge()).isFalse();
        assertThat(list.advice()).hasSize(STEPS);
    }

    @Test
    void theListStopsGrowingWhenItsWordsFillTheRoom() {
        AdviceList list = toldWithRoomFor(20_000);
        assertThat(list.isTooLarge()).isTrue();
        assertThat(list.advice()).hasSizeBetween(1, STEPS / 2);
    }
}
