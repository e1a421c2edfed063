package dev.ninefold.service.generator;

import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.worker.Worker;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Multi;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Puts the worker loop on the topics for generating. */
@Singleton
final class GeneratorService {
    void start(
            @Observes StartupEvent event,
            Worker worker,
            @Channel("generator-quick") Multi<Message<byte[]>> quick,
            @Channel("generator-bulk-1") Multi<Message<byte[]>> bulk1,
            @Channel("generator-bulk-2") Multi<Message<byte[]>> bulk2,
            @Channel("generator-bulk-3") Multi<Message<byte[]>> bulk3,
            @Channel("generator-bulk-4") Multi<Message<byte[]>> bulk4) {
        worker.serve(Service.GENERATOR, quick, List.of(bulk1, bulk2, bulk3, bulk4));
    }
}
