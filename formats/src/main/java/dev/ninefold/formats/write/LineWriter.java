package dev.ninefold.formats.write;

import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Status;
import java.io.IOException;

/** The {@code line} format: the gist of each result on one line. */
final class LineWriter implements ResultWriter {
    private final Report report;
    private final TextBuffer out;

    LineWriter(Report report, TextBuffer out) {
        this.report = report;
        this.out = out;
    }

    @Override
    public void write(Result result) throws IOException {
        if (result.status() == Status.INVALID) {
            out.text("invalid: " + TextBuffer.harmless(String.valueOf(result.error())));
        } else if (result.status() == Status.LIMIT) {
            out.text("limit");
        } else {
            switch (report) {
                case SOLUTION -> solution(result);
                case COUNT -> count(result.fields());
            }
        }
        out.endLine();
    }

    private void solution(Result result) throws IOException {
        Grid solution = result.answer();
        if (solution == null) {
            out.text("none");
            return;
        }
        out.cells(solution, result.entry().notes().symbols());
        // In a list of all solutions, each line is a solution and no more.
        if (result.status() == Status.MULTIPLE && result.fields().get("ordinal").isEmpty()) {
            out.text(" multiple");
        }
    }

    private void count(Fields fields) throws IOException {
        out.text((fields.flag("exact") ? "" : ">=") + fields.text("count").orElseThrow());
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
