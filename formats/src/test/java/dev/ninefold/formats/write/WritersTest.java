package dev.ninefold.formats.write;

import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.solve.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class WritersTest {
    private static final Layout SMALL = Layout.of(Shape.of(new Box(2, 2)));

    private static String write(Output output, Result... results) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultWriter writer = output.open(Report.SOLUTION, out);
        for (Result result : results) {
            writer.write(result);
        }
        writer.finish();
        return out.toString(UTF_8);
    }

    private static Result solved(Grid puzzle, Grid solution, String label) {
        Entry entry = new Entry(1, 1, new Content.Puzzle(puzzle), Notes.NONE.withLabel(label));
        return new Result(entry, Status.UNIQUE, null, solution, Fields.NONE);
    }

    @Test
    void jsonLinesNameEveryPart() throws IOException {
        Result good = solved(Grid.parse(PUZZLE), Grid.parse(SOLUTION), "a \"name\"");
        Result bad = Result.invalid(new Entry(2, 12, new Content.Damaged("123", "short"), Notes.NONE), "short");
        assertThat(write(Output.of(Format.JSONL), good, bad)).isEqualTo("""
                {"index":1,"label":"a \\"name\\"","puzzle":"%s","status":"unique","solution":"%s"}
                {"index":2,"puzzle":"123","status":"invalid","error":"line 12: short"}
                """.formatted(PUZZLE, SOLUTION));
    }

    @Test
    void prettyDrawsBoxesWithBoldGivensAndNoForeignControlCodes() throws IOException {
        Result result = solved(Grid.parse(SMALL, "1..............."), Grid.parse(SMALL, "1234341221434321"), "\033[2J");
        assertThat(write(Output.of(Format.PRETTY).withBold(true), result)).isEqualTo("""
                # \uFFFD[2J
                ┌─────┬─────┐
                │ \033[1m1\033[0m 2 │ 3 4 │
                │ 3 4 │ 1 2 │
                ├─────┼─────┤
                │ 2 1 │ 4 3 │
                │ 4 3 │ 2 1 │
                └─────┴─────┘
                """);
    }
}
