package dev.ninefold.service.grader;

import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.worker.WorkerLifecycle;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Makes this process's worker take tickets for grading, explaining and hinting. */
@Singleton
final class GraderService {
    void start(@Observes StartupEvent event, WorkerLifecycle worker) {
        worker.serve(Service.GRADER);
    }
}
