package dev.ninefold.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.testing.Layouts;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReasonerMemoryTest {
    private static final Grid WITH_A_CHAIN =
            new PositionBuilder().cells("r1c1=12 r1c5=23 r5c5=34 r5c9=41").grid();

    private static Reasoner knowing(Technique... techniques) {
        return new Reasoner(Order.SCALE, List.of(techniques), Budget.of(Long.MAX_VALUE));
    }

    @Test
    void aSearchThatNeedsTooMuchGivesUpAndLeavesNoTrace() {
        Reasoner reasoner = knowing(Technique.FORCING_CHAIN, Technique.CELL_FORCING_CHAIN);
        assertThat(reasoner.next(Position.of(Grid.empty(Layouts.of(25))))).isEmpty();
        assertThat(reasoner.isOutOfMemory()).isTrue();
        assertThat(reasoner.isExhausted()).isTrue();

        reasoner.renewBudget();
        assertThat(reasoner.next(Position.of(WITH_A_CHAIN)))
                .isPresent()
                .isEqualTo(knowing(Technique.FORCING_CHAIN).next(Position.of(WITH_A_CHAIN)));
        assertThat(reasoner.isExhausted()).isFalse();
    }

    @Test
    void whatTheCallerKeepsLeavesLessForTheTables() {
        Reasoner reasoner = knowing(Technique.FORCING_CHAIN);
        Position position = Position.of(WITH_A_CHAIN);
        reasoner.reserve(Reasoner.MAX_BYTES);
        assertThat(reasoner.isOutOfMemory()).isFalse();
        assertThat(reasoner.advance(position, Rating.MAX)).isEmpty();
        assertThat(reasoner.isOutOfMemory()).isTrue();

        reasoner.renewBudget();
        assertThat(reasoner.advance(position, Rating.MAX)).isPresent();
    }

    @Test
    void aListingEndsWhenItsStepsFillTheMemory() {
        Reasoner reasoner = knowing(Technique.NAKED_SINGLE);
        List<Step> steps = new ArrayList<>();
        reasoner.all(
                Position.of(new PositionBuilder().cells("r1c1=1 r2c4=2 r3c7=3").grid()), step -> {
                    steps.add(step);
                    reasoner.reserve(Reasoner.MAX_BYTES);
                });
        assertThat(steps).hasSize(2);
        assertThat(reasoner.isOutOfMemory()).isTrue();
    }

    /** On the large grid, the last cells come after the table of consequences is full. */
    @Test
    void assumptionsThatThereWasNoRoomForAreFollowedAgain() {
        assertThat(shortestProofInTheLastRow(25)).isEqualTo(shortestProofInTheLastRow(16));
    }

    /** Three cells share three digits, which takes a proof by the cases of one of them. */
    private static List<String> shortestProofInTheLastRow(int size) {
        PositionBuilder sketch =
                new PositionBuilder(Layouts.of(size)).cells("r@c1=12 r@c6=13 r@c11=23".replace("@", "" + size));
        Step step = knowing(Technique.DYNAMIC_FORCING_CHAIN)
                .next(Position.of(sketch.grid()))
                .orElseThrow();
        return step.pattern().chains().stream()
                .map(chain -> chain.assumption().on() + " " + chain.links().size())
                .toList();
    }
}
