package dev.ninefold.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
    @ParameterizedTest
    @CsvSource({
        "18,26,5,row 3 has more than one 5",
        "3,75,9,column 4 has more than one 9",
        "0,10,7,the top-left box has more than one 7",
        "60,80,1,the bottom-right box has more than one 1"
    })
    void aClashNamesItsPlace(int cell, int other, int digit, String sentence) {
        Grid grid = Grid.empty(Layout.classic()).with(cell, digit).with(other, digit);
        assertThat(grid.clashes()).singleElement().satisfies(clash -> {
            assertThat(clash.describe(Symbols.STANDARD)).isEqualTo(sentence);
            assertThat(clash.cells()).containsExactly(cell, other);
        });
    }

    @Test
    void everyBlankMarkReadsTheSame() {
        assertThat(Grid.parse("5" + "0-. .".repeat(20))).hasToString("5" + ".".repeat(80));
    }

    @Test
    void textThatIsNotAGridSaysWhy() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.parse(".".repeat(80)))
                .withMessage("80 cells, expected 81");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.parse(".".repeat(80) + "A"))
                .withMessage("'A' is neither a digit nor a blank");
    }

    @Test
    void theSizeFollowsFromTheNumberOfCells() {
        assertThat(Grid.parse("12.. .... .... ...4").layout().shape()).isEqualTo(Shape.of(new Box(2, 2)));
        assertThat(Grid.parse(".".repeat(36)).layout().shape()).isEqualTo(Shape.of(new Box(2, 3)));
        assertThat(Grid.parse("G" + ".".repeat(255)).digit(0)).isEqualTo(16);
        assertThat(Grid.parse(".".repeat(81)).layout()).isSameAs(Layout.classic());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.parse(".".repeat(729)))
                .withMessage("729 cells, expected 81");
    }
}
