package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.WriterFixtures;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The field {@code rules}, wherever it may stand. */
class OwnRulesTest {
    private static final String TEXT = "cage:15:r1c1,r1c2;xv:10:r2c1,r2c2";
    private static final String LIST =
            "[{`rule`:`cage`,`cells`:[`r1c1`,`r1c2`],`value`:15},{`rule`:`xv`,`cells`:[`R2C1`,`R2C2`],`value`:`X`}]";

    private static String file(String form) {
        return form.replace("\\n", "\n")
                .replaceAll("\\bL\\b", LIST)
                .replaceAll("\\bT\\b", TEXT)
                .replaceAll("\\bP\\b", Samples.PUZZLE)
                .replaceAll("\\bS\\b", Samples.SOLUTION)
                .replaceAll("\\bG\\b", ReaderFixtures.rows(Samples.PUZZLE).strip())
                .replace('`', '"');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P rules=T",
                "Monday P rules=`T` # a note",
                "P rules=cage:15:r1c1, r1c2; xv:X:r2c1 r2c2",
                "P,rules=T",
                "https://example.org/?s=P&rules=T",
                "# rules=T\\nG",
                "# box=3x3 rules=cage:15:r1c1, r1c2; xv:X:r2c1, r2c2\\nG",
                "puzzle: P\\nrules: `T`",
                "puzzle,rules\\nP,`T`",
                "Rules\tGivens\\nT\tP",
                "{`puzzle`:`P`,`rules`:L}",
                "{`rules`:`T`,`grid`:`P`}",
                "{`puzzle`:`P`,`rules`:[`cage:15:r1c1,r1c2`,`classic`,`xv:X:r2c1,r2c2`]}",
                "{`rules`:L,`puzzles`:[`P`]}",
                "{`rules`:L,`data`:{`board`:`P`}}",
                "{`rules`:L,`easy`:[`P`]}",
                "{`easy`:[`P rules=T`]}",
                "{`puzzle`:`P`,`rules`:[{`Rule`:`CAGE`,`Cells`:[`R1C1`,`R1C2`],`Value`:15},`xv:X:r2c1,r2c2`]}",
                "P variant=killer rules=T",
                "# type: killer\\n# rules=T\\nG",
                "{`type`:`Killer Sudoku`,`puzzle`:`P`,`rules`:L}",
                "{`variant`:`killer,xv`,`killer`:true,`puzzle`:`P`,`rules`:L}",
                "{`killer`:[{`puzzle`:`P`,`rules`:L}]}",
                "puzzle,rules,variant\\nP,`T`,killer"
            })
    void rulesStandBesideTheGivens(String form) throws IOException {
        assertThat(puzzle(file(form)).givens())
                .isEqualTo(Grid.parse(Layout.classic().withRules(Rule.parseAll(TEXT)), Samples.PUZZLE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '^',
            value = {
                "{`rules`:L}~9",
                "[{`name`:`a`,`rules`:`T`,`solution`:`S`}]~9",
                "{`puzzles`:[{`rules`:L,`size`:6}]}~6",
                "{`easy`:[{`rules`:L}]}~9",
                "{`puzzle`:null,`rules`:L,`box`:`2x2`}~4",
                "{`rules`:L,`regions`:`111122113222333342355444556644556666`}~6",
                "name,rules,solution\\na,`T`,S~9",
                "size;rules\\n6x6;`T`~6",
                "puzzle,rules\\n,`T`~9",
                "rules=T~9",
                "box=2x3 rules=T~6"
            })
    void aRecordWithOnlyRulesIsAnEmptyGrid(String form, int size) throws IOException {
        Grid givens = puzzle(file(form)).givens();
        assertThat(givens.layout().size()).isEqualTo(size);
        assertThat(givens.clues()).isZero();
        assertThat(Rule.toText(givens.layout().rules())).isEqualTo(TEXT);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '^',
            value = {
                "P rules=cage:15:r1c1,r1c10~cage",
                "P rules=thermo::r1c1,r1c3~thermo",
                "P rules=cage:many:r1c1~cage",
                "P rules=T;lockout::r1c1,r1c2~lockout",
                "P rules=T;prime~prime",
                "rules=cage:x:r1c1~cage",
                "{`puzzle`:`P`,`rules`:[{`rule`:`thermo`}]}~no cells",
                "{`rules`:[{`rule`:`cage`,`cells`:[`r1c1`],`value`:1.5}]}~cage",
                "{`rules`:[{`rule`:`cage`,`cells`:[`r1c1`],`sum`:3}]}~sum",
                "{`puzzle`:`P`,`rules`:[{`rule`:`cage`,`cells`:[[0,0]]}]}~cage",
                "{`rules`:[{`rule`:`cage`,`cells`:[`r1c1`],`value`:NaN}]}~cage has the value 'NaN'",
                "{`rules`:[{`value`:[-Infinity],`rule`:`cage`,`cells`:[`r1c1`]}]}~cage",
                "{`rules`:[{`rule`:`cage`,`cells`:[`r1c1`],`value`:1e999}]}~cage",
                "P odd::r1c1~write rules=",
                "G\\nrenban::r1c1,r1c2~write rules=",
                "puzzle,rules\\nP,odd::r1c1,r1c2~double quotes",
                "puzzle;rules\\nP;odd::r1c1;even::r1c2~double quotes",
                "{`puzzle`:`P`,`rules`:[{`cells`:[`r1c1`]}]}~no 'rule'",
                "P rules=T;cage~cage",
                "P variant=killer~killer",
                "P variant=killer rules=odd::r1c1~killer",
                "{`type`:`killer,thermo`,`puzzle`:`P`,`rules`:L}~thermo",
                "{`rules`:L,`size`:99}~size",
                "puzzle,rules\\nP,renban::r1c1~renban"
            })
    void aBadRuleIsOneDamagedPuzzleThatStaysDamaged(String form, String name) throws IOException {
        assertThat(read(file(form))).singleElement().asString().contains(name);
        Content.Damaged damaged =
                (Content.Damaged) entries(file(form)).getFirst().content();
        assertThat(entries("{\"index\":1,\"puzzle\":\"" + damaged.text() + "\"}")
                        .getFirst()
                        .content())
                .isInstanceOf(Content.Damaged.class);
    }

    @Test
    void severalLinesOfRulesWithNoCellsAreNotJoined() {
        assertThatIOException()
                .isThrownBy(() -> read(file("rules=T\nrules=odd::r1c1")))
                .withMessageContaining("no cells");
    }

    @Test
    void tooManyRulesAreRefused() throws IOException {
        assertThat(read(file("P rules=" + "odd::r1c1;".repeat(Rule.MAX_RULES + 1))))
                .singleElement()
                .asString()
                .contains("at most 2000 rules");
    }

    @ParameterizedTest
    @ValueSource(strings = {"P variant=x, anti-king Monday", "P variant=x rules=odd: : r1c1; anti-king Monday"})
    void aVariantAfterASpaceInAListIsNoLabel(String form) throws IOException {
        assertThat(puzzle(file(form)).givens().layout().shape().variantNames()).isEqualTo("x,anti-king");
        assertThat(entries(file(form)).getFirst().notes().label()).isEqualTo("Monday");
    }

    @Test
    void aCageWhoseValueIsNullHasNoSum() throws IOException {
        assertThat(puzzle(file("{`rules`:[{`rule`:`cage`,`cells`:[`r1c1`],`value`:null}]}"))
                        .givens()
                        .layout()
                        .rules())
                .isEqualTo(Rule.parseAll("cage::r1c1"));
    }

    @ParameterizedTest
    @EnumSource(names = {"LINE", "JSONL", "CSV", "TSV", "GRID"})
    void theMostRulesAllowedReadBack(Format format) throws IOException {
        String cells = IntStream.rangeClosed(1, Rule.MAX_CELLS / Rule.MAX_RULES)
                .mapToObj(step -> "r25c" + (10 + step))
                .collect(Collectors.joining(","));
        Grid most = Grid.empty(
                Layouts.of(25).withRules(Rule.parseAll(("whisper:12:" + cells + ";").repeat(Rule.MAX_RULES))));
        Result large = new Result(new Entry(2, 2, new Content.Puzzle(most), Notes.NONE), null, null, null, Fields.NONE);
        Result plain = new Result(entries(Samples.PUZZLE).getFirst(), null, null, null, Fields.NONE);
        for (Result first : List.of(large, plain)) {
            assertThat(entries(WriterFixtures.text(format, Report.PUZZLE, first, large))
                            .getLast()
                            .content())
                    .isEqualTo(new Content.Puzzle(most));
        }
    }

    @Test
    void rulesEndWithTheirPuzzle() throws IOException {
        assertThat(entries(file("P rules=T\\nP variant=classic\\n\\n# rules=T\\nG\\n\\nG")))
                .map(entry ->
                        ((Content.Puzzle) entry.content()).givens().layout().hasRules())
                .containsExactly(true, false, true, false);
    }

    @Test
    void aSolutionThatBreaksARuleIsNotCarried() throws IOException {
        String record = "{`puzzle`:`P`,`solution`:`S`,`rules`:`%s::r1c1`}";
        assertThat(PuzzleReader.carriedSolution(
                        entries(file(record.formatted("odd"))).getFirst()))
                .isPresent();
        assertThat(PuzzleReader.carriedSolution(
                        entries(file(record.formatted("even"))).getFirst()))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"jsonl", "csv"})
    void aTransformsRecordHasTheNewRulesAndNoStaleLink(String format) throws IOException {
        Entry linked = entries(file("P rules=T")).getFirst();
        String link =
                WriterFixtures.text(Format.LINK, Report.PUZZLE, new Result(linked, null, null, null, Fields.NONE));
        Entry entry = entries(file("puzzle,rules,link\\nP,`T`,") + link).getFirst();
        Grid moved = Grid.parse(
                Layout.classic().withRules(Rule.parseAll("cage:15:r9c9,r9c8;xv:10:r8c9,r8c8")), ReaderFixtures.OTHER);
        Entry back = entries(WriterFixtures.text(
                        Format.valueOf(format.toUpperCase(Locale.ROOT)),
                        Report.REWRITE,
                        new Result(entry, null, null, moved, Fields.NONE)))
                .getFirst();
        assertThat(back.content()).isEqualTo(new Content.Puzzle(moved));
        assertThat(back.notes().carried().toString()).doesNotContain("r1c1", "N4I");
    }
}
