package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.OTHER;
import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static dev.ninefold.formats.read.ReaderFixtures.rows;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Notes;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "quizzes,solutions\nP,S\nQ,S\n",
                "SOLUTION;Puzzle\n\"S\";\"P\"\n;\n\n\"S\";\"Q\"\n",
                "March, 2024\t\n\t\nid\tgrid\n1\tP\n2\tQ",
                "a|b\nS|P\nS|Q",
                "Puzzle,Grid\n1,P\n2,Q\n",
                "Puzzle,\nP,\nQ,\n2 puzzles generated in 0.02 seconds.\n",
                "puzzle\n\"P\"\n\"Q\"",
                "sep=;\n#;sudoku\n1;'P\n2;=\"Q\"\n",
                "name, puzzle\n\"two\nlines\", \"P\"\nname, puzzle\n# a comment\n5\" wide, Q\n",
                "| id | puzzle |\n|---|:---:|\n| 1 | P |\n| 2 | Q |\n",
                "puzzle,region\nP,Europe\nQ,Latin America and the Caribbean\n",
                "{\"puzzle\":\"P\",\"region\":\"EU\"}\n{\"puzzle\":\"Q\",\"region\":4}",
                "1,P,S\n2,Q,S",
                "\"two\nlines\",P,x\nb,Q,y\n",
                "use crate::{\n  board::{self, Board},\n  cell::Cell,\n};\nlet a = \"P\";\nlet b = \"Q\";",
                "It reads a line, grid, or file, and\nsolves it, fast, by logic, too.\n\nP\nQ",
                "name,puzzle,note\n\"two\nlines\",P,\"two\nmore\"\nb,Q,\"see\nS, above\"\n",
                "a,P,x\n\"two\nlines\",Q,\"two\nmore\"\n",
                "\"the\nname\",puzzle\na,P\nb,Q\n",
                "id,puzzle,rating\n,,-\n1,P,2\n2,Q,3\n",
                "id,puzzle,time\n,(81 cells),[s]\n1,P,2\n2,Q,3\n",
                "id,puzzle\n1,P\n\nquiz,name\nQ,b\n",
                "id,question\n\"never closed,P\n2,Q\n"
            })
    void thePuzzleIsFoundInAnyTable(String form) throws IOException {
        List<String> read =
                read(form.replaceAll("\\bP\\b", PUZZLE).replace("Q", OTHER).replaceAll("\\bS\\b", SOLUTION));
        assertThat(read)
                .containsExactly(form.contains("never") ? "line 2: the puzzle's column is empty" : PUZZLE, OTHER);
    }

    @Test
    void everyColumnIsCarried() throws IOException {
        Notes notes = entries(",Name,Puzzle,x,x\n0,'=Ann," + PUZZLE + ",\"2,5\",\n")
                .getFirst()
                .notes();
        assertThat(notes.label()).isEqualTo("=Ann");
        assertThat(notes.carried().values().keySet()).containsExactly("column_1", "Name", "Puzzle", "x", "x_2");
        assertThat(notes.carried().values().values())
                .extracting("value")
                .containsExactly("0", "=Ann", PUZZLE, "2,5", "");
    }

    @ParameterizedTest
    @CsvSource({
        "4.30021E+80,turned this into a number",
        "'4,3E+80',turned this into a number",
        "'',column is empty",
        "n/a,expected 81",
        "430021000500607000000000000000000000000000000000000000000000000000000000000000000,turned this into a number",
        "4007230002000008003012040000600020000450001800003060200001000000030085009000000,dropped its leading zeros"
    })
    void aDamagedCellIsNeverReplacedByItsSolution(String cell, String cause) throws IOException {
        List<String> read = read("solution;puzzle\n" + SOLUTION + ";" + cell + "\n" + SOLUTION + ";" + PUZZLE);
        assertThat(read).hasSize(2).endsWith(PUZZLE);
        assertThat(read.getFirst()).startsWith("line 2: ").contains(cause);
    }

    @Test
    void aRowThatIsTooLargeToCarryIsDamaged() throws IOException {
        assertThat(read("puzzle,note\n" + PUZZLE + "," + "x".repeat(130_000) + "\n" + OTHER + ","))
                .containsExactly("line 2: its other fields have more than 100000 characters", OTHER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@,@,@,@,@,@,@,@,@\n",
                "@;@;@;@;@;@;@;@;@\n",
                "@\t@\t@\t@\t@\t@\t@\t@\t@\n",
                ",,@,@,@,@,@,@,@,@,@,\n",
                "\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"\n"
            })
    void aBlockOfCellsIsOneGrid(String template) throws IOException {
        String empty = template.replace("@", "");
        String sparse = PUZZLE.substring(0, 36) + ".".repeat(9) + PUZZLE.substring(45);
        for (String blank : List.of("", "0")) {
            String file = "Title" + empty + empty + rows(sparse, template) + empty + rows(OTHER, template) + empty;
            assertThat(read(file.replace(".", blank))).as(file).containsExactly(sparse, OTHER);
        }
    }

    @Test
    void aBlocksBlankFirstRowIsARowUnlessItCouldBeAMargin() throws IOException {
        String cells = ".".repeat(9) + PUZZLE.substring(9);
        String block = rows(cells, "@,@,@,@,@,@,@,@,@\n").replace(".", "");
        assertThat(read("Title,,,,,,,,\n" + block)).containsExactly(cells);
        assertThat(read(block + ",,,,,,,,\n")).singleElement().asString().endsWith("write 0 in its blanks");
    }

    @Test
    void aBlockSurvivesDoubleSpacingNamedColumnsAndOneBadCell() throws IOException {
        String block = rows(PUZZLE, "@,@,@,@,@,@,@,@,@\n");
        assertThat(read(block.replace(".", "").replace("\n", "\r\r\n"))).containsExactly(PUZZLE);
        assertThat(read("V1,V2,V3,V4,V5,V6,V7,V8,V9\n" + block.replace(".", "NA")))
                .containsExactly(PUZZLE);
        assertThat(read((block.replaceFirst("6", "#REF!") + "\n" + block).replace(".", "")))
                .containsExactly("line 1: '#' in r4c4 is neither a digit nor a blank", PUZZLE);
    }

    @Test
    void aTableMayHaveAColumnForEachCell() throws IOException {
        String names = IntStream.range(0, 81)
                .mapToObj(cell -> ",r" + (cell / 9 + 1) + "c" + (cell % 9 + 1))
                .collect(Collectors.joining());
        assertThat(read("id" + names + "\n1" + rows(PUZZLE.replace('.', '0'), ",@") + "\n200"
                        + rows(OTHER, ",@").replace(".", "")))
                .containsExactly(PUZZLE, OTHER);
    }

    @Test
    void cellColumnsMayBeCountedFromZero() throws IOException {
        String names = IntStream.range(0, 81).mapToObj(cell -> "c" + cell).collect(Collectors.joining(","));
        assertThat(read(names + "\n" + String.join(",", PUZZLE.split("")).replace(".", "-1")))
                .containsExactly(PUZZLE);
    }

    @Test
    void aQuotedCellMayHoldTheRowsOfAGrid() throws IOException {
        assertThat(read("id,grid\n1,\"" + rows(PUZZLE) + "\"\n2,\"" + rows(OTHER) + "\"\nTotal,2\n"))
                .containsExactly(PUZZLE, OTHER);
    }

    @Test
    void aMissingFirstPuzzleDoesNotMakeTheSolutionsThePuzzles() throws IOException {
        assertThat(read("Rätsel;Lösung\n;" + SOLUTION + "\n" + PUZZLE + ";" + SOLUTION))
                .containsExactly("line 2: the puzzle's column is empty", PUZZLE);
    }

    @Test
    void aTableOfNothingButFullGridsIsReadWhole() throws IOException {
        for (int rows : List.of(2, 50)) {
            assertThat(read("Notiz;Lösung\n" + (";" + SOLUTION + "\n").repeat(rows)))
                    .hasSize(rows)
                    .containsOnly(SOLUTION);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", ""})
    void aBlockMayHaveNumberedRowsAndColumns(String blank) throws IOException {
        List<String> lines =
                rows(PUZZLE, ",@,@,@,@,@,@,@,@,@\n").replace(".", blank).lines().toList();
        String numbered = IntStream.range(0, 9)
                .mapToObj(row -> row + lines.get(row) + "\n")
                .collect(Collectors.joining());
        assertThat(read(",0,1,2,3,4,5,6,7,8\n" + numbered)).containsExactly(PUZZLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"P,S", "7;P;S", "7\tP\tS", "\"7\", \"P\", \"S\""})
    void withoutAHeaderAMissingPuzzleIsNeitherSkippedNorReplaced(String form) throws IOException {
        String row = form.replace("S", SOLUTION) + "\n";
        assertThat(read(row.replace("P", PUZZLE) + row.replace("P", "") + row.replace("P", OTHER)))
                .containsExactly(PUZZLE, "line 2: there is a solution here, but the field before it is empty", OTHER);
    }
}
