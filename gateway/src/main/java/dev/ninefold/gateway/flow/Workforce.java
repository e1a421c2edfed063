package dev.ninefold.gateway.flow;

import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.kafka.UnavailableException;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/** Asks Kafka whether a service has any worker, so that a job that waits can say why. */
@Singleton
public final class Workforce {
    private static final Duration FRESH = Duration.ofSeconds(1);

    private record Sighting(boolean absent, long nanos) {}

    private final Cluster cluster;
    private final Map<Service, Sighting> sightings = new EnumMap<>(Service.class);

    Workforce(Cluster cluster) {
        this.cluster = cluster;
    }

    /** Why a service's jobs cannot advance, if that is known. */
    public Optional<String> holdUp(Service service) {
        return cluster.obstacle()
                .or(() -> Optional.of("no " + service + " worker is running").filter(_ -> isAbsent(service)));
    }

    /** True only if Kafka says that there is none. */
    private synchronized boolean isAbsent(Service service) {
        Sighting last = sightings.get(service);
        if (last == null || System.nanoTime() - last.nanos() > FRESH.toNanos()) {
            last = new Sighting(ask(Topics.quick(service)), System.nanoTime());
            sightings.put(service, last);
        }
        return last.absent();
    }

    private boolean ask(String group) {
        try {
            cluster.requireUp();
            return Cluster.await(
                            cluster.admin()
                                    .describeConsumerGroups(List.of(group))
                                    .all(),
                            FRESH)
                    .values()
                    .stream()
                    .allMatch(description -> description.members().isEmpty());
        } catch (UnavailableException e) {
            return e.getCause() instanceof GroupIdNotFoundException;
        }
    }
}
