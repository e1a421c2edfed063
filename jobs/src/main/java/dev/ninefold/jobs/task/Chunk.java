package dev.ninefold.jobs.task;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.PlainEntries;
import java.util.List;

/** A slice of a job, which one thread runs from start to end. */
public sealed interface Chunk {
    /** The cost at which a chunk is full, in units of one easy classic solve. */
    int FULL_COST = 8192;

    /** A chunk on a cluster grows past the usual size only while each worker thread still gets this many. */
    int LEAST_PER_THREAD = 32;

    /** The number of puzzles. */
    long size();

    /** Some consecutive puzzles of the input. */
    record Puzzles(List<Entry> entries) implements Chunk {
        public Puzzles {
            entries = entries instanceof PlainEntries ? entries : List.copyOf(entries);
        }

        @Override
        public long size() {
            return entries.size();
        }
    }

    /** A puzzle that may be a long job by itself. Whoever runs it asks {@link Task#parts} first. */
    record Splittable(Entry entry) implements Chunk {
        @Override
        public long size() {
            return 1;
        }
    }

    /**
     * One of the subtrees of a large count. It yields a {@link Subtotal}, and the last stands for the puzzle.
     *
     * @param part numbered from 0
     */
    record Part(Entry entry, int part, int parts) implements Chunk {
        public Part {
            if (part < 0 || part >= parts) {
                throw new IllegalArgumentException("there is no part " + part + " of " + parts);
            }
        }

        @Override
        public long size() {
            return part == parts - 1 ? 1 : 0;
        }
    }

    /** A range of the puzzles that a task makes, which are numbered from 1. */
    record Range(long first, long size) implements Chunk {}
}
