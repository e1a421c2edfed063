package dev.ninefold.messaging.worker;

import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.kafka.Topics;
import io.quarkus.runtime.ShutdownEvent;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordMetadata;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jboss.logging.Logger;
import org.jboss.logging.MDC;

/** Takes records from a service's channels, a few at a time, and acknowledges each only once it has been dealt with. */
@Singleton
public final class Worker {
    private static final Logger LOG = Logger.getLogger(Worker.class);

    /** How long running chunks get to finish at shutdown. The rest are left for another worker. */
    private static final Duration DRAIN = Duration.ofSeconds(5);

    /** Questions do not queue for a processor, and a slow one must not hold up the next. */
    private static final int MIN_QUESTIONS = 8;

    private final Handler handler;
    private final int threads;
    private final Processors processors;
    private final ExecutorService pool = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("worker-", 1).factory());
    private volatile boolean abandoning;
    private volatile boolean broken;

    Worker(Handler handler, @ConfigProperty(name = "ninefold.threads") OptionalInt threads) {
        this.handler = handler;
        this.threads = threads.orElse(Runtime.getRuntime().availableProcessors());
        processors = new Processors(this.threads);
    }

    /** Starts on one service's channels: its quick topic, and a bulk topic for each lane. */
    public void serve(Service service, Multi<Message<byte[]>> quick, List<Multi<Message<byte[]>>> lanes) {
        if (lanes.size() != Topics.LANES) {
            throw new IllegalArgumentException("a service must read every lane");
        }
        consume(quick, Math.max(MIN_QUESTIONS, threads), arrival -> handler.question(arrival.getRecord()));
        for (Multi<Message<byte[]>> lane : lanes) {
            // One more than can compute, so that no processor idles while a result is on its way to Kafka.
            consume(
                    lane,
                    threads + 1,
                    arrival -> handler.work(arrival.getRecord(), arrival.getChannel(), processors, () -> abandoning));
        }
        LOG.infof("The %s is working on %d %s", service, threads, threads == 1 ? "thread" : "threads");
    }

    private void consume(
            Multi<Message<byte[]>> channel, int atOnce, Consumer<IncomingKafkaRecordMetadata<String, byte[]>> action) {
        channel.onItem()
                .transformToUni(message -> Uni.createFrom().completionStage(submit(message, action)))
                .merge(atOnce)
                .subscribe()
                .with(_ -> {}, failure -> {
                    LOG.error("A channel has stopped", failure);
                    broken = true;
                });
    }

    /** At shutdown the future is never completed: the record stays unacknowledged, and no other is asked for. */
    private CompletableFuture<Boolean> submit(
            Message<byte[]> message, Consumer<IncomingKafkaRecordMetadata<String, byte[]>> action) {
        CompletableFuture<Boolean> handled = new CompletableFuture<>();
        IncomingKafkaRecordMetadata<String, byte[]> arrival = arrivalOf(message);
        try {
            pool.execute(() -> {
                MDC.put("job", " job=" + String.valueOf(arrival.getKey()).replaceAll("\\W", ""));
                try {
                    action.accept(arrival);
                    message.ack();
                    handled.complete(true);
                } catch (CancellationException e) {
                    LOG.debug("Left a chunk for another worker");
                } catch (RuntimeException | Error e) {
                    handled.completeExceptionally(e);
                } finally {
                    MDC.remove("job");
                }
            });
        } catch (RejectedExecutionException e) {
            LOG.debug("Left a chunk for another worker");
        }
        return handled;
    }

    @SuppressWarnings("unchecked") // Every channel is set to read string keys and byte values.
    private static IncomingKafkaRecordMetadata<String, byte[]> arrivalOf(Message<byte[]> message) {
        return message.getMetadata(IncomingKafkaRecordMetadata.class).orElseThrow();
    }

    void drain(@Observes @Priority(200) ShutdownEvent event) throws InterruptedException {
        pool.shutdown();
        pool.awaitTermination(DRAIN.toMillis(), TimeUnit.MILLISECONDS);
        abandoning = true;
    }

    @Liveness
    HealthCheck liveness() {
        return () -> HealthCheckResponse.named("worker").status(!broken).build();
    }
}
