package dev.ninefold.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninefold.logic.Rating;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTest {
    @ParameterizedTest
    @CsvSource({
        "1.2, very-easy",
        "1.5, easy",
        "1.7, medium",
        "2.5, medium",
        "2.6, difficult",
        "4.4, difficult",
        "4.5, fiendish",
        "7.4, fiendish",
        "7.5, extreme",
        "11, extreme"
    })
    void eachRatingHasItsLevel(String rating, String name) {
        assertThat(Level.of(Rating.parse(rating))).isEqualTo(Level.parse(name)).hasToString(name);
    }

    @Test
    void aLevelIsAlsoReadByNumber() {
        assertThat(Level.parse("4")).isEqualTo(Level.DIFFICULT);
        assertThatThrownBy(() -> Level.parse("7")).hasMessageContaining("very-easy");
    }
}
