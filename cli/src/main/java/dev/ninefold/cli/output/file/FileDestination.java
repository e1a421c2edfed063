package dev.ninefold.cli.output.file;

import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.ResultWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Results in one file. To keep a part, it finishes the format as if no more had been asked for. If the writing itself
 * broke, as on a full disk, the file may end in half a record, and so is cut back to the last checkpoint.
 */
public final class FileDestination implements Destination {
    /** Counted in puzzles rather than seconds, since a checkpoint shows in the bytes of a gzip file. */
    private static final int CHECKPOINT_EVERY = 1024;

    /**
     * @param sample any result, with which a spare writer can show what the format ends with
     */
    private record Checkpoint(OutputFile.CutPoint cutPoint, OutputPosition position, Result sample) {}

    private final Output output;
    private final Report report;
    private final OutputFile file;
    private final ResultWriter writer;
    private OutputPosition position = OutputPosition.START;
    private @Nullable Checkpoint checkpoint;

    /**
     * False while a call is writing bytes. If that call throws it stays false, since the file may end in half a record.
     */
    private boolean intact = true;

    /** Refuses to replace any of {@code inputs}. */
    public FileDestination(Path named, List<Path> inputs, Output output, Report report) throws IOException {
        this.output = output;
        this.report = report;
        file = new OutputFile(named, inputs);
        writer = output.open(report, file.stream());
    }

    @Override
    public void write(Result result) throws IOException {
        // A book writes nothing before its end, so it stays intact even if it refuses a puzzle.
        boolean held = output.isHeldWhole();
        intact = held;
        OutputPosition next = position.after(result);
        if (!held
                && next.last() != position.last()
                && position.puzzles() > 0
                && position.puzzles() % CHECKPOINT_EVERY == 0) {
            writer.flush();
            checkpoint = new Checkpoint(file.cutPoint(), position, result);
        }
        writer.write(result);
        position = next;
        intact = true;
    }

    @Override
    public void writeAll(PlainSolutions results) throws IOException {
        if (output.isHeldWhole()) {
            Destination.super.writeAll(results);
            return;
        }
        for (int at = 0; at < results.size(); ) {
            // One goes the usual way, which makes a checkpoint if one is due. Those up to the next go after it.
            write(results.get(at++));
            int count = Math.min(results.size() - at, Math.floorMod(-position.puzzles(), CHECKPOINT_EVERY));
            intact = false;
            writer.writeAll(results.subList(at, at + count));
            position = new OutputPosition(position.puzzles() + count, position.last() + count);
            intact = true;
            at += count;
        }
    }

    @Override
    public void flush() throws IOException {
        if (intact) {
            intact = false;
            writer.flush();
            intact = true;
        }
    }

    @Override
    public void finish() throws IOException {
        intact = false;
        writer.finish();
        file.commit();
    }

    @Override
    public Optional<KeptOutput> keep() throws IOException {
        try (file) {
            OutputPosition whole = endValidly();
            if (whole.puzzles() == 0) {
                return Optional.empty();
            }
            return Optional.of(new KeptOutput(file.keepAsPartial(), whole, Optional.of(file.name())));
        }
    }

    private OutputPosition endValidly() throws IOException {
        if (intact && position.puzzles() > 0) {
            try {
                writer.finish();
                file.stream().close();
                return position;
            } catch (IOException e) {
                if (checkpoint == null) {
                    throw e;
                }
            }
        }
        if (checkpoint == null) {
            return OutputPosition.START;
        }
        file.truncate(checkpoint.cutPoint(), ending(checkpoint.sample()));
        return checkpoint.position();
    }

    /** What the format writes after its last result, such as the bracket of an array. */
    private byte[] ending(Result sample) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ResultWriter spare = output.open(report, bytes);
        for (int i = 0; i < CHECKPOINT_EVERY && bytes.size() == 0; i++) {
            spare.write(sample);
            spare.flush();
        }
        bytes.reset();
        spare.finish();
        return bytes.toByteArray();
    }
}
