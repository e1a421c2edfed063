package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.OTHER;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static dev.ninefold.formats.read.ReaderFixtures.rows;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.internal.cells.PencilMarks;
import dev.ninefold.grid.Grid;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Grids as programs, typesetters and forums write them. */
class SourceCodeTest {
    /** What stands before the first row, between cells, between rows and after the last row; and a blank. */
    record Literal(String open, String cell, String between, String rowEnd, String close, String blank) {
        String of(String cells) {
            return IntStream.range(0, 9)
                    .mapToObj(row -> cells.substring(9 * row, 9 * row + 9)
                            .chars()
                            .mapToObj(digit -> digit == '.' ? blank : cell.replace('@', (char) digit))
                            .collect(Collectors.joining(between)))
                    .collect(Collectors.joining(rowEnd, open, close));
        }
    }

    static Stream<Literal> literals() {
        return Stream.of(
                new Literal("board = [\n  [", "@", ", ", "],\n  [", "],\n]", "None"),
                new Literal("[[", "@", ", ", "],\n [", "]]", "None"),
                new Literal("g = np.array([[", "@", ",", "],\n  [", "]], dtype=int)", "0"),
                new Literal("[[", "@", " ", "]\n [", "]]", "0"),
                new Literal("[[", "@.", " ", "]\n [", "]]", "0."),
                new Literal("array([[", "@.", ", ", "],\n [", "]])", "nan"),
                new Literal("[['", "@", "' '", "']\n ['", "']]", "."),
                new Literal("const g = [\n[", "'@'", ", ", "],\n[", "]\n];", "''"),
                new Literal("const g = [\n[", "\"@\"", ",", "],\n[", "]\n];", "\" \""),
                new Literal("[\n[", "@", ",", "],\n[", "]\n];", "null"),
                new Literal("let g = [[", "@", ",", "],\n[", "]];", "undefined"),
                new Literal("int grid[9][9] = {{", "@", ", ", "},\n{", "}};", "-1"),
                new Literal("{\n{", "@", ", ", "},\n{", "}\n};", "0"),
                new Literal(
                        "int[][] g = new int[][] {\nnew int[] {",
                        "@",
                        ", ",
                        "}, // a row\nnew int[] {",
                        "}};",
                        "EMPTY"),
                new Literal("g := [9][9]int{\n\t{", "@", ", ", "},\n\t{", "},\n}", "0"),
                new Literal("let g = vec![\nvec![", "Some(@)", ", ", "],\nvec![", "]];", "None"),
                new Literal("example =\n  [ [", "Just @", ", ", "]\n  , [", "]\n  ]", "Nothing"),
                new Literal("val g = listOf(\nlistOf(", "@", ", ", "),\nlistOf(", "))", "0"),
                new Literal("problem(1, [[", "@", ",", "],\n  [", "]]).", "_"),
                new Literal("(def g [[", "@", " ", "]\n [", "]])", "nil"),
                new Literal("g <- rbind(c(", "@", ",", "),\n c(", "))", "NA"),
                new Literal("g <- matrix(c(\n", "@", ", ", ",\n", "), nrow = 9, byrow = TRUE)", "NA"),
                new Literal("P = [", "@", ",", ",\n  ", "].", "_"),
                new Literal("(defparameter *g*\n #2A((", "@", " ", ")\n (", ")))", "0"),
                new Literal("let g = [\n/* a row */ [", "@u8", ", ", "],\n/* a row */ [", "]];", "0u8"),
                new Literal("\\setrow{9}{", "@", ",", "}\n\\setrow{8}{", "}", "{}"),
                new Literal("val g = \"\"\"", "@", " ", "\n", "\"\"\".stripMargin", "."),
                new Literal("G = [", "@", " ", "; ...\n", "];", "0"),
                new Literal("grid:\n- - ", "@", "\n  - ", "\n- - ", "", "0"),
                new Literal("\\setrow {", "@", "}{", "}\n\\setrow {", "}", " "),
                new Literal("|" + " |".repeat(9) + "\n" + "|---".repeat(9) + "|\n|", "@", "|", "|\n|", "|", " "),
                new Literal("G = [", "@", " ", ";\n", "];", "0"),
                new Literal("String g = \"", "@", "", "\" +\n  \"", "\";", "."),
                new Literal("g = (\"", "@", "", "\\n\"\n  \"", "\\n\")", "0"),
                new Literal("g = \"\"\"\n", "@", "", "\n", "\n\"\"\"", "."),
                new Literal("lines = [\n\"", "@", "", "\",\n\"", "\"]", " "),
                new Literal("3\n1\n", "@", "\t", "\t\n", "\t", "-1"),
                new Literal("9 9\n", "@", " ", "\n", "", "-1"),
                new Literal("", "@.0", ",", "\n", "", "0.0"),
                new Literal("", "@", "", "\n", "", "#"),
                new Literal("grid:\n  - ", "@", "", "\n  - ", "", "."),
                new Literal("grid:\n  - [", "@", ", ", "]\n  - [", "]", "0"),
                new Literal("grid:\n- \"", "@", "", "\"\n- \"", "\"", "-"),
                new Literal("- ", "@", " ", "\n- ", "", "-"),
                new Literal("* ", "@", " ", "\n* ", "", "."),
                new Literal("• ", "@", " ", "\n• ", "", "_"),
                new Literal("\\begin{sudoku}\n|", "@", "|", "|.\n|", "|.\n\\end{sudoku}", ""),
                new Literal("\\begin{sudoku-block}\n|", "@", "|", "|.\n|", "|.\n\\end{sudoku-block}", " "),
                new Literal(
                        "\\begin{tabular}{|c|c|c|c|c|c|c|c|c|}\n\\hline\n",
                        "@",
                        " & ",
                        " \\\\ \\hline\n",
                        " \\\\\n\\end{tabular}",
                        ""),
                new Literal(
                        "\\begin{array}{ccc|ccc|ccc}\n", "\\textbf{@}", "&", "\\\\\n\\hline\n", "\n\\end{array}", "~"),
                new Literal("\\setcounter{row}{1}\n\\setrow {", "@", ",", "}\n\\setrow {", "}", " "),
                new Literal("const g = [\n  [\n    ", "@", ",\n    ", "\n  ],\n  [\n    ", "\n  ]\n];", "0"));
    }

