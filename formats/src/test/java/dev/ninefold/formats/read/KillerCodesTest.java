package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KillerCodesTest {
    /** On a 4x4 grid: every cell is joined to its neighbour in the same half of its row. */
    private static final String DOMINOES = "abbba" + "_".repeat(12);

    @ParameterizedTest
    @CsvSource({"'', classic", "d, x"})
    void theForumsCodeGivesEachCellItsCageAndSum(String diagonals, String variant) throws IOException {
        Layout layout = puzzle("3x3:" + diagonals + ":k:768:768:" + "0:".repeat(77) + "4353:4353:")
                .givens()
                .layout();
        assertThat(Rule.toText(layout.rules())).isEqualTo("cage:3:r1c1,r1c2;cage:17:r9c8,r9c9");
        assertThat(layout.shape().variantNames()).isEqualTo(variant);
    }

    @Test
    void aCageWithTwoSumsIsDamage() throws IOException {
        assertThat(read("3x3::k:768:1024:" + "0:".repeat(79)))
                .singleElement()
                .asString()
                .contains("two sums");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "2x2k:1o,W,S~classic",
                "2x2xk:1o,W,S~x",
                "https://example.org/solo.html#2x2k%3A1o%2CW%2CS~classic",
                "4jk:1o,abbbbbbba,W,S~jigsaw"
            })
    void solosKillerHasWallsAndThenSums(String form, String variant) throws IOException {
        Grid grid = puzzle(form.replace("W", DOMINOES).replace("S", "3a7a7a3a3a7a7a3a"))
                .givens();
        assertThat(grid.toString()).isEqualTo("1" + ".".repeat(15));
        assertThat(grid.layout().shape().variantNames()).isEqualTo(variant);
        assertThat(grid.layout().rules()).hasSize(8);
        assertThat(Rule.toText(grid.layout().rules())).startsWith("cage:3:r1c1,r1c2;cage:7:r1c3,r1c4;cage:7:r2c1,r2c2");
    }

    @Test
    void solosJigsawMayHaveLongRunsOfOpenSides() throws IOException {
        assertThat(puzzle("6j:zj,ze" + "_".repeat(30)).givens().layout().shape().regions())
                .isEqualTo("111111222222333333444444555555666666");
    }
}
