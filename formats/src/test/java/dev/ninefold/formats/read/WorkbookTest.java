package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.OTHER;
import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static dev.ninefold.testing.Samples.PUZZLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.grid.Layout;
import dev.ninefold.testing.RandomGrids;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorkbookTest {
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private static byte[] zip(Map<String, String> parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] workbook(String first, String second) throws IOException {
        return zip(Map.of(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/styles.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>",
                "xl/workbook.xml",
                "<workbook xmlns:r='" + RELATIONS
                        + "'><sheets><sheet name='a' r:id='1'/><sheet name='b' r:id='2'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='1' Target='a.xml'/><Relationship Id='2' Target='b.xml'/></Relationships>",
                "xl/styles.xml",
                "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>",
                "xl/a.xml",
                "<worksheet><sheetData>" + first + "</sheetData></worksheet>",
                "xl/b.xml",
                "<worksheet><sheetData>" + second + "</sheetData></worksheet>"));
    }

    private static String row(int number, Object... cells) {
        return Arrays.stream(cells)
                .map(cell -> cell instanceof String text
                        ? "<c t='inlineStr'><is><t>" + text + "</t></is></c>"
                        : cell.toString())
                .collect(Collectors.joining("", "<row r='" + number + "'>", "</row>"));
    }

    private static StringBuilder number(String attributes, String value) {
        return new StringBuilder("<c " + attributes + "><v>" + value + "</v></c>");
    }

    /** The grid from C3 on, with its blank cells and its empty rows left out, as spreadsheets store it. */
    private static String block(String cells) {
        return IntStream.range(0, 9)
                .filter(row -> !cells.startsWith(".........", 9 * row))
                .mapToObj(row -> row(
                        row + 3,
                        IntStream.range(0, 9)
                                .filter(column -> cells.charAt(9 * row + column) != '.')
                                .mapToObj(column -> number(
                                        "r='" + (char) ('C' + column) + (row + 3) + "'",
                                        cells.substring(9 * row + column, 9 * row + column + 1)))
                                .toArray()))
                .collect(Collectors.joining());
    }

    @Test
    void eachSheetIsReadAsItsCsvWouldBe() throws IOException {
        String sparse = OTHER.substring(0, 36) + ".".repeat(9) + OTHER.substring(45);
        String table = row(1, "March")
                + row(3, "name", "puzzle", "rating", "day")
                + row(4, "Café, \"two\"\nlines", PUZZLE, number("", "2.2999999999999998"), number("s='1'", "45352"))
                + row(5, "lost", number("", "4.0072300020000002E+78"));
        byte[] file = workbook(table, row(1, "Grid 2") + block(sparse));
        assertThat(read(ReadSettings.NONE, file))
                .hasSize(3)
                .startsWith(PUZZLE)
                .endsWith(sparse)
                .element(1)
                .asString()
                .contains("turned this into a number");
        List<Entry> entries = entries(ReadSettings.NONE, file);
        assertThat(entries)
                .extracting(entry -> entry.notes().label())
                .containsExactly("Café, \"two\"\nlines", "lost", "Grid 2");
        assertThat(entries.getFirst().notes().carried().values().values())
                .extracting("value")
                .endsWith("2.3", "2024-03-01");
    }

    @Test
    void aBlockWithAnEmptyEdgeIsPlacedByItsDigitsOrRefused() throws IOException {
        Random random = new Random(1);
        String cells = Stream.generate(
                        () -> RandomGrids.proper(Layout.classic(), random).toString())
                .filter(puzzle -> puzzle.endsWith("........."))
                .findFirst()
                .orElseThrow();
        String transposed = IntStream.range(0, 81)
                .mapToObj(cell -> cells.substring(cell % 9 * 9 + cell / 9).substring(0, 1))
                .collect(Collectors.joining());
        assertThat(read(ReadSettings.NONE, workbook(block(cells), block(transposed))))
                .containsExactly(cells, transposed);
        assertThat(read(ReadSettings.NONE, workbook(block(PUZZLE.substring(0, 72) + "........."), "")))
                .singleElement()
                .asString()
                .contains("edges cannot be told");
    }

    static Stream<Object[]> refusals() throws IOException {
        return Stream.of(
                new Object[] {workbook("", ""), "no puzzle found"},
                new Object[] {workbook(row(1, "a".repeat(5_000_000)), ""), "too large to hold"},
                new Object[] {workbook(row(1, number("r='ZZZZZZ1'", "1")), ""), "damaged"},
                new Object[] {workbook("<row><c t='s'><v>x</v></c></row>", ""), "damaged"},
                new Object[] {
                    zip(Map.of("xl/workbook.xml", "<a>" + " ".repeat(30_000_000))), "expands more than 500 times"
                },
                new Object[] {zip(Map.of("content.xml", "")), "OpenDocument"},
                new Object[] {zip(Map.of("a.txt", PUZZLE)), "a ZIP archive"});
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refusals")
    void aWorkbookThatCannotBeReadSaysWhy(byte[] file, String message) {
        assertThatIOException()
                .isThrownBy(() -> read(ReadSettings.NONE, file))
                .isInstanceOf(UnreadableInputException.class)
                .withMessageMatching(".*(" + message + ").*");
    }
}
