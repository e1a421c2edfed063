package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.OTHER;
import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static dev.ninefold.formats.read.ReaderFixtures.rows;
import static dev.ninefold.testing.Samples.PUZZLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Content;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridsTest {
    private static final String SPACED = " @ @ @ | @ @ @ | @ @ @\n";
    private static final String FRAMED = "| @ @ @ | @ @ @ | @ @ @ |\n";

    /** Row 7 is blank. */
    private static final String SPARSE = PUZZLE.substring(0, 54) + ".".repeat(9) + PUZZLE.substring(63);

    static Stream<String> templates() {
        return Stream.of(
                "@@@@@@@@@\n",
                "@@@@@@@@@\n\n",
                "> @ @ @ @ @ @ @ @ @\n",
                "@ @ @ @ @ @ @ @ @\n",
                "@\t@\t@\t@\t@\t@\t@\t@\t@\n",
                "@@@ @@@ @@@\n".repeat(3) + "\n",
                "@,@,@,@,@,@,@,@,@\n",
                "@,@,@,@,@,@,@,@,@,\n",
                "  [@, @, @, @, @, @, @, @, @], // row\n",
                "@@@|@@@|@@@\n".repeat(3) + "-----------\n",
                "@@@!@@@!@@@\n".repeat(3) + "---!---!---\n",
                SPACED.repeat(3) + "-------|-------|-------\n",
                "+-------+-------+-------+\n" + FRAMED.repeat(3),
                ".-------.-------.-------.\n" + FRAMED.repeat(3),
                "*-----------*\n" + "|@@@|@@@|@@@|\n".repeat(3),
                "| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n" + "+---".repeat(9) + "+\n",
                "@@@@@@@@@\n".repeat(3) + "---------\n");
    }

    @ParameterizedTest
    @MethodSource("templates")
    void gridsReadHoweverTheyAreDrawn(String template) throws IOException {
        for (String between : List.of("\n\n", "Grid 02\n", "# 3 of 9, 2024\n", "\n12\n", "\n2024-03-01\n\n")) {
            String file = "No. 123456\n" + rows(SPARSE, template) + between + rows(OTHER.replace('.', '0'), template);
            assertThat(read(file)).as(file).containsExactly(SPARSE, OTHER);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "│ @ @ @ │ @ @ @ │ @ @ @ │\n",
                "|@@@|@@@|@@@|\n",
                "@ @ @ | @ @ @ | @ @ @\n",
                "| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n",
                "| @  @  @ | @  @  @ | @  @  @ |\n",
                "@@@@@@@@@\n"
            })
    void blanksMayBeSpaces(String template) throws IOException {
        assertThat(read(rows(SPARSE.replace('.', ' '), template))).containsExactly(SPARSE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@@@@@@@@@\n", "@ @ @ @ @ @ @ @ @\n", "@@@|@@@|@@@\n"})
    void nineDashesAreARow(String template) throws IOException {
        String upended = new StringBuilder(SPARSE).reverse().substring(18) + PUZZLE.substring(0, 18);
        assertThat(read(rows(SPARSE.replace('.', '-'), template) + rows(upended.replace('.', '-'), template)))
                .containsExactly(SPARSE, upended);
        assertThat(read(rows(SPARSE.substring(0, 54) + "-".repeat(9) + SPARSE.substring(63), template)))
                .containsExactly(SPARSE);
    }

    @Test
    void gridsMayFollowEachOtherWithNothingBetween() throws IOException {
        assertThat(read(rows(PUZZLE) + rows(OTHER) + rows(PUZZLE))).containsExactly(PUZZLE, OTHER, PUZZLE);
    }

    @ParameterizedTest
    @MethodSource("templates")
    void aLostOrDoubledRowCostsOnlyItsGrid(String template) throws IOException {
        List<String> lines = rows(OTHER, template).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isBlank() && !lines.get(i).contains("---")) {
                List<String> lost = new ArrayList<>(lines);
                List<String> doubled = new ArrayList<>(lines);
                doubled.add(i, lost.remove(i));
                // With a gap after every row, nothing tells a tenth row from the start of the next grid.
                boolean doubleSpaced = lines.get(1).isEmpty();
                for (List<String> damaged : doubleSpaced ? List.of(lost) : List.of(lost, doubled)) {
                    String file = rows(PUZZLE, template) + "\nNext\n" + String.join("\n", damaged) + "\n\n\n"
                            + rows(PUZZLE, template);
                    List<String> read = read(file);
                    assertThat(read).as(file).hasSize(3).startsWith(PUZZLE).endsWith(PUZZLE);
                    assertThat(read.get(1)).as(file).endsWith((damaged == lost ? 8 : 10) + " rows, expected 9");
                }
            }
        }
    }

    @Test
    void gridsWithNothingBetweenThemStayInStepAfterALostRow() throws IOException {
        for (int row = 0; row < 9; row++) {
            assertThat(read(rows(PUZZLE)
                            + new StringBuilder(rows(OTHER)).delete(10 * row, 10 * row + 10)
                            + rows(OTHER)
                            + rows(PUZZLE)))
                    .containsExactly(PUZZLE, "line 10: 8 rows, expected 9", OTHER, PUZZLE);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"10", "12"})
    void oneLongNumberIsASlipAndNoPencilMark(String slip) throws IOException {
        assertThat(read(rows(PUZZLE, "@ @ @ @ @ @ @ @ @\n").replaceFirst("\\.", slip)))
                .containsExactly("line 1: '" + slip + "' in r1c1 is neither a digit nor a blank");
    }

    @Test
    void aDamagedRowIsNamed() throws IOException {
        String grid = rows(PUZZLE);
        assertThat(read(grid.substring(1) + grid)).containsExactly("line 1: row 1 has 8 cells, expected 9", PUZZLE);
        assertThat(read(grid.replaceFirst("8", "B") + grid))
                .containsExactly("line 1: 'B' in r2c9 is neither a digit nor a blank", PUZZLE);
    }

    @Test
    void aTitleIsTheLabelButARemarkUnderTheLastGridIsNot() throws IOException {
        String file = "Grid 01\n" + rows(PUZZLE) + "# by Ann\n\n" + rows(OTHER) + "\nDifficulty: Easy\n" + rows(PUZZLE);
        assertThat(entries(file)).extracting(entry -> entry.notes().label()).containsExactly("Grid 01", null, null);
    }

    @Test
    void rowsAndColumnsMayBeNamed() throws IOException {
        StringBuilder file = new StringBuilder("    1 2 3   4 5 6   7 8 9\n");
        List<String> lines = rows(PUZZLE, FRAMED).lines().toList();
        for (int row = 0; row < 9; row++) {
            file.append((char) ('A' + row)).append(' ').append(lines.get(row)).append('\n');
        }
        assertThat(read(file + file.substring(26))).containsExactly(PUZZLE, PUZZLE);
    }

    @Test
    void anSdkFileKeepsTheStateOfItsGame() throws IOException {
        Content.Puzzle game = puzzle("#AAnn\n#B03-08-2006\n[Puzzle]\n" + rows(PUZZLE) + "[State]\n"
                + rows("5" + PUZZLE.substring(1)) + "[PencilMarks]\n,12,,,,,,,\n[Colours]\n1,2\n");
        assertThat(game.givens().toString()).isEqualTo(PUZZLE);
        assertThat(game.entries().toString()).isEqualTo("5" + ".".repeat(80));
    }

    @Test
    void anSdxFileTellsGivensEntriesAndCandidatesApart() throws IOException {
        String spaced =
                rows(PUZZLE, "@ @ @ @ @ @ @ @ @\n").replaceFirst("\\.", "u5").replaceFirst("\\.", "168");
        Content.Puzzle game = puzzle(spaced.replace(".", "123456789"));
        assertThat(game.givens().toString()).isEqualTo(PUZZLE);
        assertThat(game.entries().digit(0)).isEqualTo(5);
        assertThat(game.givens().allowed(1)).isEqualTo(0b10100001);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@", "@ "})
    void aPuzzleMayBeWrappedABandToALine(String cell) throws IOException {
        String band = cell.repeat(27) + "\n";
        assertThat(read(rows(PUZZLE, band) + rows(OTHER.replace('.', '0'), band)))
                .containsExactly(PUZZLE, OTHER);
        assertThat(read(rows(PUZZLE.substring(27), band) + "\n" + rows(OTHER, band)))
                .containsExactly("line 1: 54 cells, expected 81", OTHER);
    }

    @Test
    void aLineCutToTheLengthOfABandKeepsItsPlace() throws IOException {
        assertThat(read(String.join("\n", PUZZLE, OTHER, PUZZLE.substring(0, 27), OTHER, PUZZLE)))
                .containsExactly(PUZZLE, OTHER, "line 3: 27 cells, expected 81", OTHER, PUZZLE);
    }

    @Test
    void spacesForBlanksSurviveAnEditorThatTrimsLines() throws IOException {
        String holed = PUZZLE.substring(0, 45) + ".".repeat(9) + PUZZLE.substring(54);
        String file = Stream.of(PUZZLE, holed, PUZZLE)
                .map(cells -> rows(cells.replace('.', ' '), "@@@@@@@@@\n"))
                .collect(Collectors.joining("\n"));
        assertThat(read(file.replaceAll(" +\n", "\n"))).containsExactly(PUZZLE, holed, PUZZLE);
    }

    @Test
    void aTrimmedGridThatLostAnEmptyRowIsOneResult() throws IOException {
        String whole = rows(OTHER.replace('.', ' ')).replaceAll(" +\n", "\n");
        String headless =
                rows(" ".repeat(9) + PUZZLE.substring(9).replace('.', ' ')).replaceAll(" +\n", "\n");
        assertThat(read(whole + "\n" + headless + "\n" + whole))
                .containsExactly(
                        OTHER,
                        "line 12: these are not nine rows, or an empty one was lost; write . for the blanks",
                        OTHER);
        assertThat(read(rows(PUZZLE.replace('.', ' '), "@ @ @ @ @ @ @ @ @\n").replaceAll(" +\n", "\n")))
                .containsExactly(PUZZLE);
    }

    @Test
    void wordsInPlaceOfARowDamageOneGrid() throws IOException {
        assertThat(read(rows(PUZZLE).replace("...45...1", "(torn off here)") + "\n" + rows(OTHER)))
                .containsExactly("line 1: row 5 has 1 cells, expected 9", OTHER);
    }

    @Test
    void aSpreadsheetsBlockMayNameItsRowsAndColumns() throws IOException {
        List<String> rows = rows(PUZZLE, "@,@,@,@,@,@,@,@,@\n").lines().toList();
        String numbered = IntStream.range(0, 9)
                .mapToObj(i -> (i + 1) + "," + rows.get(i) + "\n")
                .collect(Collectors.joining());
        assertThat(read(",A,B,C,D,E,F,G,H,I\n" + numbered.replace(".", ""))).containsExactly(PUZZLE);
        assertThat(read("0,1,2,3,4,5,6,7,8\n" + String.join("\n", rows).replace('.', '0')))
                .containsExactly(PUZZLE);
    }
}
