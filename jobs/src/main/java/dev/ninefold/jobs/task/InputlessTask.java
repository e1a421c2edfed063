package dev.ninefold.jobs.task;

/** A task that makes puzzles, and so has no input. */
public interface InputlessTask extends Task {
    /** The number of puzzles ordered. */
    long count();

    /** How to cut the order for this machine's threads. */
    GenerateChunkPlan plan();

    /** How to cut it for so many worker threads. A chunk costs more on a cluster, so a large order gets larger ones. */
    GenerateChunkPlan planForCluster(int threads);
}
