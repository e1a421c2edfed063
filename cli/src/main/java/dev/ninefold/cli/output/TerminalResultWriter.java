package dev.ninefold.cli.output;

import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The default output at a terminal: a drawn grid for a single result, and a line each for several. It holds the first
 * result back until it knows whether there is a second.
 */
final class TerminalResultWriter implements ResultWriter {
    private final ResultWriter forOne;
    private final ResultWriter forMany;
    private @Nullable Result first;
    private boolean many;

    TerminalResultWriter(ResultWriter forOne, ResultWriter forMany) {
        this.forOne = forOne;
        this.forMany = forMany;
    }

    @Override
    public void write(Result result) throws IOException {
        if (first == null) {
            first = result;
            return;
        }
        if (!many) {
            many = true;
            forMany.write(first);
        }
        forMany.write(result);
    }

    @Override
    public void writeAll(PlainSolutions results) throws IOException {
        if (many) {
            forMany.writeAll(results);
        } else {
            ResultWriter.super.writeAll(results);
        }
    }

    @Override
    public void flush() throws IOException {
        forMany.flush();
    }

    @Override
    public void finish() throws IOException {
        if (first != null && !many) {
            forOne.write(first);
        }
        (many ? forMany : forOne).finish();
    }
}
