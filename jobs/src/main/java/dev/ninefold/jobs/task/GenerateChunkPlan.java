package dev.ninefold.jobs.task;

import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * How an order is cut into chunks. Each follows from its number, so none needs storing. The first are small, so that a
 * short order still spreads over the workers and shows puzzles at once.
 *
 * @param first the number of the first puzzle
 */
public record GenerateChunkPlan(long first, long count, long smallest, long largest) {
    /** A chunk may be this fraction of all that came before it. Stored jobs depend on it. */
    private static final int GROWTH = 4;

    public GenerateChunkPlan {
        if (smallest < 1 || largest < smallest) {
            throw new IllegalArgumentException("chunks cannot hold " + smallest + " to " + largest + " puzzles");
        }
    }

    public long chunks() {
        long chunks = 0;
        long done = 0;
        for (; done < count && sizeAfter(done) < largest; done += sizeAfter(done)) {
            chunks++;
        }
        return chunks + Math.ceilDiv(Math.max(0, count - done), largest);
    }

    /** Takes a number from 0, below {@link #chunks}. */
    public Chunk.Range chunk(long number) {
        long done = 0;
        for (; number > 0 && sizeAfter(done) < largest; number--) {
            done += sizeAfter(done);
        }
        done += number * largest;
        return new Chunk.Range(first + done, Math.min(count - done, sizeAfter(done)));
    }

    public void forEach(Consumer<Chunk> consumer) {
        LongStream.range(0, chunks()).mapToObj(this::chunk).forEachOrdered(consumer);
    }

    private long sizeAfter(long done) {
        return Math.clamp(done / GROWTH, smallest, largest);
    }
}
