package dev.ninefold.gateway.health;

import dev.ninefold.gateway.dispatch.WorkerRegistry;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.submit.SmallRequestSender;
import dev.ninefold.gateway.upgrade.Release1Importer;
import dev.ninefold.messaging.worker.WorkerLifecycle;
import io.quarkus.vertx.http.HttpServerStart;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Reports when the gateway is ready for work: to the readiness probe, and once on standard error. */
@Singleton
final class GatewayReadiness {
    private static final String EXAMPLE =
            "..4..723...2.....8..3.12.4....6...2....45...18....3.6.2....1.......3..85..9......";
    private static final long POLL_MILLIS = 50;

    private final Journal journal;
    private final SmallRequestSender smallRequests;
    private final WorkerRegistry workerRegistry;
    private final WorkerLifecycle ownWorker;
    private final Release1Importer importer;

    GatewayReadiness(
            Journal journal,
            SmallRequestSender smallRequests,
            WorkerRegistry workerRegistry,
            WorkerLifecycle ownWorker,
            Release1Importer importer) {
        this.journal = journal;
        this.smallRequests = smallRequests;
        this.workerRegistry = workerRegistry;
        this.ownWorker = ownWorker;
        this.importer = importer;
    }

    private boolean isReady() {
        return journal.hasCaughtUp()
                && smallRequests.isListening()
                && workerRegistry.hasCaughtUp()
                && ownWorker.isReady()
                && importer.isDone();
    }

    @Readiness
    HealthCheck readiness() {
        return () -> HealthCheckResponse.named("jobs").status(isReady()).build();
    }

    void announce(@ObservesAsync HttpServerStart started) throws InterruptedException {
        while (!isReady()) {
            Thread.sleep(POLL_MILLIS);
        }
        String host = started.options().getHost();
        String address = "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + started.options().getPort();
        System.err.printf(
                "%nNinefold is ready at %s. Try:%n%n  curl -d '%s' %s/v1/solve%n%n", address, EXAMPLE, address);
    }
}
