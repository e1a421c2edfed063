package dev.ninefold.jobs.task;

import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Status;
import java.util.Optional;
import java.util.function.Consumer;

/** An operation with its options, as an immutable value. */
public interface Task {
    /**
     * The most heap that one call of {@link #run} keeps live, whatever the options and the layout, besides its chunk
     * and what the sink keeps. A puzzle that would need more gets the status {@link Status#LIMIT}.
     */
    long MAX_BYTES = 32L << 20;

    Report report();

    /**
     * Hands a chunk's results to {@code sink} in order. This is a pure function of the task and the chunk: no clock,
     * thread count, vector width or chunk boundary changes a result. So a chunk may safely run twice, anywhere.
     *
     * @throws java.util.concurrent.CancellationException soon after the signal is raised
     */
    void run(Chunk chunk, Cancellation cancellation, Consumer<Result> sink);

    /**
     * This task for results that are written once, in that format, and kept nowhere. It may leave out fields that the
     * format does not show, but the output is the same.
     */
    default Task shownOnlyAs(Format format) {
        return this;
    }

    /** Is told, before the first chunk on this machine, of the size of the input files. Only speed depends on it. */
    default void prepareFor(long inputBytes) {}

    /** Whether a result with that status is a proper answer, as the exit status reports it. */
    default boolean isProper(Status status) {
        return status == Status.UNIQUE;
    }

    /** The most solutions or other records that one puzzle can yield; {@link Long#MAX_VALUE} if nothing bounds them. */
    default long mostRecordsEach() {
        return 1;
    }

    /** Whether {@link #tryOut} has anything to do. */
    default boolean needsTrial() {
        return false;
    }

    /**
     * Checks what only a search can, once before the first chunk. Binding the options searches nothing, since a gateway
     * does that too.
     *
     * @throws dev.ninefold.jobs.option.OptionException if the options cannot be met
     */
    default void tryOut() {}

    /**
     * How many {@link Chunk.Part}s a puzzle is worth, or 1 to keep it whole. Finding out may take milliseconds.
     */
    default int parts(Chunk.Splittable chunk, Cancellation cancellation) {
        return 1;
    }

    /** False for work so light that a gateway does it itself. */
    default boolean needsWorker() {
        return true;
    }

    /**
     * If a result only marks the point where the job could make no more puzzles, a sentence on how far it came and why.
     * Such a marker is the last of its chunk, and later chunks are dropped. It is stored and sent like a result, but is
     * neither shown nor counted.
     */
    default Optional<String> shortfall(Result result) {
        return Optional.empty();
    }
}
