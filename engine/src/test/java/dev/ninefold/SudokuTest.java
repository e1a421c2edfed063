package dev.ninefold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.testing.SharedData;
import org.junit.jupiter.api.Test;

class SudokuTest {
    @Test
    void gridsThatMisledOtherProgramsGetTheRightStatus() {
        for (String[] row : SharedData.rows("awkward.csv")) {
            assertThat(Sudoku.solve(row[0]).status()).as(row[3]).hasToString(row[1]);
        }
    }
}
