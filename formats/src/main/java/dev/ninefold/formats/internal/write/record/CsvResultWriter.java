package dev.ninefold.formats.internal.write.record;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.ninefold.formats.internal.cells.FormulaGuard;
import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.SafeText;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@code csv} and {@code tsv} formats. They stream, so the first results settle the columns. */
public final class CsvResultWriter implements FormatWriter {
    /**
     * The header waits for a successful result, since a failure has few of the fields, but for no more results than
     * this.
     */
    private static final int MAX_HELD = 1000;

    private final Report report;
    private final Consumer<String> warnings;
    private final CsvWriter out;
    private final List<Result> held = new ArrayList<>();
    private @Nullable CsvColumns columns;
    private boolean hasOther;
    private boolean warned;

    public CsvResultWriter(Report report, char separator, Consumer<String> warnings, OutputStream out) {
        this.report = report;
        this.warnings = warnings;
        CsvWriter.CsvWriterBuilder builder = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(1 << 16);
        this.out = (separator == ',' ? builder : builder.quoteStrategy(new QuoteCommas())).build(out);
    }

    @Override
    public void write(Result result) throws IOException {
        if (columns != null) {
            writeRow(columns, result);
            return;
        }
        held.add(result);
        if (result.error() == null || held.size() == MAX_HELD) {
            start();
        }
    }

    private void start() throws IOException {
        CsvColumns chosen = new CsvColumns(report, held);
        columns = chosen;
        // Generated puzzles all have the same fields, as do the rows of one table. Any other input needs the column
        // "other", since a later puzzle may bring symbols or marks.
        hasOther = held.stream()
                .map(Result::entry)
                .anyMatch(entry -> entry.notes().source() != null || (entry.line() > 0 && !chosen.extendsTable()));
        List<String> headings = new ArrayList<>(chosen.headings());
        if (hasOther) {
            headings.add(headings.contains("other") ? "ninefold_other" : "other");
        }
        writeCells(headings);
        for (Result result : held) {
            writeRow(chosen, result);
        }
        held.clear();
    }

    private void writeRow(CsvColumns chosen, Result result) throws IOException {
        Fields task = RecordFields.of(report, result);
        CarriedFields input = new CarriedFields(report, result, task);
        Fields own = chosen.extendsTable() ? task : input.ninefoldFields();
        Fields carried = input.forTable(chosen.extendsTable());
        List<String> cells = new ArrayList<>();
        for (Value value : chosen.row(carried, own)) {
            cells.add(JsonText.asCellText(value).value());
        }
        Fields rest = chosen.leftOver(carried, own);
        if (hasOther) {
            cells.add(rest.isEmpty() ? "" : JsonText.asCellText(rest).value());
        } else if (!rest.isEmpty() && !warned) {
            warned = true;
            warnings.accept(SafeText.of("puzzle " + result.entry().index() + " has fields that the first had not, "
                    + "so the table has no column for them: "
                    + String.join(", ", rest.values().keySet())
                    + "; jsonl has room for every field"));
        }
        writeCells(cells);
    }

    private void writeCells(List<String> cells) throws IOException {
        cells.replaceAll(CsvResultWriter::safeCell);
        try {
            out.writeRecord(cells);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Text that neither a spreadsheet nor a terminal takes for a command. */
    private static String safeCell(String cell) {
        return FormulaGuard.guarded(SafeText.keeping(cell, "\t\r\n"));
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void finish() throws IOException {
        if (columns == null) {
            start();
        }
        flush();
    }

    /** A spreadsheet may split at commas and semicolons as well as tabs, and what follows one could be a formula. */
    private static final class QuoteCommas implements QuoteStrategy {
        @Override
        public boolean quoteValue(int line, int column, String value) {
            return value.indexOf(',') >= 0 || value.indexOf(';') >= 0;
        }
    }
}
