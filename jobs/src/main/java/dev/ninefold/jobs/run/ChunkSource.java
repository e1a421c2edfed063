package dev.ninefold.jobs.run;

import dev.ninefold.jobs.task.Chunk;
import java.io.IOException;
import java.util.function.Consumer;

/** A job's chunks, in order. The consumer blocks to slow the source down, and throws to stop it. */
@FunctionalInterface
public interface ChunkSource {
    void forEach(Consumer<Chunk> consumer) throws IOException;
}
