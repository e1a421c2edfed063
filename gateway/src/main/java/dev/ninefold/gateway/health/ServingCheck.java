package dev.ninefold.gateway.health;

import dev.ninefold.messaging.connection.KafkaConnection;
import io.smallrye.health.api.HealthGroup;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/**
 * Says whether a load balancer should send clients here. This stays up during an outage of Kafka, which makes every
 * gateway unready at once, since a 503 serves a client better than no connection. It is down for a gateway that is
 * still reading the journal, or that Kafka has refused from the start, so that it does not replace one that works.
 */
@Singleton
@HealthGroup("serving")
final class ServingCheck implements HealthCheck {
    private final KafkaConnection kafka;
    private final List<HealthCheck> readiness;
    private volatile boolean hasBeenReady;

    ServingCheck(KafkaConnection kafka, @Readiness Instance<HealthCheck> readiness) {
        this.kafka = kafka;
        this.readiness = readiness.stream().toList();
    }

    @Override
    public HealthCheckResponse call() {
        if (!hasBeenReady
                && readiness.stream().allMatch(check -> check.call().getStatus() == HealthCheckResponse.Status.UP)) {
            hasBeenReady = true;
        }
        return HealthCheckResponse.named("serving")
                .status(hasBeenReady || kafka.isUnreachable())
                .build();
    }
}
