package dev.ninefold.jobs.run;

import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.jobs.task.Subtotal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Takes results in chunk order, and folds the parts of each split puzzle into its one record. */
public final class SubtotalMerger implements ResultWriter {
    private final ResultWriter records;
    private final List<Subtotal> subtotals = new ArrayList<>();

    public SubtotalMerger(ResultWriter records) {
        this.records = records;
    }

    @Override
    public void write(Result result) throws IOException {
        Subtotal subtotal = Subtotal.in(result);
        if (subtotal == null && subtotals.isEmpty()) {
            records.write(result);
            return;
        }
        if (subtotal == null || subtotal.part() != subtotals.size()) {
            throw outOfOrder(result.entry().index());
        }
        subtotals.add(subtotal);
        PartProgressWriter.passOn(records, subtotals.size(), subtotal.parts());
        if (subtotal.isLast()) {
            records.write(Subtotal.merged(result.entry(), subtotals));
            subtotals.clear();
        }
    }

    @Override
    public void writeAll(PlainSolutions results) throws IOException {
        if (!subtotals.isEmpty()) {
            throw outOfOrder(results.entries().firstIndex());
        }
        records.writeAll(results);
    }

    @Override
    public void flush() throws IOException {
        records.flush();
    }

    @Override
    public void finish() throws IOException {
        records.finish();
    }

    private static IOException outOfOrder(long index) {
        return new IOException("the parts of a count came out of order, at puzzle " + index);
    }
}
