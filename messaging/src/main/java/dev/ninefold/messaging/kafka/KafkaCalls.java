package dev.ninefold.messaging.kafka;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Waits for the results of calls to Kafka, and reports every failure as a {@link KafkaUnavailableException}. */
public final class KafkaCalls {
    /** For a call that only reads, such as a description of topics. */
    public static final Duration QUERY_TIMEOUT = Duration.ofSeconds(5);

    private KafkaCalls() {}

    public static <T> T await(Future<T> call, Duration timeout) {
        try {
            return call.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new KafkaUnavailableException(e);
        } catch (ExecutionException e) {
            throw new KafkaUnavailableException(e.getCause());
        } catch (TimeoutException e) {
            throw new KafkaUnavailableException(e);
        }
    }
}
