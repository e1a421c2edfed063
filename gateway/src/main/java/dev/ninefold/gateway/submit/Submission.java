package dev.ninefold.gateway.submit;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.gateway.limits.SharedPool;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.protocol.ReturnAddress;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A request as it arrives, with its body still to be read.
 *
 * @param retryKey identifies repeats of this request, so that they make one job; empty if the client sent no such key
 * @param callback the URL to call when the job ends
 * @param replyTo present if it came from the requests topic
 * @param wantsJob whether even a small request must leave a job behind
 * @param memory the part of the gateway's heap that its chunks may take
 */
public record Submission(
        Request request,
        Task task,
        Body body,
        String owner,
        String retryKey,
        Optional<String> callback,
        Optional<ReturnAddress> replyTo,
        boolean wantsJob,
        SharedPool.Lease memory) {
    /** A callback is made when a job ends, so it needs a job too. */
    boolean needsJob() {
        return wantsJob || callback.isPresent();
    }

    /** What the client sends after its headers. */
    public interface Body {
        /** Reads the puzzles to the end. */
        void forEachEntry(Consumer<Entry> consumer) throws IOException;

        /** The fraction that has been read, or 1 if the length is not known. */
        double fractionRead();

        /**
         * Reads what is left, and returns a digest of the whole request. That tells a true retry from a different
         * request under the same retry key.
         */
        String finish() throws IOException;
    }
}
