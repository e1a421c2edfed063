package dev.ninefold.service.grader;

import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.worker.Worker;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Multi;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Puts the worker loop on the topics for grading, explaining and hinting. */
@Singleton
final class GraderService {
    void start(
            @Observes StartupEvent event,
            Worker worker,
            @Channel("grader-quick") Multi<Message<byte[]>> quick,
            @Channel("grader-bulk-1") Multi<Message<byte[]>> bulk1,
            @Channel("grader-bulk-2") Multi<Message<byte[]>> bulk2,
            @Channel("grader-bulk-3") Multi<Message<byte[]>> bulk3,
            @Channel("grader-bulk-4") Multi<Message<byte[]>> bulk4) {
        worker.serve(Service.GRADER, quick, List.of(bulk1, bulk2, bulk3, bulk4));
    }
}
