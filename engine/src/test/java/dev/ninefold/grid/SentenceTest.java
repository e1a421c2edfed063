package dev.ninefold.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.explain.Advice;
import dev.ninefold.explain.Game;
import dev.ninefold.explain.Teacher;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import org.junit.jupiter.api.Test;

class SentenceTest {
    @Test
    void aHintKeepsItsDigitHouseAndCellApart() {
        Advice hint =
                new Teacher().hint(Game.of(Grid.parse(Samples.PUZZLE))).steps().getFirst();

        assertThat(hint.sentences().text().parts())
                .filteredOn(part -> !(part instanceof Sentence.Text))
                .containsExactly(
                        new Sentence.Digit(3, '3'),
                        new Sentence.HouseName(Sentence.text("the top-middle box")),
                        new Sentence.Cell(new Place(0, 1, 3), false));
        assertThat(hint.sentences().text().write(Sentence.Naming.LEGEND))
                .isEqualTo("The only place for 3 in the top-middle box is D2.");
    }

    @Test
    void aLegendRenamesTheColumnsAndCellsWithinHouseNames() {
        assertThat(Layouts.of(9, Variant.CUBE).houses())
                .extracting(house -> house.phrase().write(Sentence.Naming.LEGEND))
                .contains(
                        "row 2 of layer 3",
                        "column B of layer 3",
                        "the pillar through C1",
                        "the middle box of the slice through column I");
    }

    @Test
    void textThatLooksLikeACellStaysText() {
        Sentence sentence =
                Sentence.of(new Sentence.Text("r1c2 of column 3 is not "), new Sentence.Cell(new Place(1, 0, 1), true));

        assertThat(sentence).hasToString("r1c2 of column 3 is not l2r1c2");
        assertThat(sentence.write(Sentence.Naming.LEGEND)).isEqualTo("r1c2 of column 3 is not l2:B1");
    }
}
