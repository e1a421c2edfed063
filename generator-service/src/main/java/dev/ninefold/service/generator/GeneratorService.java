package dev.ninefold.service.generator;

import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.worker.WorkerLifecycle;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Makes this process's worker take tickets for generating. */
@Singleton
final class GeneratorService {
    void start(@Observes StartupEvent event, WorkerLifecycle worker) {
        worker.serve(Service.GENERATOR);
    }
}
