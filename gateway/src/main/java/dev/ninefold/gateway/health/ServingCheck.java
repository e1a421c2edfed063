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
 * Says whether a load balancer should send clients here. An outage of Kafka makes every gateway unready at once, and a
 * 503 serves a client better than no connection. But a gateway that is still reading the journal, or that Kafka has
 * turned away from the start, must not take the place of one that works.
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
