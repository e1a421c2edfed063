package dev.ninefold.jobs.run;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.grid.Grid;
import dev.ninefold.symmetry.Fingerprint;
import java.io.IOException;

/** Leaves out the results of each puzzle that is a disguise of a known one. Text that is no puzzle passes. */
public final class RepeatFilter implements PartProgressWriter {

    private final Report report;
    private final SeenPuzzleSet known;
    private final boolean learns;
    private final ResultWriter records;
    private long lastIndex = -1;
    private boolean dropping;
    private long dropped;

    /** @param learns whether each puzzle that passes becomes known */
    public RepeatFilter(Report report, SeenPuzzleSet known, boolean learns, ResultWriter records) {
        this.report = report;
        this.known = known;
        this.learns = learns;
        this.records = records;
    }

    /** The number of puzzles that were left out. */
    public long dropped() {
        return dropped;
    }

    @Override
    public void write(Result result) throws IOException {
        // All the results of one puzzle, such as its copies, go the way of the first.
        if (result.entry().index() != lastIndex) {
            lastIndex = result.entry().index();
            dropping = result.entry().content() instanceof Content.Puzzle puzzle
                    && isKnown(report == Report.REWRITE && result.answer() != null ? result.answer() : puzzle.givens());
            dropped += dropping ? 1 : 0;
        }
        if (!dropping) {
            records.write(result);
        }
    }

    private boolean isKnown(Grid puzzle) {
        long fingerprint = Fingerprint.of(puzzle);
        boolean before = known.contains(fingerprint);
        if (learns) {
            known.add(fingerprint);
        }
        return before;
    }

    @Override
    public void progress(int done, int parts) {
        PartProgressWriter.passOn(records, done, parts);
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
