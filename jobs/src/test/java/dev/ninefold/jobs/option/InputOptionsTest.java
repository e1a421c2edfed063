package dev.ninefold.jobs.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputOptionsTest {
    private static Shape shape(Map<String, String> options) {
        return InputOptions.shape(new Options(options), Box.CLASSIC);
    }

    @Test
    void variantAndBoxMakeAShape() {
        assertThat(shape(Map.of())).isEqualTo(Shape.CLASSIC);
        assertThat(shape(Map.of("variant", "classic"))).isEqualTo(Shape.CLASSIC);
        assertThat(shape(Map.of("variant", "cube-x"))).isEqualTo(Shape.of(Box.CLASSIC, Variant.CUBE_X));
        assertThat(shape(Map.of("variant", "Windoku, X", "box", "3x2")))
                .isEqualTo(Shape.of(new Box(3, 2), Variant.X, Variant.WINDOKU));
    }

    @ParameterizedTest
    @CsvSource({"hexagon, expected classic", "killer, a kind for generate", "'cube,x', combines with no other"})
    void impossibleRulesAreRefused(String variant, String cause) {
        assertThatThrownBy(() -> shape(Map.of("variant", variant)))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"0-9A-F, 0123456789ABCDEF", "a-d, abcd", "WORD, WORD"})
    void symbolsAreRangesOrLists(String text, String symbols) {
        assertThat(InputOptions.SYMBOLS.parse(text)).isEqualTo(new Symbols(symbols));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1", "A-Z", "aA", "9-1", "12.4"})
    void symbolsThatCouldNotBeToldApartAreRefused(String text) {
        assertThatThrownBy(() -> InputOptions.SYMBOLS.parse(text)).isInstanceOf(OptionException.class);
    }
}
