package dev.ninefold.standalone;

import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.microprofile.config.Config;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Starts the broker before anything connects to it, if a data folder is named, and stops it after the channels. */
@Singleton
final class BrokerLifecycle {
    private static final Logger LOG = Logger.getLogger(BrokerLifecycle.class);

    private @Nullable EmbeddedBroker broker;

    void start(@Observes @Priority(1) StartupEvent event, Config config) {
        config.getOptionalValue("ninefold.broker.data", String.class).ifPresent(data -> {
            String host = config.getValue("ninefold.broker.host", String.class);
            int port = config.getValue("ninefold.broker.port", Integer.class);
            broker = EmbeddedBroker.startOrExit(Path.of(data), host, port);
            LOG.infof("Kafka is at %s:%d, with its data in %s", host, port, data);
        });
    }

    @PreDestroy
    void stop() throws IOException {
        if (broker != null) {
            broker.close();
        }
    }
}
