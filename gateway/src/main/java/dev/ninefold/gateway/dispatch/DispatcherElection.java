package dev.ninefold.gateway.dispatch;

import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.ConsumerGroup;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.process.BackgroundLoop;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.All;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.jboss.logging.Logger;

/**
 * Elects one gateway to run the {@link Dispatcher} and all {@link DispatcherOnlyWork}: the member of a consumer group
 * that is given the journal's only partition. If two briefly both think that they are elected, they only repeat some
 * work.
 */
@Singleton
public final class DispatcherElection {
    private static final Logger LOG = Logger.getLogger(DispatcherElection.class);

    private static final Duration POLL = Duration.ofSeconds(1);

    private final KafkaConnection kafka;
    private final Dispatcher.Dependencies dependencies;
    private final List<DispatcherOnlyWork> otherWork;
    private final Consumer<String, byte[]> member;
    private final Thread thread = Thread.ofPlatform().daemon().name("election").unstarted(this::participate);
    private final List<Thread> workThreads = new CopyOnWriteArrayList<>();
    private volatile boolean closed;

    DispatcherElection(
            Dispatcher.Dependencies dependencies, @All List<DispatcherOnlyWork> otherWork, MeterRegistry meters) {
        kafka = dependencies.kafka();
        this.dependencies = dependencies;
        this.otherWork = otherWork;
        member = kafka.clients()
                .groupMember(ConsumerGroup.DISPATCHER, Map.of(), new StringDeserializer(), new ByteArrayDeserializer());
        Gauge.builder("ninefold.dispatcher", () -> workThreads.isEmpty() ? 0 : 1)
                .register(meters);
    }

    void start(@Observes StartupEvent event) {
        thread.start();
    }

    private void participate() {
        member.subscribe(List.of(kafka.names().of(Topic.JOURNAL)), new ConsumerRebalanceListener() {
            @Override
            public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
                member.pause(partitions);
                if (!partitions.isEmpty() && workThreads.isEmpty()) {
                    LOG.info("This gateway schedules the jobs");
                    workThreads.add(BackgroundLoop.start(
                            "dispatcher", POLL.dividedBy(10), () -> new Dispatcher(dependencies).run()));
                    otherWork.forEach(work -> workThreads.add(work.start()));
                }
            }

            @Override
            public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
                if (!partitions.isEmpty()) {
                    resign();
                }
            }
        });
        while (!closed) {
            try {
                kafka.requireUp();
                member.poll(POLL);
            } catch (KafkaUnavailableException | KafkaException e) {
                LOG.debug("Cannot take part in the choice of a dispatcher", e);
                LockSupport.parkNanos(closed ? 0 : POLL.toNanos() / 10);
            }
        }
        resign();
        member.close(CloseOptions.timeout(POLL));
    }

    private void resign() {
        workThreads.forEach(Thread::interrupt);
        workThreads.clear();
    }

    /** Leaves the group while Kafka is still there, so that the next dispatcher need not wait for a timeout. */
    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        closed = true;
        member.wakeup();
        thread.join(2 * POLL.toMillis());
    }
}
