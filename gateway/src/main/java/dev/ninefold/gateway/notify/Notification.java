package dev.ninefold.gateway.notify;

import dev.ninefold.gateway.journal.Job;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Something that is owed to someone for a job. The journal shows whether it still is, so any gateway can take over. */
interface Notification {
    boolean isOwed(Job job);

    /** What delivers it. By default each job has a thread, so that none waits for another. */
    default ExecutorService newThreads() {
        return Executors.newVirtualThreadPerTaskExecutor();
    }

    /** Returns once the index shows that it is no longer owed. If it throws, it is called again. */
    void deliver(Job job) throws IOException, InterruptedException;
}
