package dev.ninefold.gateway.http.exchange;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.limits.SharedPool;
import dev.ninefold.grid.Rule;
import java.io.IOException;

/** Counts a book against its owner's memory quota, since a book is held whole until its last byte has been sent. */
final class MeteredBookWriter implements ResultWriter {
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

    private final ResultWriter book;
    private final SharedPool.Lease memory;
    private final int factor;
    private long bytes;

    MeteredBookWriter(ResultWriter book, Format format, SharedPool.Lease memory) {
        this.book = book;
        this.memory = memory;
        factor = format == Format.PDF ? PDF_FACTOR : 1;
    }

    @Override
    public void write(Result result) throws IOException {
        String label = result.entry().notes().label();
        bytes += BYTES_PER_PUZZLE + (label == null ? 0 : (long) BYTES_PER_CHARACTER * label.length());
        if (result.entry().content() instanceof Content.Puzzle puzzle) {
            bytes += (long) BYTES_PER_CELL * puzzle.givens().layout().cellCount();
            bytes += bytesOfSteps(result.fields(), puzzle.givens().layout().cellCount());
            for (Rule rule : puzzle.givens().layout().rules()) {
                bytes += (long) BYTES_PER_RULE_CELL * rule.cells().size();
            }
        }
        memory.resize(factor * bytes);
        book.write(result);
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
        book.flush();
    }

    @Override
    public void finish() throws IOException {
        book.finish();
    }
}
