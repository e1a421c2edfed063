package dev.ninefold.logic.internal.uniqueness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Positions;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Solver;
import dev.ninefold.testing.Layouts;
import java.util.List;
import org.junit.jupiter.api.Test;

class BivalueUniversalGraveTest {
    private static final Grid PUZZLE =
            Grid.parse("......5..4..51..........2.6.1..4.....5...3..86.8.7....54.......7.....134.3.6....9");

    @Test
    void theOnlyCellWithThreeCandidatesKeepsItsExtra() {
        Position position = Positions.justBefore(PUZZLE, Technique.BUG);
        List<Step> steps = PositionBuilder.all(position, Technique.BUG);
        assertThat(steps).hasSize(1);
        int cell = steps.getFirst().pattern().cells().getFirst();
        assertThat(Integer.bitCount(position.candidates(cell))).isEqualTo(3);
        position.apply(steps.getFirst());
        assertThat(position.candidates(cell))
                .isEqualTo(new Solver().solve(PUZZLE).solution().orElseThrow().allowed(cell));
    }

    @Test
    void nothingIsAssumedOfAPuzzleThatMayHaveSeveralSolutions() {
        assertThat(PositionBuilder.all(
                        Position.of(Positions.justBefore(PUZZLE, Technique.BUG).toGrid()), Technique.BUG))
                .isEmpty();
    }

    @Test
    void twoCandidatesACellAreNotEnough() {
        assertThat(new PositionBuilder(Layouts.of(4))
                        .cells(
                                "r1c1=123 r1c2=12 r1c3=12 r1c4=12 r2c1=12 r2c2=12 r2c3=12 r2c4=12 r3c1=12 r3c2=12 r3c3=12 r3c4=12 r4c1=12 r4c2=12 r4c3=12 r4c4=12")
                        .steps(Technique.BUG))
                .isEmpty();
    }
}
