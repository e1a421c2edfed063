package dev.ninefold.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ninefold.testing.Layouts;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @ParameterizedTest
    @CsvSource({
        "1x2,,4,4,2",
        "2x3,,36,18,12",
        "3x3,,81,27,20",
        "5x5,,625,75,64",
        "3x3,X,81,29,26",
        "3x3,WINDOKU,81,31,20",
        "3x3,SAMURAI,369,131,20",
        "3x3,CUBE,729,486,36",
        "3x3,CUBE_X,729,540,54"
    })
    void eachShapeHasItsCellsHousesAndPeers(String box, Variant variant, int cells, int houses, int cornerPeers) {
        Layout layout = Layout.of(new Shape(variant == null ? Set.of() : Set.of(variant), Box.parse(box), null));
        assertThat(layout.cellCount()).isEqualTo(cells);
        assertThat(layout.houses()).hasSize(houses);
        assertThat(layout.peers(0)).hasSize(cornerPeers);
    }

    @Test
    void cellsAreNamedOverTheWholeBoard() {
        assertThat(Layouts.of(9, Variant.SAMURAI).cellName(9)).isEqualTo("r1c13");
        assertThat(Layouts.of(9, Variant.CUBE).cellName(163)).isEqualTo("l3r1c2");
    }

    @Test
    void aJigsawWithUnevenRegionsIsRefused() {
        Shape shape = new Shape(Set.of(Variant.JIGSAW), new Box(2, 2), "1111122233334444");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Layout.of(shape))
                .withMessage("region 1 has 5 cells, expected 4");
    }

    @Test
    void whoeverLosesTheRaceToBuildTablesGetsTheWinners() {
        record Tables(String builder) {}
        Layout layout = Layouts.jigsaw(Layouts.REGIONS);
        Tables tables = layout.tables(Tables.class, _ -> {
            layout.tables(Tables.class, _ -> new Tables("winner"));
            return new Tables("loser");
        });
        assertThat(tables.builder()).isEqualTo("winner");
    }
}