    @ParameterizedTest
    @MethodSource("literals")
    void aLiteralIsItsGrid(Literal literal) throws IOException {
        assertThat(read(literal.of(PUZZLE))).as(literal.of(PUZZLE)).containsExactly(PUZZLE);
        String file = "import sys\n\n" + literal.of(OTHER) + "\n\n\n" + literal.of(PUZZLE) + "\n\ndef solve(grid, n):\n"
                + "    digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]\n    diagonal = [grid[i][i] for i in range(9)]\n    return 0\n";
        assertThat(read(file)).as(file).containsExactly(OTHER, PUZZLE);
    }

    static Stream<Literal> bracketed() {
        return literals().filter(literal -> literal.rowEnd().matches("[\\])}][^/\\\\-]*"));
    }

    @ParameterizedTest
    @MethodSource("bracketed")
    void aLiteralMayStandOnOneLine(Literal literal) throws IOException {
        String line = literal.of(PUZZLE).replace("\n", " ");
        assertThat(read(line)).as(line).containsExactly(PUZZLE);
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 26, 39})
    void aFlatListMayBeWrappedAnywhere(int perLine) throws IOException {
        String file = "const g = [\n"
                + rows(PUZZLE.replace('.', '0'), "@, ").replaceAll("(.{" + 3 * perLine + "})", "$1\n") + "\n];";
        assertThat(read(file)).as(file).containsExactly(PUZZLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d. ", "%d) ", "Row %d: ", "r%d = ", "%d | ", "%d "})
    void rowsMayBeNumbered(String name) throws IOException {
        for (String template : List.of("@@@@@@@@@\n", "@ @ @ @ @ @ @ @ @\n")) {
            List<String> lines = rows(PUZZLE, template).lines().toList();
            String grid = IntStream.range(0, 9)
                    .mapToObj(row -> name.formatted(row + 1) + lines.get(row) + "\n")
                    .collect(Collectors.joining());
            assertThat(read(grid + "\n" + grid)).as(grid).containsExactly(PUZZLE, PUZZLE);
        }
    }

    @Test
    void aListOfStringsOnOneLineIsAPuzzleEach() throws IOException {
        assertThat(read("const all = ['%s', '%s', '%s'];".formatted(PUZZLE, SOLUTION, OTHER)))
                .containsExactly(PUZZLE, OTHER);
    }

    @Test
    void whatStandsAroundAPuzzleInAProgramIsNoPuzzle() throws IOException {
        String boxes = IntStream.range(0, 81)
                .mapToObj(cell -> String.valueOf(cell / 27 * 3 + cell % 9 / 3))
                .collect(Collectors.joining());
        String file = "-".repeat(81)
                + "\n\nROWS = \"ABCDEFGHI\"\nCOLS = \"123456789\"\n\nf(\n  [0, 0, 0, 0],\n  x)\n\nbox = {\n"
                + rows(boxes, "{@,@,@,@,@,@,@,@,@},\n") + "};\n\n" + rows(PUZZLE);
        assertThat(read(file)).containsExactly(PUZZLE);
    }

    @Test
    void aMarkdownTableMayNameItsColumns() throws IOException {
        String file = "| A | B | C | D | E | F | G | H | I |\n" + "|---".repeat(9) + "|\n"
                + rows(PUZZLE.replace('.', ' '), "| @ ".repeat(9) + "|\n");
        assertThat(read(file)).containsExactly(PUZZLE);
    }

    @Test
    void aSolutionInTheSameLiteralIsNoPuzzle() throws IOException {
        Literal rows = new Literal("[\n [", "@", ", ", "],\n [", "]\n]", "None");
        String puzzle = " \"start\": " + rows.of(PUZZLE) + ",\n";
        String solution = " \"solution\": " + rows.of(SOLUTION) + ",\n";
        for (String fields : List.of(puzzle + solution, solution + puzzle)) {
            assertThat(read("monday = {\n" + fields + "}")).containsExactly(PUZZLE);
            assertThat(read("monday = {" + fields.replace("\n", "") + "}")).containsExactly(PUZZLE);
        }
        String reversed = new StringBuilder(SOLUTION).reverse().toString();
        assertThat(read("const pairs = [\n  [\n    '%s',\n    '%s'\n  ],\n  [\n    '%s',\n    '%s'\n  ]\n];"
                        .formatted(PUZZLE, SOLUTION, OTHER, reversed)))
                .containsExactly(PUZZLE, OTHER);
    }

    @Test
    void aLiteralThatCannotBeReadIsNotAnsweredByItsSolution() throws IOException {
        String odd = new Literal("start = [\n [", "Digit @", ", ", "],\n [", "]\n]", "Blank").of(PUZZLE);
        assertThat(read(odd + "\nsolution =\n" + rows(SOLUTION)))
                .singleElement()
                .asString()
                .startsWith("line 2: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*%s", "#%s", "%s*", "a%s", "%s^", "@%s", "<%s>", "(%s)", "b*%s", "-%s"})
    void flagsOnPencilMarksMeanNothing(String flag) throws IOException {
        Grid grid = Grid.parse(PUZZLE);
        for (String wall : List.of("| ", "")) {
            StringBuilder file = new StringBuilder();
            for (int cell = 0; cell < 81; cell++) {
                int mask = grid.digit(cell) == 0 ? PencilMarks.possible(grid, cell) : grid.allowed(cell);
                String digits = IntStream.rangeClosed(1, 9)
                        .filter(digit -> (mask >> (digit - 1) & 1) != 0)
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining());
                boolean flagged = cell % 7 == 3 && digits.length() > 1;
                file.append(cell % 3 == 0 ? wall : "")
                        .append("%-10s".formatted(flagged ? flag.formatted(digits) : digits))
                        .append(cell % 9 == 8 ? wall + "\n" : "");
            }
            Grid read = puzzle(file.toString()).givens();
            assertThat(IntStream.range(0, 81).map(read::allowed))
                    .isEqualTo(IntStream.range(0, 81)
                            .map(cell -> grid.allowed(cell) & PencilMarks.possible(grid, cell))
                            .boxed()
                            .toList());
        }
    }
}
