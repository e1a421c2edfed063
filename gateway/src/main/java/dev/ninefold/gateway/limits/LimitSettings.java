package dev.ninefold.gateway.limits;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.OptionalLong;

/** The limits beyond which a gateway refuses a request. Each refusal names its setting. */
@ConfigMapping(prefix = "ninefold.limits")
public interface LimitSettings {
    /** Bytes in a request's body, as sent. */
    @WithDefault("17179869184")
    long bodyBytes();

    /** Puzzles in one job. */
    @WithDefault("200000000")
    long puzzles();

    /** Chunks in one job. */
    @WithDefault("1000000")
    int chunks();

    /** Chunks that one API key has waiting for one service. Beyond this, its new jobs for that service are refused. */
    @WithDefault("1000000")
    long backlog();

    /** Jobs that have not expired, which bounds the index. By default, it follows from the heap. */
    OptionalLong storedJobs();

    /** Jobs that one API key has running. */
    @WithDefault("1000")
    int jobsPerKey();

    /** Bytes that one API key has stored, inputs and results together. By default, it follows from the disk. */
    OptionalLong bytesPerKey();

    /** Bytes of heap for books, and as many for uploads and downloads. By default, each has a fifth of the heap. */
    OptionalLong memoryBytes();

    /** Requests that are open at once, streams included. */
    @WithDefault("512")
    int requests();
}
