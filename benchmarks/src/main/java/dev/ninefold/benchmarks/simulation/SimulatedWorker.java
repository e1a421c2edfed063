package dev.ninefold.benchmarks.simulation;

import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.store.RecordFetcher;
import dev.ninefold.messaging.worker.WorkerLoop;
import dev.ninefold.messaging.worker.WorkerSettings;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.opentelemetry.api.trace.TracerProvider;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;

/** The real worker loop with one thread and connections of its own, in this process, around a task that only waits. */
final class SimulatedWorker {
    private static final Duration POLL = Duration.ofSeconds(5);
    private static final long HEAP_BYTES = 512L << 20;

    private final KafkaTestAccess kafka;
    private final DataTopic data;
    private final Consumer<String, byte[]> inbox;
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final WorkerLoop loop;
    private final Thread listener = Thread.ofPlatform().daemon().unstarted(this::listen);

    /** {@code task} is asked at each ticket. */
    SimulatedWorker(TestCluster cluster, int inboxes, Supplier<Task> task) {
        kafka = new KafkaTestAccess(cluster);
        WorkerSettings settings = WorkerSettings.choose(inboxes, List.of(Service.values()), 1, HEAP_BYTES);
        data = new DataTopic(kafka, new RecordFetcher(kafka::reader), () -> 1);
        loop = new WorkerLoop(
                settings,
                kafka,
                data,
                _ -> task.get(),
                meters,
                TracerProvider.noop().get(""));
        inbox = kafka.reader(Map.of(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, (int) POLL.toMillis()));
        TopicPartition partition = new TopicPartition(KafkaNames.DEFAULT.of(Topic.TICKETS), settings.inbox());
        inbox.assign(List.of(partition));
        inbox.position(partition);
        listener.start();
        loop.start();
    }

    private void listen() {
        try {
            while (true) {
                inbox.poll(POLL).forEach(loop::receive);
            }
        } catch (WakeupException e) {
            inbox.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    long chunks() {
        return meters.find("ninefold.chunk").timers().stream()
                .mapToLong(Timer::count)
                .sum();
    }

    void stop() throws InterruptedException {
        loop.stop();
        inbox.wakeup();
        listener.join();
        data.close();
        kafka.close();
    }
}
