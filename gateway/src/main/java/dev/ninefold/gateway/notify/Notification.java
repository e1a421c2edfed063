package dev.ninefold.gateway.notify;

import dev.ninefold.gateway.journal.Job;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * A kind of message that must be sent about a job. The journal shows whether it is still owed, so any gateway can take
 * over.
 */
interface Notification {
    boolean isOwed(Job job);

    /** The threads that deliver it. By default each job has its own, so that none waits for another. */
    default ExecutorService newThreads() {
        return Executors.newVirtualThreadPerTaskExecutor();
    }

    /** Returns once the index shows that it is no longer owed. If it throws, it is called again. */
    void deliver(Job job) throws IOException, InterruptedException;
}
