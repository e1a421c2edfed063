package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageLinkTest {
    private static final String CELLS = ".2.4.4.221434321";
    private static final String LINK = "http://localhost:8080/#solve?puzzle=" + CELLS;

    @Test
    void everyFieldIsRead() throws IOException {
        String link = "https://killer.example/sudoku/#solve?puzzle=" + Samples.PUZZLE
                + "&variant=x%2Cwindoku&box=3x3&symbols=123456789"
                + "&rules=cage%3A15%3Ar1c1%2Cr1c2%3Bthermo%3A%3Ar2c1%2Cr2c2&entries=5" + ".".repeat(80)
                + "&allowed=15.12..5&marks=9.9&removed=1.2..&painted=" + "a".repeat(81)
                + "&label=a+b%3A+variant%3Dcube&author=%C3%89mile&prose=Killer%0Acages&unread=ruleset&mode=play&step=3";

        Entry entry = entries(link).getFirst();

        Content.Puzzle game = (Content.Puzzle) entry.content();
        assertThat(game.givens().toString()).isEqualTo(Samples.PUZZLE);
        assertThat(game.givens().layout())
                .isEqualTo(Layouts.of(9, Variant.X, Variant.WINDOKU)
                        .withRules(Rule.parseAll("cage:15:r1c1,r1c2;thermo::r2c1,r2c2")));
        assertThat(game.entries()).hasToString("5" + ".".repeat(80));
        assertThat(IntStream.of(0, 1, 3, 4).map(game.givens()::allowed)).containsExactly(0b10001, 0b1, 0b10000, 511);
        assertThat(entry.notes().label()).isEqualTo("a b: variant=cube");
        assertThat(entry.notes().carried())
                .isEqualTo(Fields.builder()
                        .put("author", "Émile")
                        .put("prose", "Killer\ncages")
                        .put("unread_parts", "ruleset")
                        .build());
    }

    @Test
    void aPlayersNotesRuleNothingOut() throws IOException {
        assertThat(puzzle(LINK + "&marks=3..1").givens().hasMarks()).isFalse();
    }

    @Test
    void marksAndEntriesAreInThePuzzlesSymbols() throws IOException {
        Content.Puzzle game = puzzle("http://h/#solve?puzzle=.O.D.D.OOWDRDROW&variant=jigsaw&box=2x2"
                + "&regions=1122112233443344&symbols=WORD&allowed=WR&entries=..R.............");

        assertThat(game.givens().allowed(0)).isEqualTo(0b101);
        assertThat(game.entries()).hasToString("..3.............");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s",
                "Monday: %s",
                "%s,easy",
                "[Monday](%s)",
                "<a href=\"%s\">",
                "id,link\n7,%s",
                "puzzle,link\n" + CELLS + ",%s",
                "[\"%s\"]",
                "{\"url\":\"%s\"}",
                "{\"puzzle\":\"" + CELLS + "\",\"url\":\"%s\"}"
            })
    void aLinkIsReadWhereverItStands(String place) throws IOException {
        // Some of these links are as long as a grid's cells.
        for (int length = 1; length < 30; length++) {
            String link = LINK + "&variant=x&label=" + "a".repeat(length) + "&allowed=1";
            Grid givens = puzzle(place.formatted(link)).givens();

            assertThat(givens.layout()).isEqualTo(Layouts.of(4, Variant.X));
            assertThat(givens.allowed(0)).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#solve?puzzle=" + CELLS + "&variant=x%2Canti-king",
                LINK + "&variant=x,anti-king",
                LINK + "&variant=x,anti-king&mode=play",
                LINK + "&amp;variant=x&amp;antiKing=true"
            })
    void aLinkNeedNotBeJustAsThePageWritesIt(String link) throws IOException {
        assertThat(puzzle(link).givens().layout()).isEqualTo(Layouts.of(4, Variant.X, Variant.ANTI_KING));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "&allowed=15|allowed has '15' in r1c1",
                "&removed=................1|removed has 17 cells",
                "&label=%zz|damaged in its field 'label'",
                "&puzzle=1|has 'puzzle' twice",
                "&antiQueen=true|not supported",
                "&entries=12|the entries"
            })
    void damageIsNamed(String fields, String cause) throws IOException {
        assertThat(read(LINK + fields)).singleElement().asString().contains(cause);
    }
}
