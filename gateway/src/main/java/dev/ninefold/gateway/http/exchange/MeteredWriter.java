package dev.ninefold.gateway.http.exchange;

import dev.ninefold.formats.book.OutputRefusedException;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.limits.SharedPool;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.grid.Rule;
import dev.ninefold.jobs.run.SeenPuzzleSet;
import java.io.IOException;
import java.util.List;

/**
 * Counts what a writer holds until its last byte against its owner's memory quota: a book, sorted results, or the
 * puzzles that have been seen. It also turns the writer's refusal into the request's.
 */
final class MeteredWriter implements ResultWriter {
    private static final int BYTES_PER_PUZZLE = 400;
    private static final int BYTES_PER_CELL = 4;
    private static final int BYTES_PER_CHARACTER = 4;

    /** For each cell that a rule lists: its place, and its share of the rule and of the drawing. */
    private static final int BYTES_PER_RULE_CELL = 100;

    /** A step that removes candidates has a picture, of which a cell takes this much. */
    private static final int BYTES_PER_PICTURED_CELL = 12;

    /** A step's words, and each line of its proof or link of its chains. */
    private static final int BYTES_PER_LINE = 300;

    /** A PDF also holds each page's drawing. */
    private static final int PDF_FACTOR = 3;

    private static final int BYTES_PER_VALUE = 64;

    private final ResultWriter writer;
    private final Output output;
    private final boolean sorted;
    private final SharedPool.Lease memory;
    private long bytes;

    MeteredWriter(ResultWriter writer, Output output, boolean sorted, SharedPool.Lease memory) {
        this.writer = writer;
        this.output = output;
        this.sorted = sorted;
        this.memory = memory;
    }

    @Override
    public void write(Result result) throws IOException {
        bytes += SeenPuzzleSet.MOST_BYTES_EACH;
        if (output.isHeldWhole()) {
            bytes += (output.format() == Format.PDF ? PDF_FACTOR : 1) * bytesInABook(result);
        }
        if (sorted) {
            bytes += bytesOf(result.fields()) + bytesOf(result.entry().notes().carried());
        }
        memory.resize(bytes);
        try {
            writer.write(result);
        } catch (OutputRefusedException e) {
            throw refusal(e);
        }
    }

    static HttpProblem refusal(OutputRefusedException e) {
        return new HttpProblem(HttpProblem.UNPROCESSABLE, String.valueOf(e.getMessage()));
    }

    private static long bytesInABook(Result result) {
        String label = result.entry().notes().label();
        long bytes = BYTES_PER_PUZZLE + (label == null ? 0 : (long) BYTES_PER_CHARACTER * label.length());
        if (result.entry().content() instanceof Content.Puzzle puzzle) {
            int cells = puzzle.givens().layout().cellCount();
            bytes += (long) BYTES_PER_CELL * cells + bytesOfSteps(result.fields(), cells);
            for (Rule rule : puzzle.givens().layout().rules()) {
                bytes += (long) BYTES_PER_RULE_CELL * rule.cells().size();
            }
        }
        return bytes;
    }

    private static long bytesOf(Value value) {
        return BYTES_PER_VALUE
                + switch (value) {
                    case Fields fields ->
                        fields.values().values().stream()
                                .mapToLong(MeteredWriter::bytesOf)
                                .sum();
                    case Value.Items(List<Value> items) ->
                        items.stream().mapToLong(MeteredWriter::bytesOf).sum();
                    case Value.Text(String text) -> 2L * text.length();
                    case Value.Prose _ -> BYTES_PER_LINE;
                    default -> 0;
                };
    }

    private static long bytesOfSteps(Fields fields, int cells) {
        long bytes = 0;
        for (Value value : fields.items("steps")) {
            if (value instanceof Fields step && !step.items("eliminations").isEmpty()) {
                int lines = 4 + step.items("proof").size() + step.items("links").size();
                bytes += (long) BYTES_PER_PICTURED_CELL * cells + (long) BYTES_PER_LINE * lines;
            }
        }
        return bytes + (long) BYTES_PER_LINE * fields.items("steps").size();
    }

    @Override
    public void flush() throws IOException {
        writer.flush();
    }

    @Override
    public void finish() throws IOException {
        try {
            writer.finish();
        } catch (OutputRefusedException e) {
            throw refusal(e);
        }
    }
}
