package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ninefold.formats.internal.fpuzzles.LzString;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.WriterFixtures;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.decoration.RuleDrawing;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FpuzzlesTest {
    private static final String BLANK_ROW = "[{},{},{},{}]";
    private static final String CAGE = "`killercage`:[{`cells`:[`R1C1`,`R1C2`],`value`:`3`}]";

    /** A 4x4 puzzle with this first row and these keys. */
    private static String json(String row, String keys) {
        return ("{`size`:4,`grid`:[" + row + ("," + BLANK_ROW).repeat(3) + "]" + (keys.isEmpty() ? "" : "," + keys)
                        + "}")
                .replace('`', '"');
    }

    private static String json(String keys) {
        return json(BLANK_ROW, keys);
    }

    private static String written(Format format, Status status, Entry entry) throws IOException {
        Grid answer = new Solver()
                .solve(((Content.Puzzle) entry.content()).givens())
                .solution()
                .orElseThrow();
        return WriterFixtures.text(format, Report.SOLUTION, new Result(entry, status, null, answer, Fields.NONE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '^',
            value = {
                "`killercage`:[{`cells`:[`R1C1`],`value`:``},{`cells`:[`R2C1`],`value`:4}]~cage::r1c1;cage:4:r2c1",
                "`arrow`:[{`cells`:[`R1C1`,`R1C2`],`lines`:[[`R1C1`,`R2C1`],[`R1C2`,`R1C3`],[`R1C2`]]}]~arrow:2:r1c1,r1c2,r2c1;arrow:2:r1c1,r1c2,r1c3",
                "`littlekillersum`:[{`cell`:`R0C3`,`direction`:`DL`,`value`:`5`},{`cell`:`R0C1`,`direction`:`DR`}]~little-killer:5:r1c2,r2c1",
                "`xsum`:[{`cell`:`R5C1`,`value`:`3`}],`sandwichsum`:[{`cell`:`R0C1`,`value`:``}]~x-sum:3:r4c1,r3c1,r2c1,r1c1",
                "`odd`:[{`cell`:`R1C1`},{`cell`:`R2C2`}],`renban`:[{`lines`:[[`R1C1`]]}],`lockout`:[]~odd::r1c1,r2c2",
                "`whispers`:[{`lines`:[[`R1C1`,`R2C2`]],`value`:`3`}],`disabledlogic`:[`aic`],`fogofwar`:[`R1C1`]~whisper:3:r1c1,r2c2"
            })
    void keysBecomeRules(String keys, String rules) throws IOException {
        assertThat(Rule.toText(puzzle(json(keys)).givens().layout().rules())).isEqualTo(rules);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '^',
            value = {
                "`lockout`:[{`lines`:[[`R1C1`,`R1C2`]]}]~lockout",
                "`mystery`:true~mystery",
                "`negative`:[`quadruple`]~quadruple",
                "`killercage`:[{`cells`:[`R1C1`],`unique`:false}]~unique",
                "`killercage`:[{`cells`:[`R1C1`],`value`:`<5`}]~cage",
                "`cage`:[{`cells`:[`R1C1`],`value`:`DR4`}]~DR4",
                "`thermometer`:[{`lines`:[[`R1C1`,`R1C3`]]}]~thermo",
                "`thermometer`:[{`cells`:[`R1C1`,`R1C2`]}]~thermo",
                "`even`:[{`cell`:`R5C1`}]~even",
                "`renban`:7~renban",
                "`antiking`:`perhaps`~antiking"
            })
    void whatIsNotKnownOrDoesNotFitIsNamed(String keys, String name) throws IOException {
        assertThat(read(json(keys))).singleElement().asString().contains(name);
        assertThat(read("https://f-puzzles.com/?load=" + LzString.pack(json(keys))))
                .singleElement()
                .asString()
                .contains(name);
    }

    @Test
    void aCellHasAGivenAnEntryOrCandidates() throws IOException {
        Content.Puzzle game = puzzle(json(
                "[{`value`:1,`given`:true},{`value`:2.0},{`givenPencilMarks`:[3]},{`centerPencilMarks`:[4]}]", ""));
        assertThat(game.givens().toString()).startsWith("1...");
        assertThat(game.entries()).asString().startsWith(".2..");
        assertThat(List.of(game.givens().allowed(2), game.givens().allowed(3))).containsExactly(0b0100, 0b1111);
        assertThat(read(json("[{`prime`:true},{},{},{}]", "")))
                .singleElement()
                .asString()
                .contains("'prime'", "r1c1");
        assertThat(read(json("[{`value`:5,`given`:true},{},{},{}]", "")))
                .singleElement()
                .asString()
                .contains("r1c1");
    }

    @Test
    void regionsReplaceBoxesAndNullLeavesThem() throws IOException {
        assertThat(puzzle(json("[{},{`region`:1},{`region`:0},{}]", ""))
                        .givens()
                        .layout()
                        .shape()
                        .regions())
                .isEqualTo("1212112233443344");
        Layout open = puzzle(json("[{`region`:null},{},{},{}]", "")).givens().layout();
        assertThat(open.sees(0, 5)).isFalse();
        assertThat(open.sees(1, 4)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "JSON",
                "JSON\nJSON",
                "[JSON,\nJSON]",
                "{\"puzzles\":[JSON]}",
                "{\"id\":\"\",\"puzzle\":JSON}",
                "{\"level\":5,\"data\":JSON}",
                "CODE",
                "https://f-puzzles.com/?load=CODE",
                "https://www.f-puzzles.com/?load=SPACED variant=classic",
                "https://sudokupad.app/fpuzzlesENCODED?setting-nogrid=1",
                "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzlesENCODED",
                "https://beta.sudokupad.app/fpuzCODE",
                "link,answer,iss\nhttps://f-puzzles.com/?load=SPACED,unique,.Cage~3~R1C1~R1C2",
                "{\"url\":\"https://sudokupad.app/fpuzzlesCODE\",\"iss\":\".Cage~3~R1C1~R1C2\"}"
            })
    void objectsAndLinksAreFoundWhereverPuzzlesAre(String form) throws IOException {
        String json = json("`title`:`Sum ~ day ✓`,`antiking`:true,`negative`:[`xv`]," + CAGE);
        String code = LzString.pack(json);
        assertThat(code).contains("+");
        String file = form.replace("JSON", json)
                .replace("SPACED", code.replace('+', ' '))
                .replace("ENCODED", URLEncoder.encode(code, UTF_8))
                .replace("CODE", code);
        Layout layout = Layouts.of(4, Variant.ANTI_KING, Variant.NON_XV).withRules(Rule.parseAll("cage:3:r1c1,r1c2"));
        assertThat(entries(file)).isNotEmpty().allSatisfy(entry -> {
            assertThat(entry.content()).isEqualTo(new Content.Puzzle(Grid.empty(layout)));
            assertThat(entry.notes().label()).isEqualTo("Sum ~ day ✓");
        });
    }

    @Test
    void aLinkThatIsCutShortAnywhereIsOneDamagedPuzzle() throws IOException {
        String code = LzString.pack(json(CAGE)).replace("=", "");
        for (int length = 0; length < code.length() - 1; length++) {
            assertThat(read("https://f-puzzles.com/?load=" + code.substring(0, length)))
                    .singleElement()
                    .asString()
                    .contains("cut short");
        }
    }

    @Test
    void aLinkMayExpandOnlySoFar() throws IOException {
        String code = LzString.pack(json("`title`:`" + "a".repeat(200_000) + "`"));
        assertThat(read("fpuzzles" + code)).singleElement().asString().contains("would expand");
    }

    /** Each code names the phrase that it is about to add, which makes five thousand million characters. */
    @Test
    void aHugeExpansionIsRefusedBeforeAnyOfItIsMade() {
        StringBuilder bits = new StringBuilder("00" + "10000110");
        for (int phrase = 4; phrase < 100_000; phrase++) {
            bits.append(new StringBuilder(Integer.toBinaryString(phrase)).reverse());
        }
        byte[] bytes = new BigInteger("1" + bits.substring(0, bits.length() / 8 * 8), 2).toByteArray();
        String code = Base64.getEncoder().encodeToString(Arrays.copyOfRange(bytes, 1, bytes.length));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LzString.unpack(code, 0))
                .withMessageContaining("would expand");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '^',
            value = {
                "`ruleset`:`Normal sudoku rules apply.`~",
                "`ruleset`:`Corners are prime.`~ruleset",
                "`cage`:[{`cells`:[],`value`:`rules: Corners are prime.`}]~ruleset",
                "`line`:[{`lines`:[[`R3C1`,`R3C2`]]}]~line",
                "`renban`:[{`lines`:[[`R3C1`,`R3C2`]]}],`line`:[{`lines`:[[`R3C1`,`R3C2`]],`fromConstraint`:`Renban`}]~",
                "`cage`:[{`cells`:[`R1C1`],`value`:`FOW`},{`value`:`solution: 1234341221434321`}]~",
                "`xv`:[{`cells`:[`R1C1`,`R1C2`]}]~xv"
            })
    void aResultThatIsNotUniqueSaysThatProseOrDrawingsMayBeWhy(String keys, String unread) throws IOException {
        Entry entry = entries(json(keys)).getFirst();
        assertThat(entry.notes().carried().text("unread_parts")).isEqualTo(Optional.ofNullable(unread));
        for (Format format : List.of(Format.LINE, Format.PRETTY, Format.JSONL, Format.CSV)) {
            assertThat(written(format, Status.UNIQUE, entry)).doesNotContain("may be because");
            assertThat(written(format, Status.MULTIPLE, entry).contains("may be because"))
                    .isEqualTo(unread != null);
        }
    }

    @Test
    void aCaveatIsWrittenAnewAndProseIsKept() throws IOException {
        Entry entry = entries(json("`ruleset`:`Corners are prime.`")).getFirst();
        for (Format format : List.of(Format.JSONL, Format.CSV, Format.LINK)) {
            Entry back = entries(written(format, Status.MULTIPLE, entry)).getFirst();
            assertThat(written(Format.JSONL, Status.MULTIPLE, back))
                    .containsOnlyOnce("caveat")
                    .contains("\"prose\":\"Corners are prime.\"");
            assertThat(written(Format.JSONL, Status.UNIQUE, back)).doesNotContain("caveat");
        }
    }

    @Test
    void onlyAUniqueSolutionIsWritten() throws IOException {
        Entry entry = entries(json(CAGE)).getFirst();
        assertThat(PuzzleReader.carriedSolution(
                        entries(written(Format.LINK, Status.UNIQUE, entry)).getFirst()))
                .isPresent();
        assertThat(written(Format.FPUZZLES, Status.MULTIPLE, entry)).doesNotContain("\"solution\"");
    }

    @Test
    void everyRuleThatSudokuPadDoesNotKnowIsDrawn() throws IOException {
        List<String> known = List.of(
                "cage",
                "region",
                "clone",
                "quad",
                "thermo",
                "arrow",
                "palindrome",
                "between",
                "difference",
                "ratio",
                "xv",
                "odd",
                "even",
                "minimum",
                "maximum",
                "little-killer",
                "sandwich");
        for (Rule rule : RuleSamples.ALL) {
            Entry entry = Entry.of(1, Grid.empty(Layout.classic().withRules(List.of(rule))));
            String json = WriterFixtures.text(
                    Format.FPUZZLES, Report.PUZZLE, new Result(entry, null, null, null, Fields.NONE));
            assertThat(json.matches("(?s).*\"(line|text|cage)\":.*")).as(json).isEqualTo(!known.contains(rule.name()));
        }
    }

    @Test
    void theRulesetIsTheDrawingsKeyAndIsNotReadBackAsProse() throws IOException {
        Layout layout = Layout.classic().withRules(RuleSamples.ALL);
        Result result = new Result(Entry.of(1, Grid.empty(layout)), null, null, null, Fields.NONE);
        String json = WriterFixtures.text(Format.FPUZZLES, Report.PUZZLE, result);
        assertThat(RuleDrawing.of(layout, Symbols.STANDARD).key())
                .allSatisfy(entry -> assertThat(json).contains(entry.text()));
        assertThat(json).contains("in any order. It is drawn as a purple line.");
        assertThat(entries(json).getFirst().notes().carried()).isEqualTo(Fields.NONE);
    }

    @Test
    void otherBoardsAndLargeGridsAreRefusedInTheirPlace() throws IOException {
        for (Layout layout : List.of(Layouts.of(9, Variant.SAMURAI), Layouts.of(9, Variant.CUBE), Layouts.of(25))) {
            Result result = new Result(Entry.of(1, Grid.empty(layout)), null, null, null, Fields.NONE);
            assertThat(WriterFixtures.text(Format.LINK, Report.PUZZLE, result))
                    .startsWith("invalid: ")
                    .contains("one grid of up to 16x16");
            assertThat(WriterFixtures.text(Format.FPUZZLES, Report.PUZZLE, result))
                    .contains("\"status\":\"invalid\"");
        }
    }
}
