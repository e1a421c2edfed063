package dev.ninefold.gateway.cleanup;

import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobIndex;
import dev.ninefold.gateway.journal.JobSnapshot;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.setup.TopicPlan;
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
 * Writes a tombstone for each record of the data topic that is no longer needed. It finds them by scanning the time
 * range in which their job ran, since a worker that died or ran a duplicate ticket leaves records that no index lists.
 */
final class DataSweeper {
    /** Widens each range, for clocks that differ and for chunks that were still running. */
    private static final Duration MARGIN = Duration.ofMinutes(1);

    /** A record of no known job may belong to one that is being imported, so it is kept at least this long. */
    private static final Duration GRACE = Duration.ofHours(1);

    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofSeconds(1);

    private record TimeRange(int partition, Instant from, Instant to) {}

    private final KafkaConnection kafka;
    private final Publisher publisher;
    private final JobIndex index;
    private final CompactionTrigger compaction;
    private final Duration retention;
    private Instant nextOrphanSweep;

    DataSweeper(
            KafkaConnection kafka,
            Publisher publisher,
            JobIndex index,
            CompactionTrigger compaction,
            Duration retention) {
        this.kafka = kafka;
        this.publisher = publisher;
        this.index = index;
        this.compaction = compaction;
        this.retention = retention;
        nextOrphanSweep = Instant.now().plus(MARGIN);
    }

    /** Removes the unneeded records of some jobs, and returns the bytes that this frees. */
    long sweep(List<Job> jobs) {
        List<TimeRange> ranges = new ArrayList<>();
        jobs.stream()
                .flatMap(job -> job.snapshotIfKnown().map(JobSnapshot::spec).stream()
                        .map(spec -> new TimeRange(
                                spec.partition(),
                                spec.created().minus(MARGIN),
                                job.written().plus(MARGIN))))
                .sorted(Comparator.comparingInt(TimeRange::partition).thenComparing(TimeRange::from))
                .forEachOrdered(next -> join(ranges, next));
        return scan(ranges);
    }

    private static void join(List<TimeRange> ranges, TimeRange next) {
        TimeRange last = ranges.isEmpty() ? null : ranges.getLast();
        if (last == null || last.partition() != next.partition() || last.to().isBefore(next.from())) {
            ranges.add(next);
        } else if (next.to().isAfter(last.to())) {
            ranges.set(ranges.size() - 1, new TimeRange(last.partition(), last.from(), next.to()));
        }
    }

    /** Periodically scans the records that are past retention, for any that were written after their job was swept. */
    void sweepOrphansIfDue() {
        Instant now = Instant.now();
        if (now.isAfter(nextOrphanSweep)) {
            Duration interval = TopicPlan.cleaningInterval(retention);
            Instant to = now.minus(retention).minus(GRACE).minus(interval.multipliedBy(2));
            int partitions = kafka.partitions(Topic.DATA);
            scan(IntStream.range(0, partitions)
                    .mapToObj(each -> new TimeRange(each, Instant.EPOCH, to))
                    .toList());
            // An earlier dispatcher may have left tombstones in a segment that nothing has closed since.
            IntStream.range(0, partitions).forEach(compaction::noteTombstones);
            nextOrphanSweep = now.plus(interval).plus(GRACE);
        }
    }

    private long scan(List<TimeRange> ranges) {
        if (ranges.isEmpty()) {
            return 0;
        }
        Consumer<String, byte[]> reader =
                kafka.clients().reader(Map.of(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest"));
        try {
            return ranges.stream().mapToLong(range -> scan(reader, range)).sum();
        } finally {
            reader.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private long scan(Consumer<String, byte[]> reader, TimeRange range) {
        TopicPartition partition = new TopicPartition(kafka.names().of(Topic.DATA), range.partition());
        reader.assign(List.of(partition));
        long end = offsetAt(reader, partition, range.to());
        reader.seek(partition, offsetAt(reader, partition, range.from()));
        long freed = 0;
        List<Publisher.PendingSend> tombstones = new ArrayList<>();
        while (reader.position(partition, TIMEOUT) < end) {
            kafka.requireUp();
            for (ConsumerRecord<String, byte[]> record : reader.poll(POLL)) {
                if (record.value() != null && isGarbage(record)) {
                    tombstones.add(publisher.remove(Topic.DATA, range.partition(), record.key()));
                    freed += record.value().length;
                    compaction.noteTombstones(range.partition());
                }
            }
            tombstones.forEach(Publisher.PendingSend::confirm);
            tombstones.clear();
        }
        return freed;
    }

    private static long offsetAt(Consumer<String, byte[]> reader, TopicPartition partition, Instant time) {
        OffsetAndTimestamp first = reader.offsetsForTimes(Map.of(partition, Math.max(0, time.toEpochMilli())), TIMEOUT)
                .get(partition);
        return first != null
                ? first.offset()
                : Objects.requireNonNull(
                        reader.endOffsets(List.of(partition), TIMEOUT).get(partition));
    }

    private boolean isGarbage(ConsumerRecord<String, byte[]> record) {
        Instant now = Instant.now();
        return DataKey.parse(record.key())
                .map(key -> index.entry(key.job())
                        .map(job -> !job.isUnreadable()
                                && (job.isGone(now)
                                        || (job.acceptance().isPresent()
                                                && !job.snapshot().keeps(key.chunk()))))
                        .orElseGet(() -> Instant.ofEpochMilli(record.timestamp())
                                .plus(retention)
                                .plus(GRACE)
                                .isBefore(now)))
                .orElse(false);
    }
}
