package dev.ninefold.formats.internal.write.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.Position;
import dev.ninefold.solve.Solver;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HowToPlayTest {

    @Test
    void theExampleSaysWhatIsTrueOfItsPuzzle() {
        assertThat(new Solver().solve(HowToPlay.PUZZLE).solution()).contains(HowToPlay.SOLUTION);

        Position position = Position.ofProper(HowToPlay.PUZZLE);
        assertThat(IntStream.of(0, 1, 2, 9, 10, 11, 18, 19, 20).filter(cell -> (position.candidates(cell) & 0b10) != 0))
                .containsExactly(HowToPlay.FIRST_CELL);
        position.place(HowToPlay.FIRST_CELL, 2);
        assertThat(position.candidates(HowToPlay.SECOND_CELL)).isEqualTo(1 << 4);
    }
}
