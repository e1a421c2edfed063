package dev.ninefold.gateway.flow;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.OptionalLong;

/** What a gateway refuses. Each refusal names its setting. */
@ConfigMapping(prefix = "ninefold.limits")
public interface Limits {
    /** Bytes in a request's body, as sent. */
    @WithDefault("17179869184")
    long bodyBytes();

    /** Puzzles in one job. */
    @WithDefault("200000000")
    long puzzles();

    /** Chunks in one job, which bounds its share of the index. */
    @WithDefault("1000000")
    int chunks();

    /** Chunks that wait for one service. Beyond this, new jobs for it are turned away. */
    @WithDefault("1000000")
    long backlog();

    /** Chunks of all jobs that have not expired, which bounds the index. By default, it follows from the heap. */
    OptionalLong storedChunks();

    /** Jobs that one API key has running. */
    @WithDefault("1000")
    int jobsPerKey();

    /** Requests that are open at once, streams included. */
    @WithDefault("512")
    int requests();
}
