package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.OTHER;
import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static dev.ninefold.formats.read.ReaderFixtures.rows;
import static dev.ninefold.testing.Samples.PUZZLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.internal.cells.PencilMarks;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Solver;
import dev.ninefold.testing.Layouts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The saved games, codes and links of other programs are read whole, or refused by name. */
class OtherProgramsTest {
    private static final Grid GRID = Grid.parse(PUZZLE);
    private static final String ENTRY = "5" + ".".repeat(80);

    private static String each(IntFunction<String> cell, String between) {
        return IntStream.range(0, 81).mapToObj(cell).collect(Collectors.joining(between));
    }

    private static String padded(int number, int base) {
        return (number < base ? "0" : "") + Integer.toString(number, base);
    }

    @Test
    void aSimpleSudokuGameKeepsItsMoves() throws IOException {
        Content.Puzzle game = puzzle(rows(PUZZLE, "@@@|@@@|@@@\n") + "\nI005\nE01006\n");
        assertThat(game.givens().toString()).isEqualTo(PUZZLE);
        assertThat(game.entries()).hasToString(ENTRY);
        assertThat(game.givens().allowed(1)).isEqualTo(PencilMarks.possible(GRID, 1) & ~(1 << 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {":612 912", ":612 912:", " 612 912 612", " r1c2<>69"})
    void removedCandidatesAreNoLabel(String removed) throws IOException {
        assertThat(puzzle(PUZZLE + removed).givens().allowed(1))
                .isEqualTo(PencilMarks.possible(GRID, 1) & ~(1 << 5 | 1 << 8));
    }

    @Test
    void oneNumberAfterAColonIsARemovedCandidateUnlessItCountsTheSolutions() throws IOException {
        assertThat(puzzle(PUZZLE + ":612").givens().hasMarks()).isTrue();
        for (int blanked = 2; ; blanked++) {
            String open = ".".repeat(blanked) + PUZZLE.substring(blanked);
            long count = new Solver().count(Grid.parse(open), 1000).solutions();
            if (String.valueOf(count).matches("[1-9]{3}") || count == 1000) {
                assertThat(puzzle(open + ":" + count).givens().hasMarks()).isFalse();
                return;
            }
        }
    }

    @Test
    void sudokuWikisCodesHoldGivensEntriesAndCandidates() throws IOException {
        IntFunction<Integer> marks = cell -> cell == 1 ? 0b10000001 : PencilMarks.possible(GRID, cell);
        String second = each(
                cell -> padded(cell == 0 ? 14 : GRID.digit(cell) != 0 ? GRID.digit(cell) : 18 + marks.apply(cell), 36),
                "");
        String first = each(
                cell -> padded(
                        cell == 0
                                ? 32
                                : GRID.digit(cell) != 0
                                        ? 2 * GRID.allowed(cell) + 1
                                        : 2
                                                * (marks.apply(cell)
                                                        | 3 * (Integer.bitCount(marks.apply(cell)) == 1 ? 1 : 0)),
                        32),
                "");
        for (String file : List.of(
                "S9B" + second,
                "https://example.org/sudoku.htm?bd=S9B" + second,
                "https://example.org/?bd=" + first,
                "id,link\n1,S9B" + second)) {
            Content.Puzzle game = puzzle(file);
            assertThat(game.givens().toString()).isEqualTo(PUZZLE);
            assertThat(game.entries()).hasToString(ENTRY);
            assertThat(game.givens().allowed(1)).isEqualTo(0b10000001);
        }
        assertThat(puzzle("X9B" + second).givens().layout()).isEqualTo(Layouts.of(9, Variant.X));
        assertThat(read("S9B" + second.substring(2)).getFirst()).contains("SudokuWiki");
    }

    @Test
    void solosGameIdsAreRead() throws IOException {
        assertThat(read("2x2:1f2a4d3a")).containsExactly("1......2.4....3.");
        assertThat(puzzle("2x2x:1_2e3h").givens()).isEqualTo(Grid.parse(Layouts.of(4, Variant.X), "12.....3........"));
    }

    @Test
    void openSudokusThirdExportIsRead() throws IOException {
        String cells = each(
                cell -> cell == 0 ? "5|0|0|1|" : GRID.digit(cell) + "|0|0|" + (GRID.digit(cell) == 0 ? 1 : 0) + "|",
                "");
        Content.Puzzle game = puzzle("<opensudoku version='3'><folder><game cells_data='version: 4&#10;" + cells
                + "'/></folder></opensudoku>");
        assertThat(game.givens().toString()).isEqualTo(PUZZLE);
        assertThat(game.entries()).hasToString(ENTRY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'position':[R,C],'value':V,'fixed':G}",
                "{'row':R,'col':C,'value':V,'isGiven':G}",
                "{'x':C,'y':R,'digit':'V','readOnly':G}",
                "{'value':V,'editable':E}",
                "{'value':V,'given':G,'notes':[1,2]}"
            })
    void eachCellMayBeAnObject(String form) throws IOException {
        for (int base = 0; base <= 1; base++) {
            int from = base;
            IntFunction<String> object = cell -> form.replace("R", String.valueOf(cell / 9 + from))
                    .replace("C", String.valueOf(cell % 9 + from))
                    .replace("V", String.valueOf(cell == 0 ? 5 : GRID.digit(cell)))
                    .replace(":G", ":" + (GRID.digit(cell) != 0))
                    .replace("E", String.valueOf(GRID.digit(cell) == 0));
            String flat = "[" + each(object, ",") + "]";
            String nested = "[["
                    + each(cell -> object.apply(cell) + (cell == 80 ? "" : cell % 9 == 8 ? "],[" : ","), "") + "]]";
            String sparse = IntStream.range(0, 81)
                    .filter(cell -> cell == 0 || GRID.digit(cell) != 0)
                    .mapToObj(object)
                    .collect(Collectors.joining(",", "[", "]"));
            for (String cells : List.of(flat, nested, form.contains("R") ? sparse : flat)) {
                for (String file : List.of(
                        cells,
                        "{'time':3,'cells':" + cells + "}",
                        "{'rows':" + cells + "}",
                        "[{'game':{'board':" + cells + "}}]")) {
                    Content.Puzzle game = puzzle(file.replace('\'', '"'));
                    assertThat(game.givens().toString()).as(file).isEqualTo(PUZZLE);
                    assertThat(game.entries()).as(file).hasToString(ENTRY);
                }
            }
        }
    }

    @Test
    void aCellObjectMayNameItsRegionOrItsCage() throws IOException {
        String regions = IntStream.range(0, 36)
                .mapToObj(cell -> "{\"value\":0,\"region\":" + Layouts.REGIONS.charAt(cell) + "}")
                .collect(Collectors.joining(",", "[", "]"));
        assertThat(puzzle(regions).givens().layout()).isEqualTo(Layouts.jigsaw(Layouts.REGIONS));
        String boxes = "["
                + each(
                        cell -> "{\"value\":" + GRID.digit(cell) + ",\"box\":" + (cell / 27 * 3 + cell % 9 / 3 + 1)
                                + "}",
                        ",")
                + "]";
        assertThat(puzzle(boxes).givens()).isEqualTo(GRID);
        assertThat(read(boxes.replace("box", "cage")))
                .singleElement()
                .asString()
                .contains("cage");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "SCv7_32_f2e3b2pr1q030323lt96apjgnsqcpn405d85am8o~SudokuCoach",
                "https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSQ~f-puzzles",
                "https://sudokupad.app/abc123~SudokuPad link holds only an id",
                "https://app.crackingthecryptic.com/sudoku/Ab12Cd34Ef~only an id",
                "https://f-puzzles.com/?id=yabc1234~f-puzzles link holds only an id",
                "https://tinyurl.com/abc123~only an id",
                "https://sudokupad.app/sclN4IglgJiBcIJwFMBMBWAhgZiSANCAxggDZEDOMA2~scl and ctc",
                "3x3::k:3072:3072:2818:2818:2818:4101~killer",
                "3x3k:zzzc,_a_aa__a_b_a,12_7a3~Solo",
                "9j:a1b2c3,abcde~Solo",
                "https://puzz.link/p?sudoku/9/9/g1h2~puzz.link",
                "https://example.org/?p=Zm9vYmFyMTIzNDU2Nzg5MFpZWFdWVVRTUlFQT05NTEtKSUhHRkVEQ0JB~in no form that is read",
                "https://example.org/play?id=12~in no form that is read",
                "easy one ..4..723...2.....8..~20 cells|in no form that is read"
            })
    void whatIsNotReadIsNamedAndKeepsItsPlaceEvenOnTheFirstLine(String line, String name) throws IOException {
        List<String> read = read(line + "\nhttps://example.org/?s=" + PUZZLE);
        assertThat(read).hasSize(2).endsWith(PUZZLE);
        assertThat(read.getFirst()).startsWith("line 1: ").containsPattern(name);
    }

    @Test
    void textInAnotherEncodingIsNamedOrReadWithTheRightOne() throws IOException {
        Charset windows = Charset.forName("windows-1252");
        byte[] file = ("name;puzzle\nÉnigme;" + PUZZLE + "\nPlain;" + OTHER).getBytes(windows);
        assertThat(read(ReadSettings.NONE, file))
                .hasSize(2)
                .endsWith(OTHER)
                .first()
                .asString()
                .startsWith("line 2: ")
                .contains("--encoding");
        List<Entry> entries = new ArrayList<>();
        new PuzzleReader(entries::add).read(new ByteArrayInputStream(file), windows, null);
        assertThat(entries).extracting(entry -> entry.notes().label()).containsExactly("Énigme", "Plain");
        assertThat(read(ReadSettings.NONE, ("# by Zoë\n" + PUZZLE).getBytes(windows)))
                .containsExactly(PUZZLE);
        assertThat(entries(PUZZLE + " a\uFFFDb").getFirst().notes().label()).isEqualTo("a\uFFFDb");
    }
}
