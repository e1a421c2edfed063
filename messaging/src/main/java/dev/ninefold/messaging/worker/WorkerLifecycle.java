package dev.ninefold.messaging.worker;

import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.process.HeapBudget;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.trace.TracerSource;
import io.micrometer.core.instrument.MeterRegistry;
import io.opentelemetry.api.trace.Tracer;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordMetadata;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Starts and stops this process's one worker, and connects it to the inbox channel. The worker does the work of every
 * service in the application.
 */
@Singleton
public final class WorkerLifecycle {
    private static final Logger LOG = Logger.getLogger(WorkerLifecycle.class);
    private static final String CHANNEL = "inbox";
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final KafkaConnection kafka;
    private final Publisher publisher;
    private final DataTopic data;
    private final KafkaClientService clients;
    private final MeterRegistry meters;
    private final Tracer tracer;
    private final int threads;
    private final HeapBudget heap;
    private final List<Service> services = new ArrayList<>();
    private final Multi<Message<byte[]>> inbox;
    private volatile @Nullable WorkerLoop loop;
    private volatile boolean broken;

    WorkerLifecycle(
            KafkaConnection kafka,
            Publisher publisher,
            DataTopic data,
            KafkaClientService clients,
            MeterRegistry meters,
            TracerSource tracing,
            HeapBudget heap,
            @Channel(CHANNEL) Multi<Message<byte[]>> inbox,
            @ConfigProperty(name = "ninefold.threads") OptionalInt threads) {
        this.kafka = kafka;
        this.publisher = publisher;
        this.data = data;
        this.clients = clients;
        this.meters = meters;
        tracer = tracing.tracer();
        this.heap = heap;
        this.inbox = inbox;
        this.threads = threads.orElse(Runtime.getRuntime().availableProcessors());
    }

    /** Adds a service while the application starts. With none, as in a gateway, the channel is never opened. */
    public void serve(Service service) {
        services.add(service);
    }

    void start(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event) {
        if (!services.isEmpty()) {
            Thread.ofPlatform().daemon().name("worker-start").start(this::listen);
        }
    }

    /** An inbox can be chosen only once Kafka has said how many there are. */
    private void listen() {
        while (!kafka.isUp()) {
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        WorkerSettings settings =
                WorkerSettings.choose(kafka.partitions(Topic.TICKETS), services, threads, heap.bytes());
        if (settings.threads() < threads) {
            LOG.warnf(
                    "The heap has room for only %d of %d threads; raise -Xmx in JAVA_OPTS",
                    settings.threads(), threads);
        }
        WorkerLoop worker = new WorkerLoop(settings, publisher, data, Request::task, meters, tracer);
        loop = worker;
        inbox.onSubscription()
                .call(() -> moveTo(new TopicPartition(kafka.names().of(Topic.TICKETS), settings.inbox()))
                        .invoke(worker::start))
                .subscribe()
                .with(message -> worker.receive(recordOf(message)), failure -> {
                    LOG.error("The inbox has stopped", failure);
                    broken = true;
                    worker.refuseWork();
                });
        services.forEach(service -> LOG.infof(
                "The %s is working on %d %s, as worker %s",
                service, settings.threads(), settings.threads() == 1 ? "thread" : "threads", settings.id()));
    }

    /**
     * Moves the channel to the end of the worker's partition. It has no group and commits nothing, since a missed
     * ticket is assigned again.
     */
    private Uni<Long> moveTo(TopicPartition partition) {
        return clients.<String, byte[]>getConsumer(CHANNEL)
                .runOnPollingThread(consumer -> {
                    consumer.assign(List.of(partition));
                    consumer.seekToEnd(List.of(partition));
                    return consumer.position(partition);
                })
                .onFailure(TimeoutException.class)
                .retry()
                .indefinitely();
    }

    @SuppressWarnings("unchecked") // The channel is set to read string keys and byte values.
    private static ConsumerRecord<String, byte[]> recordOf(Message<byte[]> message) {
        IncomingKafkaRecordMetadata<String, byte[]> arrival =
                message.getMetadata(IncomingKafkaRecordMetadata.class).orElseThrow();
        return arrival.getRecord();
    }

    void stop(@Observes @Priority(200) ShutdownEvent event) throws InterruptedException {
        WorkerLoop worker = loop;
        if (worker != null) {
            worker.stop();
        }
    }

    /** Whether this process's worker, if it has one, can be given work. */
    public boolean isReady() {
        WorkerLoop worker = loop;
        return services.isEmpty() || (worker != null && worker.hasReported());
    }

    @Readiness
    HealthCheck readiness() {
        return () -> HealthCheckResponse.named("worker").status(isReady()).build();
    }

    @Liveness
    HealthCheck liveness() {
        return () -> HealthCheckResponse.named("worker").status(!broken).build();
    }
}
