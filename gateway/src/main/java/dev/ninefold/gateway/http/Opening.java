package dev.ninefold.gateway.http;

import dev.ninefold.gateway.dispatch.WorkerRoster;
import dev.ninefold.gateway.flow.QuickRequests;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.upgrade.Release1Import;
import dev.ninefold.messaging.worker.WorkerProcess;
import io.quarkus.vertx.http.HttpServerStart;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Says when the gateway is open for work: to a probe, and once to whoever started it. */
@Singleton
final class Opening {
    private static final String EXAMPLE =
            "..4..723...2.....8..3.12.4....6...2....45...18....3.6.2....1.......3..85..9......";
    private static final long LOOK_MILLIS = 50;

    private final Journal journal;
    private final QuickRequests quick;
    private final WorkerRoster roster;
    private final WorkerProcess ownWorker;
    private final Release1Import oldJobs;

    Opening(
            Journal journal,
            QuickRequests quick,
            WorkerRoster roster,
            WorkerProcess ownWorker,
            Release1Import oldJobs) {
        this.journal = journal;
        this.quick = quick;
        this.roster = roster;
        this.ownWorker = ownWorker;
        this.oldJobs = oldJobs;
    }

    private boolean isReady() {
        return journal.hasCaughtUp()
                && quick.isListening()
                && roster.hasCaughtUp()
                && ownWorker.isReady()
                && oldJobs.isDone();
    }

    @Readiness
    HealthCheck readiness() {
        return () -> HealthCheckResponse.named("jobs").status(isReady()).build();
    }

    void announce(@ObservesAsync HttpServerStart started) throws InterruptedException {
        while (!isReady()) {
            Thread.sleep(LOOK_MILLIS);
        }
        String host = started.options().getHost();
        String address = "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + started.options().getPort();
        System.err.printf(
                "%nNinefold is ready at %s. Try:%n%n  curl -d '%s' %s/v1/solve%n%n", address, EXAMPLE, address);
    }
}
