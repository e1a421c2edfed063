package dev.ninefold.formats.write;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Status;
import java.io.IOException;

/** The {@code pretty} format: each grid in boxes, with its givens in bold if wanted. */
final class PrettyWriter implements ResultWriter {
    private final Report report;
    private final boolean bold;
    private final TextBuffer out;
    private boolean started;

    PrettyWriter(Report report, boolean bold, TextBuffer out) {
        this.report = report;
        this.bold = bold;
        this.out = out;
    }

    @Override
    public void write(Result result) throws IOException {
        if (started) {
            out.endLine();
        }
        started = true;
        String label = result.entry().notes().label();
        if (label != null) {
            out.text("# " + TextBuffer.harmless(label) + "\n");
        }
        Grid answer = result.answer();
        if (answer != null && result.entry().content() instanceof Content.Puzzle puzzle) {
            draw(answer, puzzle.givens(), result.entry().notes().symbols());
            if (result.status() == Status.MULTIPLE) {
                out.text("# multiple: this is one of several solutions\n");
            }
        } else {
            new LineWriter(report, out).write(result);
        }
    }

    private void draw(Grid shown, Grid givens, Symbols symbols) throws IOException {
        for (int layer = 0; layer < shown.layout().layers(); layer++) {
            out.text(new BoxedGrid(shown.layout(), layer).draw(cell -> {
                String symbol = String.valueOf(symbols.symbol(shown.digit(cell)));
                return bold && givens.digit(cell) != 0 ? "\033[1m" + symbol + "\033[0m" : symbol;
            }));
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
