package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.OTHER;
import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static dev.ninefold.formats.read.ReaderFixtures.rows;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonAndXmlTest {
    private static String json(String form) {
        String array =
                "[" + rows(PUZZLE, "[@,@,@,@,@,@,@,@,@],").replace(".", "null").replaceAll(",$", "]");
        String flat = "[" + String.join(",", PUZZLE.replace('.', '0').split("")) + "]";
        String strings = "[" + rows(PUZZLE, "'@@@@@@@@@',").replaceAll(",$", "]");
        return form.replace("P", "'" + PUZZLE + "'")
                .replace("Q", "'" + OTHER + "'")
                .replace("S", "'" + SOLUTION + "'")
                .replace("A", array)
                .replace("F", flat)
                .replace("R", strings)
                .replace('\'', '"');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[P,Q]",
                "[[P,S],[Q,S]]",
                "{'columns':['puzzle','solution'],'data':[[1,P,S],[2,Q,S]]}",
                "{'puzzle':[P,Q],'solution':[S,S]}",
                "{'puzzle':{'0':P,'1':Q},'solution':{'0':S,'1':S}}",
                "```json\n{'puzzle':P}\n{'puzzle':Q}\n```",
                "[A,Q]",
                "[R,Q]",
                "[F,Q]",
                "A\n[Q]",
                "{'puzzles':[A,Q]}",
                "{\n'n':2,\n'puzzles': [\nP,\nQ\n]}",
                "{'puzzles':[\n{'puzzle':P},\n{'puzzle':Q}]}",
                "{'solution':S,'quiz':A}\n\n{'question':Q}",
                "[{'board':R},{'answer':S,'x':Q}]",
                "{'easy':[P],'hard':[Q]}",
                "{'a':P,'b':Q}",
                "{'rows':[{'row':{'puzzle':P}},{'row':{'puzzle':Q}}]}",
                "{'index':1,'puzzle':Q,'result':P}\n{'puzzle':Q,'result':S}"
            })
    void jsonHoldsPuzzlesInManyWays(String form) throws IOException {
        assertThat(read(json(form))).containsExactly(PUZZLE, OTHER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A", "F", "R", "{'puzzles':A}"})
    void anArrayOfCellsOrRowsIsOnePuzzle(String form) throws IOException {
        assertThat(read(json(form))).containsExactly(PUZZLE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzle':'..4",
                "{'label':'a',",
                "{'label':'a'}",
                "{'puzzle':null,'solution':S}",
                "{'puzzle':'12'}",
                "{'puzzle':[[1,2],[1]]}"
            })
    void aBadLineCostsOnlyItsRecord(String bad) throws IOException {
        List<String> read = read(json(bad + "\n{'puzzle':P}\n" + bad + "\n{'puzzle':Q}"));
        assertThat(read).hasSize(4);
        assertThat(read)
                .zipSatisfy(
                        List.of("line 1: ", PUZZLE, "line 3: ", OTHER),
                        (got, start) -> assertThat(got).startsWith(start));
    }

    @Test
    void otherFieldsAreCarriedWithTheirTypes() throws IOException {
        Notes notes = entries(
                        json("{'index':4,'label':'a','puzzle':P,'variant':'x','rating':7.2,'clues':25,'minimal':true}"))
                .getFirst()
                .notes();
        assertThat(notes.label()).isEqualTo("a");
        assertThat(notes.carried())
                .isEqualTo(Fields.builder()
                        .put("index", 4)
                        .put("rating", 7.2)
                        .put("clues", 25)
                        .put("minimal", true)
                        .build());
    }

    @Test
    void aWrappersFieldsArePartOfTheRecordWithinIt() throws IOException {
        List<Entry> entries = entries(json("{'id':4,'split':'test','input':{'puzzle':P},'output':{'solution':S}}"));
        assertThat(entries).hasSize(1);
        assertThat(entries.getFirst().notes().carried().values()).containsOnlyKeys("id", "split", "output");
    }

    @Test
    void aFlagForEachCellTellsGivensFromEntries() throws IOException {
        String flags = "["
                + String.join(
                        ",",
                        PUZZLE.replaceAll("\\d", "true,").replace(".", "false,").split(",")) + "]";
        String played = "\"5" + PUZZLE.substring(1) + "\"";
        Content.Puzzle game = puzzle("{\"board\":" + played + ",\"fixed\":" + flags + "}");
        assertThat(game.givens()).hasToString(PUZZLE);
        assertThat(game.entries()).hasToString("5" + ".".repeat(80));
        assertThat(read(json("{'board':S,'visible':") + flags + "}")).containsExactly(PUZZLE);
        assertThat(read(json("{'board':S,'mask':") + flags + "}"))
                .singleElement()
                .asString()
                .contains("'mask'");
        assertThat(puzzle(json("{'puzzle':P,'removed':'612 912'}")).givens().allowed(1))
                .isEqualTo(0b10010001);
    }

    @Test
    void aGameHasEntriesAndCandidates() throws IOException {
        Content.Puzzle game = puzzle(json("{'puzzle':P,'entries':'5" + PUZZLE.substring(1) + "','candidates':[[],[1,8]"
                + ",[]".repeat(79) + "]}"));
        assertThat(game.entries().toString()).isEqualTo("5" + ".".repeat(80));
        assertThat(List.of(game.givens().allowed(1), game.givens().allowed(3))).containsExactly(0b10000001, 511);
        assertThat(read(json("{'puzzle':P,'entries':Q}")))
                .singleElement()
                .asString()
                .endsWith("covers a given");
    }

    @Test
    void aListLongerThanAnyLineIsStreamed() throws IOException {
        assertThat(read("{\"puzzles\":[" + ("\"" + PUZZLE + "\",").repeat(30_000) + "\"1\"]}"))
                .hasSize(30_001)
                .endsWith(PUZZLE, "line 1: 1 cell, expected 81");
    }

    @Test
    void openSudokuHasPlainAndSavedGames() throws IOException {
        String saved =
                "version: 1&#10;5|-|1|" + rows(OTHER.substring(1), "@|-|0|").replace(".|-|0", "0|1,2,|1");
        String file = "<?xml version='1.0'?>\n<opensudoku version='2'><folder name='a'>\n<game data='" + PUZZLE
                + "'/>\n<game data='12'/>\n<game data='" + saved + "'/></folder></opensudoku>";
        assertThat(read(file)).containsExactly(PUZZLE, "line 4: 2 cells, expected 81", OTHER);
        assertThat(((Content.Puzzle) entries(file).getLast().content())
                        .entries()
                        .digit(0))
                .isEqualTo(5);
    }

    @Test
    void gzipMayHoldAnyRealFileButNoEndlessRun() throws IOException {
        assertThat(ReaderFixtures.entries(ReadSettings.NONE, zipped(PUZZLE + "\n", 150_000)))
                .hasSize(150_000);
        assertThatIOException()
                .isThrownBy(() -> ReaderFixtures.entries(ReadSettings.NONE, zipped("#".repeat(50_000) + "\n", 600)))
                .withMessageContaining("expands more than 500 times");
    }

    private static byte[] zipped(String line, int times) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(line.repeat(times).getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    static Stream<String[]> faults() {
        return Stream.of(
                new String[] {"{\"name\": 1}", "no puzzle found: the JSON has no puzzle among the fields 'name'"},
                new String[] {"{\"puzzles\": []}", "no puzzle found"},
                new String[] {"[\n\"" + PUZZLE + "\",\n", "line 3: the JSON is cut short"},
                new String[] {"[".repeat(10_000), "nested more than 64 deep"},
                new String[] {"<opensudoku>" + "<a>".repeat(10_000), "nested more than 64 deep"},
                new String[] {"<opensudoku><game data='" + "1".repeat(3_000_000), "longer than"},
                new String[] {"<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", "DOCTYPE"},
                new String[] {"<opensudoku>\n<game", "line 2: the XML is broken"},
                new String[] {"<opensudoku/>", "no puzzle found"},
                new String[] {"Dear Ann,\nhere it is.", "only text, which starts 'Dear Ann,'"},
                new String[] {"<!DOCTYPE ksudoku>\n<ksudoku/>", "'ksudoku' is not read"},
                new String[] {"<ksudoku><game/></ksudoku>", "'ksudoku' holds no"},
                new String[] {"%PDF-1.7\n", "this is a PDF document"},
                new String[] {"PK\3\4\0\0", "workbook is damaged"},
                new String[] {"\1\2\0\0", "not text"});
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultOfTheWholeFileSaysWhatWasSeen(String file, String message) {
        assertThatIOException()
                .isThrownBy(() -> read(file))
                .isInstanceOf(UnreadableInputException.class)
                .withMessageContaining(message);
    }
}
