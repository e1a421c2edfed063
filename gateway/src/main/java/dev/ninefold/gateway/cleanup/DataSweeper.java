package dev.ninefold.gateway.cleanup;

import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.JobIndex;
import dev.ninefold.gateway.index.JobStatus;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.kafka.TopicPlan;
import dev.ninefold.messaging.store.DataKey;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.TopicPartition;

/**
 * Writes a tombstone for each record of the data topic that is of no more use. It finds them by reading the stretch of
 * time in which their job ran, since a worker that died or lost a race leaves records that no index lists.
 */
final class DataSweeper {
    /** Room for clocks that differ, and for chunks that were under way. */
    private static final Duration MARGIN = Duration.ofMinutes(1);

    /** A record of no known job may belong to one that is being taken over, so it is given this long at least. */
    private static final Duration GRACE = Duration.ofHours(1);

    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofSeconds(1);

    private record Stretch(int partition, Instant from, Instant to) {}

    private final Cluster cluster;
    private final Publisher publisher;
    private final JobIndex index;
    private final Compaction compaction;
    private final Duration retention;
    private Instant nextStrays;

    DataSweeper(Cluster cluster, Publisher publisher, JobIndex index, Compaction compaction, Duration retention) {
        this.cluster = cluster;
        this.publisher = publisher;
        this.index = index;
        this.compaction = compaction;
        this.retention = retention;
        nextStrays = Instant.now().plus(MARGIN);
    }

    /** Clears up after some jobs, and returns the bytes that this frees. */
    long sweep(List<Job> jobs) {
        List<Stretch> stretches = new ArrayList<>();
        jobs.stream()
                .flatMap(job -> job.statusIfKnown().map(JobStatus::spec).stream()
                        .map(spec -> new Stretch(
                                spec.partition(),
                                spec.created().minus(MARGIN),
                                job.written().plus(MARGIN))))
                .sorted(Comparator.comparingInt(Stretch::partition).thenComparing(Stretch::from))
                .forEachOrdered(next -> join(stretches, next));
        return scan(stretches);
    }

    private static void join(List<Stretch> stretches, Stretch next) {
        Stretch last = stretches.isEmpty() ? null : stretches.getLast();
        if (last == null || last.partition() != next.partition() || last.to().isBefore(next.from())) {
            stretches.add(next);
        } else if (next.to().isAfter(last.to())) {
            stretches.set(stretches.size() - 1, new Stretch(last.partition(), last.from(), next.to()));
        }
    }

    /** Now and then, looks through the records that should have gone by now, for any that came after their sweep. */
    void sweepStraysIfDue() {
        Instant now = Instant.now();
        if (now.isAfter(nextStrays)) {
            Duration interval = TopicPlan.cleaningInterval(retention);
            Instant to = now.minus(retention).minus(GRACE).minus(interval.multipliedBy(2));
            int partitions = cluster.partitions(Topic.DATA);
            scan(IntStream.range(0, partitions)
                    .mapToObj(each -> new Stretch(each, Instant.EPOCH, to))
                    .toList());
            // An earlier dispatcher may have left tombstones in a segment that nothing has closed since.
            IntStream.range(0, partitions).forEach(compaction::noteTombstones);
            nextStrays = now.plus(interval).plus(GRACE);
        }
    }

    private long scan(List<Stretch> stretches) {
        if (stretches.isEmpty()) {
            return 0;
        }
        Consumer<String, byte[]> reader =
                cluster.clients().reader(Map.of(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest"));
        try {
            return stretches.stream()
                    .mapToLong(stretch -> scan(reader, stretch))
                    .sum();
        } finally {
            reader.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private long scan(Consumer<String, byte[]> reader, Stretch stretch) {
        TopicPartition partition = new TopicPartition(cluster.names().of(Topic.DATA), stretch.partition());
        reader.assign(List.of(partition));
        long end = offsetAt(reader, partition, stretch.to());
        reader.seek(partition, offsetAt(reader, partition, stretch.from()));
        long freed = 0;
        List<Publisher.Sending> tombstones = new ArrayList<>();
        while (reader.position(partition, PATIENCE) < end) {
            cluster.requireUp();
            for (ConsumerRecord<String, byte[]> record : reader.poll(POLL)) {
                if (record.value() != null && isGarbage(record)) {
                    tombstones.add(publisher.remove(Topic.DATA, stretch.partition(), record.key()));
                    freed += record.value().length;
                    compaction.noteTombstones(stretch.partition());
                }
            }
            tombstones.forEach(Publisher.Sending::confirm);
            tombstones.clear();
        }
        return freed;
    }

    private static long offsetAt(Consumer<String, byte[]> reader, TopicPartition partition, Instant time) {
        OffsetAndTimestamp first = reader.offsetsForTimes(Map.of(partition, Math.max(0, time.toEpochMilli())), PATIENCE)
                .get(partition);
        return first != null
                ? first.offset()
                : Objects.requireNonNull(
                        reader.endOffsets(List.of(partition), PATIENCE).get(partition));
    }

    private boolean isGarbage(ConsumerRecord<String, byte[]> record) {
        Instant now = Instant.now();
        return DataKey.parse(record.key())
                .map(key -> index.entry(key.job())
                        .map(job -> !job.isUnreadable()
                                && (job.isGone(now)
                                        || (job.acceptance().isPresent()
                                                && !job.status().keeps(key.chunk()))))
                        .orElseGet(() -> Instant.ofEpochMilli(record.timestamp())
                                .plus(retention)
                                .plus(GRACE)
                                .isBefore(now)))
                .orElse(false);
    }
}
