package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.OTHER;
import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static dev.ninefold.formats.read.ReaderFixtures.rows;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.grid.Grid;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleLinesTest {
    private static final String ZEROS = PUZZLE.replace('.', '0');

    @ParameterizedTest
    @ValueSource(chars = {'0', '-', '_', '*', 'x', 'X', '?', ' ', '#', '·', 'o'})
    void anyMarkIsABlank(char mark) throws IOException {
        assertThat(read(PUZZLE.replace('.', mark) + "\n" + OTHER.replace('.', mark)))
                .containsExactly(PUZZLE, OTHER);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '`',
            value = {
                "P puzzle 1~puzzle 1",
                "P # Émile's~Émile's",
                "Hard 12: P~Hard 12",
                "00af183b300c P  1.5~00af183b300c",
                "7,P,S~7",
                "S;P~",
                "P:1:S~",
                "\"P\"~",
                "'P~",
                "P 5~5",
                "#12 P~12",
                "[3] P~[3]",
                "https://example.org/play/?s=P&level=2~",
                "see https://example.org/p/P.html~see",
                "puzzle_P~",
                "S P~",
                "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08 P~9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
            })
    void whatStandsAroundAPuzzleIsItsLabel(String form, String label) throws IOException {
        for (String cells : List.of(PUZZLE, ZEROS)) {
            String line = form.replace("P", cells).replace("S", SOLUTION);
            assertThat(read(line)).containsExactly(PUZZLE);
            assertThat(entries(line).getFirst().notes().label()).isEqualTo(label);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"@ ", "@,", "@@@ ", "@@@@@@@@@/", "@@@@@@@@@|", "[@, @, @, @, @, @, @, @, @] "})
    void cellsAndRowsMayBeSetApart(String template) throws IOException {
        assertThat(read(rows(ZEROS, template))).containsExactly(PUZZLE);
        assertThat(read("Puzzle 7: " + rows(PUZZLE, template) + " # easy")).containsExactly(PUZZLE);
    }

    @Test
    void aRatingAndALevelAreCarried() throws IOException {
        Notes notes = entries(PUZZLE + " ED=7.2/1.2/1.5 fiendish").getFirst().notes();
        assertThat(notes.label()).isNull();
        assertThat(notes.carried())
                .isEqualTo(Fields.builder()
                        .put("rating", 7.2)
                        .put("pearl", 1.2)
                        .put("diamond", 1.5)
                        .put("level", "fiendish")
                        .build());
    }

    static Stream<String[]> damage() {
        return Stream.of(
                new String[] {PUZZLE.substring(1), "80 cells, expected 81"},
                new String[] {PUZZLE + "1", "82 cells, expected 81"},
                new String[] {ZEROS.substring(1) + " 5", "80 cells, expected 81"},
                new String[] {ZEROS.substring(1) + "," + SOLUTION, "80 cells, expected 81"},
                new String[] {"x" + PUZZLE.substring(1), "'x' in r1c1 is neither a digit nor a blank"},
                new String[] {PUZZLE.substring(0, 20), "20 cells, expected 81"},
                new String[] {"12345", "5 cells, expected 81"},
                new String[] {"9" + PUZZLE.substring(0, 63), "64 cells, expected 81"},
                new String[] {rows(PUZZLE.substring(1), "@ "), "80 cells, expected 81"},
                new String[] {"2,4.30021E+80", "a spreadsheet turned this into a number"},
                new String[] {"not a puzzle", "no puzzle in 'not a puzzle'"},
                new String[] {"invalid: line 9: 3 rows", "an earlier command gave no grid"},
                new String[] {PUZZLE + " " + OTHER, "there are several puzzles on this line"},
                new String[] {PUZZLE + " variant=argyle", "variant cannot be 'argyle'"});
    }

    @ParameterizedTest
    @MethodSource("damage")
    void eachDamagedLineKeepsItsPlace(String line, String cause) throws IOException {
        List<String> read = read(String.join("\n", PUZZLE, line, line, OTHER));
        assertThat(read).hasSize(4).startsWith(PUZZLE).endsWith(OTHER);
        assertThat(read.get(1)).startsWith("line 2: " + cause);
        assertThat(read.get(2)).startsWith("line 3: " + cause);
    }

    @Test
    void titlesCountsAndSeparatorsAreNoPuzzles() throws IOException {
        assertThat(read(String.join("\n", "Easy", PUZZLE, "Hard", "-".repeat(80), OTHER)))
                .containsExactly(PUZZLE, OTHER);
        assertThat(read(String.join("\n", "49151", PUZZLE, "", "Hard", OTHER))).containsExactly(PUZZLE, OTHER);
    }

    @Test
    void aSolutionUnderEachPuzzleIsNotAnotherPuzzle() throws IOException {
        String solved = new StringBuilder(SOLUTION).reverse().toString();
        String file = String.join(
                "\n",
                PUZZLE,
                SOLUTION,
                "Number of Givens: 25",
                "Difficulty: Easy",
                OTHER,
                solved,
                "2 puzzles generated in 0.011603 seconds.");
        assertThat(read(file)).containsExactly(PUZZLE, OTHER);
        assertThat(read(String.join("\n", OTHER, PUZZLE, SOLUTION))).containsExactly(OTHER, PUZZLE, SOLUTION);
    }

    @Test
    void aHodokuLineShowsExactlyItsPosition() throws IOException {
        Content.Puzzle game = puzzle(":0000:1:+5" + PUZZLE.substring(1) + ":612 912::112:");
        assertThat(game.givens().toString()).isEqualTo(PUZZLE);
        assertThat(game.entries().toString()).isEqualTo("5" + ".".repeat(80));
        assertThat(game.givens().allowed(0)).isEqualTo(1 << 4);
        assertThat(game.givens().allowed(1)).isEqualTo(1 | 1 << 7);
    }

    @Test
    void aCandidateStringNarrowsItsCells() throws IOException {
        Grid grid = puzzle("1.3......" + "....5...." + "123456789".repeat(79)).givens();
        assertThat(List.of(grid.allowed(0), grid.digit(1), grid.allowed(2))).containsExactly(0b101, 5, 511);
    }
}
