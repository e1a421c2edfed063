package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.OTHER;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static dev.ninefold.formats.read.ReaderFixtures.rows;
import static dev.ninefold.testing.Samples.PUZZLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.testing.Layouts;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SizesAndVariantsTest {
    private static final String SIX = "1..4.." + "..6..3" + ".3..6." + "5....4" + "..2..." + ".4...1";

    /** A 16x16 puzzle in the standard symbols, with every symbol among its givens. */
    private static final String SIXTEEN = IntStream.range(0, 256)
            .mapToObj(cell -> String.valueOf(
                    Symbols.STANDARD.symbol(cell % 7 < 3 ? (cell / 16 * 4 + cell / 64 + cell) % 16 + 1 : 0)))
            .collect(Collectors.joining());

    private static String in(String symbols) {
        return Grid.parse(Layouts.of(16), SIXTEEN).toString(new Symbols(symbols));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "123456789ABCDEFG",
                "123456789abcdefg",
                "0123456789ABCDEF",
                "0123456789abcdef",
                "ABCDEFGHIJKLMNOP",
                "abcdefghijklmnop"
            })
    void eachSetOfSymbolsMeansTheSameAndIsKept(String symbols) throws IOException {
        String cells = in(symbols);
        for (String file : List.of(cells, cells + " named", rows(cells), rows(cells, "@ @ @ @ | ".repeat(4) + "\n"))) {
            assertThat(puzzle(file).givens().toString()).isEqualTo(SIXTEEN);
            assertThat(read(file)).containsExactly(cells);
        }
    }

    @ParameterizedTest
    @CsvSource({"0,' '", ".,' '", "'',','"})
    void numbersMayBeSpaced(String blank, String separator) throws IOException {
        StringBuilder file = new StringBuilder();
        for (int cell = 0; cell < 256; cell++) {
            int digit = Symbols.STANDARD.digit(SIXTEEN.charAt(cell));
            file.append(digit == 0 ? blank : digit).append(cell % 16 == 15 ? "\n" : separator);
        }
        assertThat(read(file.toString())).containsExactly(SIXTEEN);
        assertThat(read(file.toString().strip().replace("\n", separator))).containsExactly(SIXTEEN);
    }

    @Test
    void aZeroThatCouldBeEitherNamesTheOptionThatSettlesIt() throws IOException {
        String doubtful = in("0123456789ABCDEF").replace('.', '0');
        assertThat(read(doubtful))
                .containsExactly("line 1: 0 could be a blank or a digit; choose --symbols 1-9A-G or --symbols 0-9A-F");
        ReadSettings standard = new ReadSettings(Set.of(), null, Symbols.parse("1-9A-G"));
        assertThat(read(standard, doubtful.getBytes(UTF_8))).containsExactly(doubtful.replace('0', '.'));
        assertThat(read(SIXTEEN.replace('.', '0'))).containsExactly(SIXTEEN);
    }

    @Test
    void digitsFromZeroBesideOtherBlanksAreNotTakenForBlanks() throws IOException {
        String cells = Grid.parse(PUZZLE).toString(new Symbols("012345678"));
        assertThat(read(rows(cells, "@ @ @ @ @ @ @ @ @\n").replace(".", "-1")))
                .singleElement()
                .asString()
                .endsWith("--symbols 0-8");
    }

    @Test
    void anyLettersMayBeNamedAsSymbols() throws IOException {
        ReadSettings word = new ReadSettings(Set.of(), null, Symbols.parse("WORDPLAYS"));
        String cells = Grid.parse(PUZZLE).toString(word.symbols());
        assertThat(read(word, (cells + "\n" + rows(cells)).getBytes(UTF_8))).containsExactly(cells, cells);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 15, 16, 17, 40})
    void smallPuzzlesOnLinesAreNoRowsOfALargerOne(int count) throws IOException {
        for (String cells : List.of("1.....2..3.....4", "12..3.214312..3.")) {
            assertThat(read((cells + "\n").repeat(count))).hasSize(count).containsOnly(cells);
        }
    }

    @Test
    void fourRowsOfFourAreOneGridButFewerAreJokes() throws IOException {
        assertThat(read("1...\n".repeat(4))).containsExactly("1...".repeat(4));
        assertThat(read("1...\n.1..\n")).containsExactly("1...", ".1..");
    }

    @Test
    void wordsAfterALineComeBeforeTheSettings() throws IOException {
        assertThat(puzzle(SIX + " variant=x box=3x2", Variant.WINDOKU)
                        .givens()
                        .layout()
                        .shape())
                .isEqualTo(Shape.of(new Box(3, 2), Variant.X));
        assertThat(puzzle(SIX, Variant.X).givens().layout()).isEqualTo(Layouts.of(6, Variant.X));
        assertThat(read(new ReadSettings(Set.of(), new Box(3, 2), null), PUZZLE.getBytes(UTF_8)))
                .containsExactly("line 1: 81 cells, expected 36");
    }

    @Test
    void aJigsawsMapStandsBesideOrBelowIt() throws IOException {
        String map = Layouts.REGIONS;
        Grid expected = Grid.parse(Layouts.jigsaw(map), SIX);
        String beside = IntStream.range(0, 6)
                .mapToObj(
                        row -> SIX.substring(6 * row, 6 * row + 6) + "   " + map.substring(6 * row, 6 * row + 6) + "\n")
                .collect(Collectors.joining());
        for (String file : List.of(
                SIX + " regions=" + map,
                SIX + " " + map,
                beside,
                "Regions,Puzzle\n" + map + "," + SIX,
                "{\"puzzle\":\"" + SIX + "\",\"regions\":\"" + map + "\"}")) {
            assertThat(puzzle(file).givens()).isEqualTo(expected);
        }
        for (String file : List.of(SIX + "\n" + map, rows(SIX) + "\nRegions\n" + rows(map), rows(SIX) + rows(map))) {
            assertThat(puzzle(file, Variant.JIGSAW).givens()).isEqualTo(expected);
            assertThat(read(file).getLast()).endsWith("add --variant jigsaw");
        }
        assertThat(puzzle(rows(map) + "\n" + rows(SIX), Variant.JIGSAW).givens())
                .isEqualTo(expected);
    }

    @Test
    void aJigsawWithNoMapOrABadOneIsDamaged() throws IOException {
        String file = String.join("\n", SIX, SIX, Layouts.REGIONS.replaceFirst("1", "2"), SIX, Layouts.REGIONS);
        assertThat(read(new ReadSettings(Set.of(Variant.JIGSAW), null, null), file.getBytes(UTF_8)))
                .containsExactly(
                        "line 1: a jigsaw needs a map of its regions, beside or below its cells",
                        "line 2: region 1 has 5 cells, expected 6",
                        SIX);
    }

    @Test
    void aCubeIsNamedOrComesInLabelledSlices() throws IOException {
        String cube = (PUZZLE + OTHER).repeat(4) + PUZZLE;
        String slices = IntStream.range(0, 9)
                .mapToObj(i -> "Layer " + (i + 1) + "\n" + rows(cube.substring(81 * i, 81 * i + 81)))
                .collect(Collectors.joining());
        assertThat(read(slices + slices.substring(98) + slices))
                .containsExactly(cube, "line 92: 8 layers, expected 9", cube);
        assertThat(puzzle(cube, Variant.CUBE_X).givens()).isEqualTo(Grid.parse(Layouts.of(9, Variant.CUBE_X), cube));
        assertThat(puzzle(rows(cube, "@@@@@@@@@\n"), Variant.CUBE).givens().toString())
                .isEqualTo(cube);
        assertThat(read(cube).getFirst()).endsWith("add --variant cube");
    }
}
