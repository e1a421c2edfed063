package dev.ninefold.messaging.worker;

import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.store.DataTopic;
import java.util.function.Function;

/**
 * What all the tickets and small requests of one worker share.
 *
 * @param tasks binds a request to its task
 */
record WorkerContext(
        String id,
        Publisher publisher,
        DataTopic data,
        Function<Request, Task> tasks,
        ComputePermits permits,
        WorkerMetrics metrics) {}
