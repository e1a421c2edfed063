package dev.ninefold.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Makes results and runs writers on them. */
public final class WriterFixtures {
    static final Fields FIENDISH = Fields.builder()
            .put("rating", 7.2)
            .put("pearl", 1.2)
            .put("diamond", 1.0)
            .put("level", "fiendish")
            .build();

    private WriterFixtures() {}

    public static byte[] bytes(Output output, Report report, Result... results) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultWriter writer = output.open(report, out);
        for (Result result : results) {
            writer.write(result);
        }
        writer.finish();
        return out.toByteArray();
    }

    static String text(Output output, Report report, Result... results) throws IOException {
        return new String(bytes(output, report, results), UTF_8);
    }

    public static String text(Format format, Report report, Result... results) throws IOException {
        return text(Output.of(format), report, results);
    }

    static Entry entry(Grid puzzle, Notes notes) {
        return new Entry(1, 1, new Content.Puzzle(puzzle), notes);
    }

    static Result result(Grid puzzle, Status status, Grid answer, Fields fields) {
        return new Result(entry(puzzle, Notes.NONE), status, null, answer, fields);
    }

    static Notes label(String label) {
        return new Notes(null, label, Symbols.STANDARD, Fields.NONE);
    }

    static Result labelled(Grid puzzle, String label) {
        return new Result(entry(puzzle, label(label)), null, null, null, Fields.NONE);
    }

    static Result damaged() {
        return Result.invalid(new Entry(2, 12, new Content.Damaged("123", "short"), Notes.NONE), "short");
    }
}
