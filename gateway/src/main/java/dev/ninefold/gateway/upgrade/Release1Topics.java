package dev.ninefold.gateway.upgrade;

import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.store.DataGoneException;
import dev.ninefold.messaging.store.RecordFetcher;
import dev.ninefold.messaging.wire.WireException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** Reads release 1.0.0's topics. */
final class Release1Topics implements AutoCloseable {
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** Where a record lies. */
    record Place(TopicPartition partition, long offset) {}

    private final Cluster cluster;
    private final RecordFetcher fetcher;

    Release1Topics(Cluster cluster) {
        this.cluster = cluster;
        fetcher = new RecordFetcher(cluster.clients()::reader);
    }

    /** The jobs that were accepted from an offset of the journal on, and have not expired. */
    List<Release1Job> jobs(long from) {
        Map<String, Release1Job> jobs = new TreeMap<>();
        scan(
                cluster.names().of(Release1.JOURNAL),
                (record, fact) ->
                        jobs.computeIfAbsent(record.key(), Release1Job::new).apply(fact, record.offset()));
        Set<String> retryKeys = new HashSet<>();
        return jobs.values().stream()
                .filter(job ->
                        job.acceptance != null && job.acceptance.expires().isAfter(Instant.now()))
                .sorted(Comparator.comparingLong(job -> job.acceptedAt))
                // Of the requests that were sent under one retry key, only the first became a job.
                .filter(job -> {
                    String key = Objects.requireNonNull(job.acceptance).retryKey();
                    return key.isEmpty() || retryKeys.add(key);
                })
                .filter(job -> job.acceptedAt >= from)
                .toList();
    }

    /** Where the chunks of some jobs lie, by job and number. */
    Map<String, Map<Integer, Place>> chunksOf(List<Release1Job> jobs) {
        Map<String, Map<Integer, Place>> places = new HashMap<>();
        jobs.forEach(job -> places.put(job.id, new HashMap<>()));
        jobs.stream()
                .map(job -> Release1.workTopic(Objects.requireNonNull(job.acceptance)))
                .distinct()
                .map(cluster.names()::of)
                .forEach(topic -> scan(topic, (record, value) -> {
                    Map<Integer, Place> ofJob = places.get(record.key());
                    if (ofJob != null && value instanceof Release1.Work work) {
                        ofJob.put(
                                work.number(),
                                new Place(new TopicPartition(topic, record.partition()), record.offset()));
                    }
                }));
        return places;
    }

    TopicPartition results(int partition) {
        return new TopicPartition(cluster.names().of(Release1.RESULTS), partition);
    }

    /** A job's record. It is an error if another lies there, as may be after a power cut. */
    <T> T fetch(String job, Place place, Class<T> type) throws IOException {
        ConsumerRecord<String, byte[]> record = fetcher.fetch(place.partition(), place.offset());
        if (!job.equals(record.key())) {
            throw new DataGoneException();
        }
        return Release1.FORMAT.decode(record.value(), type);
    }

    private void scan(String topic, BiConsumer<ConsumerRecord<String, byte[]>, Object> visitor) {
        Consumer<String, byte[]> reader =
                cluster.clients().reader(Map.of(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest"));
        try {
            List<TopicPartition> partitions = reader.partitionsFor(topic, PATIENCE).stream()
                    .map(info -> new TopicPartition(topic, info.partition()))
                    .toList();
            reader.assign(partitions);
            Map<TopicPartition, Long> ends = reader.endOffsets(partitions, PATIENCE);
            while (ends.entrySet().stream().anyMatch(end -> reader.position(end.getKey(), PATIENCE) < end.getValue())) {
                cluster.requireUp();
                for (ConsumerRecord<String, byte[]> record : reader.poll(POLL)) {
                    decoded(record).ifPresent(value -> visitor.accept(record, value));
                }
            }
        } finally {
            reader.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    /** Empty for a record that release 1.0.0 would have passed over too. */
    private static Optional<Object> decoded(ConsumerRecord<String, byte[]> record) {
        try {
            return Optional.of(Release1.FORMAT.decode(record.value(), Object.class))
                    .filter(_ -> record.key() != null);
        } catch (WireException e) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        fetcher.close();
    }
}
