package dev.ninefold.symmetry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.testing.Layouts;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SymmetryTest {
    @Test
    void eachNameMeansItsOwnMove() {
        assertThat(Arrays.stream(Symmetry.values())
                        .map(symmetry -> symmetry + " "
                                + Arrays.toString(
                                        symmetry.orbits(Layout.classic()).get(1))))
                .containsExactly(
                        "none [1]",
                        "rotate180 [1, 79]",
                        "rotate90 [1, 17, 63, 79]",
                        "mirror [1, 7]",
                        "flip [1, 73]",
                        "diagonal [1, 9]",
                        "dihedral [1, 7, 9, 17, 63, 71, 73, 79]");
    }

    @Test
    void aPatternMadeOfOrbitsIsRecognisedOnAnyLayout() {
        Random random = new Random(1);
        for (Layout layout : List.of(Layouts.of(12), Layouts.of(9, Variant.SAMURAI), Layouts.of(9, Variant.CUBE))) {
            for (Symmetry symmetry : Symmetry.values()) {
                List<int[]> orbits = symmetry.orbits(layout);
                assertThat(orbits.stream().flatMapToInt(Arrays::stream).sorted().toArray())
                        .isEqualTo(IntStream.range(0, layout.cellCount()).toArray());
                byte[] digits = new byte[layout.cellCount()];
                orbits.stream()
                        .filter(_ -> random.nextBoolean())
                        .flatMapToInt(Arrays::stream)
                        .forEach(cell -> digits[cell] = (byte) (1 + random.nextInt(9)));
                assertThat(Symmetry.strongest(Grid.of(layout, digits))).isEqualTo(symmetry);
            }
        }
    }
}
