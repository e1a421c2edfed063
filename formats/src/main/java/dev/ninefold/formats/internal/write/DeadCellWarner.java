package dev.ninefold.formats.internal.write;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import java.io.IOException;
import java.util.function.Consumer;

/**
 * Passes results on to a writer whose empty list of candidates rules nothing out, and warns of the first cell whose
 * pencil marks allow no digit.
 */
public final class DeadCellWarner implements FormatWriter {
    private final FormatWriter writer;
    private final Consumer<String> warnings;
    private boolean warned;

    public DeadCellWarner(FormatWriter writer, Consumer<String> warnings) {
        this.writer = writer;
        this.warnings = warnings;
    }

    @Override
    public void write(Result result) throws IOException {
        writer.write(result);
        if (result.entry().content() instanceof Content.Puzzle(Grid givens, var _) && givens.hasMarks()) {
            for (int cell = 0; !warned && cell < givens.layout().cellCount(); cell++) {
                if (givens.allowed(cell) == 0) {
                    warned = true;
                    warnings.accept("puzzle " + result.entry().index() + " allows no digit in "
                            + givens.layout().cellName(cell)
                            + ", which this format cannot say; read back, it allows any");
                }
            }
        }
    }

    @Override
    public void flush() throws IOException {
        writer.flush();
    }

    @Override
    public void finish() throws IOException {
        writer.finish();
    }
}
