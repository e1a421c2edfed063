package dev.ninefold.messaging.process;

import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import java.time.Duration;
import org.apache.kafka.common.KafkaException;
import org.jboss.logging.Logger;

/** Repeats an action on a daemon thread. A failure, such as an outage of Kafka, is logged and does not end the loop. */
public final class BackgroundLoop {
    private static final Logger LOG = Logger.getLogger(BackgroundLoop.class);

    private BackgroundLoop() {}

    /** Runs an iteration now and after each pause, until the returned thread is interrupted. */
    public static Thread start(String name, Duration pause, Runnable iteration) {
        return Thread.ofPlatform().daemon().name(name).start(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                try {
                    iteration.run();
                } catch (KafkaUnavailableException | KafkaException e) {
                    LOG.debugf(e, "A round of %s is left for later", name);
                } catch (RuntimeException e) {
                    LOG.errorf(e, "A round of %s failed", name);
                }
                try {
                    Thread.sleep(pause);
                } catch (InterruptedException e) {
                    return;
                }
            }
        });
    }
}
