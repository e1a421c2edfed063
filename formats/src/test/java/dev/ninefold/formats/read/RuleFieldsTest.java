package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.OTHER;
import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static dev.ninefold.formats.read.ReaderFixtures.rows;
import static dev.ninefold.testing.Samples.PUZZLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.ninefold.formats.record.Content;
import dev.ninefold.grid.Box;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A field that speaks of rules is obeyed, or makes its puzzle invalid by name. */
class RuleFieldsTest {
    private static String file(String form) {
        return form.replace("\\n", "\n")
                .replaceAll("\\bP\\b", PUZZLE)
                .replaceAll("\\bQ\\b", OTHER)
                .replaceAll("\\bG\\b", rows(PUZZLE).strip())
                .replace('`', '"');
    }

    /** Each puzzle's variants, or the cause of its damage. */
    private static List<String> rules(String form) throws IOException {
        return entries(file(form)).stream()
                .map(entry -> entry.content() instanceof Content.Puzzle puzzle
                        ? puzzle.givens().layout().shape().variantNames()
                        : ((Content.Damaged) entry.content()).cause())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '^',
            value = {
                "{`puzzle`:`P`,`diagonal`:true}~x",
                "{`puzzle`:`P`,`antiKnight`:true,`anti_king`:`yes`}~anti-knight,anti-king",
                "{`puzzle`:`P`,`diagonal+`:true,`disjointgroups`:true}~rising-diagonal,disjoint",
                "{`puzzles`:[`P`],`nonConsecutive`:true}~non-consecutive",
                "P variant=main-diagonal,non-xv~main-diagonal,non-xv",
                "https://example.org/play?s=P&antiknight=1~anti-knight",
                "{`puzzle`:`P`,`isDiagonal`:1,`hyper`:true}~x,windoku",
                "{`puzzle`:`P`,`type`:`Sudoku X`}~x",
                "{`puzzle`:`P`,`variant`:`diagonal`}~x",
                "{`puzzle`:`P`,`rules`:[`classic`,`windoku`]}~windoku",
                "{`puzzle`:`P`,`constraints`:{`diagonal`:true,`antiKnight`:false}}~x",
                "{`grid`:`P`,`options`:{`diagonals`:true}}~x",
                "{`variant`:`x`,`puzzles`:[`P`,`Q`]}~x x",
                "{`puzzles`:[{`puzzle`:`P`},{`puzzle`:`Q`}],`variant`:`x`}~x x",
                "{`diagonal`:true,`easy`:[`P`],`hard`:[`Q`]}~x x",
                "{`diagonal`:[`P`],`classic`:[`Q`]}~x classic",
                "puzzle,diagonal\\nP,TRUE\\nQ,0~x classic",
                "puzzle;Type\\nP;windoku\\nQ;easy~windoku classic",
                "P diagonal=true~x",
                "g = {'grid': 'P', 'diagonal': True}~x",
                "https://example.org/SudokuX.aspx?bd=P~x",
                "# variant=x\\nP\\nQ~x x",
                "# variant=x\\nG\\n\\nG~x classic",
                "variant: x\\n\\nG\\n\\nG~x x",
                "G\\ndiagonal: true\\n\\nG~x classic",
                "G\\n\\ndiagonal: true\\nG~classic x",
                "givens:\\nG\\ndiagonal: true~x",
                "- puzzle: P\\n  diagonal: true\\n- puzzle: Q~x classic",
                "- puzzle: P\\n- diagonal: true\\n  puzzle: Q~classic x",
                "variant: x\\npuzzles:\\n  - grid: P\\n  - grid: Q~x x",
                "{`puzzle`:`P`,`cages`:[],`antiKnight`:false,`thermos`:null,`rules`:`Normal sudoku rules apply.`}~classic",
                "{`puzzle`:`P`,`symmetry`:`diagonal`,`diagonalSymmetry`:true,`difficulty`:`killer`,`type`:`X-Wing`}~classic",
                "puzzle,constraints,ratio,x,minimum,hyperlink\\nP,324,0.3,1,17,here~classic",
                "{`puzzle`:`P`,`techniques`:{`skyscraper`:true},`tags`:[`skyscraper`],`naked_quadruple`:2}~classic",
                "{`lines`:[`P`,`Q`]}~classic classic",
                "Killer: P~classic",
                "Killer: one for Monday\\nG~classic"
            })
    void knownRulesAreObeyed(String form, String variants) throws IOException {
        assertThat(rules(form)).containsExactly(variants.split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '^',
            value = {
                "{`puzzle`:`P`,`cages`:[{`sum`:3,`cells`:[0,1]}]}~cages",
                "{`puzzle`:`P`,`antiQueen`:true}~antiQueen",
                "{`puzzle`:`P`,`anti_diagonal`:`yes`}~anti_diagonal",
                "{`puzzle`:`P`,`odd`:[{`cell`:`R1C1`}]}~odd",
                "{`puzzle`:`P`,`thermometers`:[[0,1,2]]}~thermometers",
                "{`puzzle`:`P`,`rules`:`Grey cells are prime.`}~rules",
                "{`puzzle`:`P`,`constraints`:[{`type`:`mystery`}]}~mystery",
                "{`puzzle`:`P`,`meta`:{`type`:`Killer Sudoku`}}~Killer",
                "{`killer`:[`P`]}~killer",
                "{`puzzles`:[`P`],`consecutive`:true}~consecutive",
                "puzzle,cages\\nP,`[[0,1]]`~cages",
                "puzzle,knight move\\nP,1~knight move",
                "P rules=prime~rules",
                "https://example.org/play?s=P&argyle=1~argyle",
                "https://example.org/killersudoku.aspx?bd=P~killer",
                "puzzle: P\\ncages:\\n  - sum: 3~cages",
                "grid = [\\nG\\n]\\n\\ncages = [\\n  (3, 'a'),\\n]~cages",
                "G\\n\\n15 = r1c1 r1c2\\n7 = r2c1 r2c2~r1c1",
                "# type: killer\\nG~killer",
                "<opensudoku><game data=`P` type=`killer`/></opensudoku>~killer"
            })
    void otherRulesAreRefusedByName(String form, String name) throws IOException {
        assertThat(rules(form)).singleElement().asString().contains(name).contains("not supported");
    }

    @Test
    void aMapOfCagesIsRefusedAloneAndWithItsGivens() throws IOException {
        String letters = IntStream.range(0, 81)
                .mapToObj(cell -> Character.toString((cell / 2 < 26 ? 'a' : 'A' - 26) + cell / 2))
                .collect(Collectors.joining());
        String numbers = IntStream.range(0, 81)
                .mapToObj(cell -> (cell / 2 + 1) + (cell % 9 == 8 ? "\n" : " "))
                .collect(Collectors.joining());
        for (String map : List.of(rows(letters), numbers)) {
            for (String file : List.of(map + "\na = 9\nb = 11", rows(PUZZLE) + "\n" + map, map + "\n" + rows(PUZZLE))) {
                assertThat(read(file)).as(file).singleElement().asString().contains("cages");
            }
        }
    }

    @Test
    void aRefusedPuzzlesTextIsRefusedAgain() throws IOException {
        Content.Damaged refused =
                (Content.Damaged) entries(PUZZLE + " variant=killer").getFirst().content();
        assertThat(rules("{`index`:1,`puzzle`:`" + refused.text() + "`}"))
                .singleElement()
                .asString()
                .contains("rules");
    }

    @Test
    void rulesAfterAListTooLongToHoldEndTheFile() {
        String list =
                "{\"puzzles\":[" + ("\"" + PUZZLE + "\",").repeat(50_000) + "\"" + PUZZLE + "\"],\"variant\":\"x\"}";
        assertThatIOException().isThrownBy(() -> read(list)).withMessageContaining("must stand before it");
    }

    @Test
    void aBoxMayBeGivenByItsSides() throws IOException {
        String file = "{\"grid\":\"1" + ".".repeat(35) + "\",\"boxWidth\":2,\"boxHeight\":3}";
        assertThat(puzzle(file).givens().layout().shape().box()).isEqualTo(new Box(3, 2));
    }
}
