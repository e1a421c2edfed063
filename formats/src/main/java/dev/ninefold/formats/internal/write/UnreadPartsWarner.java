package dev.ninefold.formats.internal.write;

import dev.ninefold.formats.internal.fields.UnreadParts;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Result;
import java.io.IOException;
import java.util.function.Consumer;

/** Passes results on to a writer, and warns of the puzzles that it writes without their {@link UnreadParts}. */
public final class UnreadPartsWarner implements FormatWriter {
    private final FormatWriter writer;
    private final boolean printsProse;
    private final Consumer<String> warnings;
    private String first = "";
    private long count;

    public UnreadPartsWarner(FormatWriter writer, boolean printsProse, Consumer<String> warnings) {
        this.writer = writer;
        this.printsProse = printsProse;
        this.warnings = warnings;
    }

    @Override
    public void write(Result result) throws IOException {
        writer.write(result);
        if (result.entry().notes().carried().isEmpty() || !(result.entry().content() instanceof Content.Puzzle)) {
            return;
        }
        String parts =
                printsProse && !UnreadParts.printableProse(result.entry()).isEmpty()
                        ? UnreadParts.besideProse(result.entry())
                        : UnreadParts.of(result.entry());
        if (!parts.isEmpty() && count++ == 0) {
            first = "puzzle " + result.entry().index() + " is written without its parts that were not read ("
                    + SafeText.of(parts) + "), and may need them to be solved";
        }
    }

    @Override
    public void flush() throws IOException {
        writer.flush();
    }

    @Override
    public void finish() throws IOException {
        writer.finish();
        if (count > 0) {
            warnings.accept(first + (count > 1 ? "; so it is with " + (count - 1) + " more" : ""));
        }
    }
}
