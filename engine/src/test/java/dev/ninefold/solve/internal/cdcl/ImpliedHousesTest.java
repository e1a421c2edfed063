package dev.ninefold.solve.internal.cdcl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Variant;
import dev.ninefold.testing.Layouts;
import org.junit.jupiter.api.Test;

class ImpliedHousesTest {
    @Test
    void aWindokuHasFiveHiddenWindows() {
        assertThat(ImpliedHouses.of(Layouts.of(9, Variant.WINDOKU)))
                .containsExactlyInAnyOrder(
                        new int[] {9, 13, 17, 18, 22, 26, 27, 31, 35},
                        new int[] {45, 49, 53, 54, 58, 62, 63, 67, 71},
                        new int[] {1, 2, 3, 37, 38, 39, 73, 74, 75},
                        new int[] {5, 6, 7, 41, 42, 43, 77, 78, 79},
                        new int[] {0, 4, 8, 36, 40, 44, 72, 76, 80});
    }

    @Test
    void linesThatHoldTooFewWindowsLeaveNoHouse() {
        // The window is two rows high, which leaves a house, and three columns wide, which leaves twelve cells.
        assertThat(ImpliedHouses.of(Layouts.of(6, Variant.WINDOKU))).containsExactly(new int[] {6, 10, 11, 12, 16, 17});
    }
}
