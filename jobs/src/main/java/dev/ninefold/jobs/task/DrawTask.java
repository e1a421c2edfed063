package dev.ninefold.jobs.task;

import java.util.function.Consumer;

/** A task that makes puzzles, and so has no input. */
public interface DrawTask extends Task {
    /** The number of puzzles ordered. */
    long count();

    /** Cuts the order into chunks, in order. */
    void plan(Consumer<Chunk> chunks);
}
