package dev.ninefold.formats.write;

import static dev.ninefold.formats.write.WriterFixtures.damaged;
import static dev.ninefold.formats.write.WriterFixtures.entry;
import static dev.ninefold.formats.write.WriterFixtures.text;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class JsonWriterTest {
    @Test
    void jsonLinesNameEveryPart() throws IOException {
        Entry entry = entry(Grid.parse(PUZZLE), WriterFixtures.label("a \"name\"\u009b"));
        Result good = new Result(entry, Status.UNIQUE, null, Grid.parse(SOLUTION), Fields.NONE);
        assertThat(text(Format.JSONL, Report.SOLUTION, good, damaged())).isEqualTo("""
                {"index":1,"label":"a \\"name\\"\\u009b","puzzle":"%s","status":"unique","solution":"%s"}
                {"index":2,"puzzle":"123","status":"invalid","error":"line 12: short"}
                """.formatted(PUZZLE, SOLUTION));
    }

    @Test
    void jsonIsAnArrayOfTheSameLinesEvenOfNone() throws IOException {
        String line = text(Format.JSONL, Report.SOLUTION, damaged()).strip();
        assertThat(text(Format.JSON, Report.SOLUTION, damaged(), damaged()))
                .isEqualTo("[\n" + line + ",\n" + line + "\n]\n");
        assertThat(text(Format.JSON, Report.SOLUTION)).isEqualTo("[]\n");
    }

    @Test
    void aRenderedGameKeepsItsEntriesMarksOtherFieldsAndVerdict() throws IOException {
        Layout tiny = Layouts.of(2);
        Grid givens = Grid.parse(tiny, "1...").withMarks(new int[] {0, 2, 3, 1});
        Fields carried = Fields.builder()
                .put("index", 7)
                .put("status", "unique")
                .put("rating", 1.5)
                .build();
        Entry entry = new Entry(
                1,
                1,
                new Content.Puzzle(givens, Grid.parse(tiny, ".2..")),
                new Notes(null, null, Symbols.STANDARD, carried));
        assertThat(text(Format.JSONL, Report.PUZZLE, new Result(entry, null, null, null, Fields.NONE)))
                .isEqualTo("""
                {"index":1,"puzzle":"1...","entries":".2..","candidates":[[],[2],[1,2],[1]],"rating":1.5,"status":"unique"}
                """);
    }
}
