package dev.ninefold.jobs.run;

import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.jobs.task.Task;
import java.io.IOException;
import java.util.Optional;

/** Removes from the output the result that marks a {@linkplain Task#shortfall shortfall}, and remembers its reason. */
public final class ShortfallFilter implements PartProgressWriter {
    private final Task task;
    private final ResultWriter records;
    private Optional<String> shortfall = Optional.empty();

    public ShortfallFilter(Task task, ResultWriter records) {
        this.task = task;
        this.records = records;
    }

    /** Why the output is not all that was asked for, once the marker has come. */
    public Optional<String> shortfall() {
        return shortfall;
    }

    @Override
    public void write(Result result) throws IOException {
        shortfall = task.shortfall(result);
        if (shortfall.isEmpty()) {
            records.write(result);
        }
    }

    @Override
    public void progress(int done, int parts) {
        PartProgressWriter.passOn(records, done, parts);
    }

    @Override
    public void writeAll(PlainSolutions results) throws IOException {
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
}
