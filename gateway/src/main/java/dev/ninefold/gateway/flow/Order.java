package dev.ninefold.gateway.flow;

import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.run.ChunkSource;
import dev.ninefold.jobs.task.Task;
import java.io.IOException;

/**
 * A request as it arrives, with its body still to be read.
 *
 * @param retryKey empty if the client sent none
 * @param wantsJob whether even a small request must leave a job behind
 */
public record Order(
        Request request,
        Task task,
        ChunkSource chunks,
        String owner,
        String retryKey,
        Fingerprint fingerprint,
        boolean wantsJob) {

    /** Tells a retry from another request under the same key. */
    public interface Fingerprint {
        /** Reads what is left of the body, and digests the whole request. */
        String finish() throws IOException;
    }
}
