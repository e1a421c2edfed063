package dev.ninefold.gateway.upgrade;

import dev.ninefold.messaging.connection.KafkaConnection;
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
final class Release1TopicReader implements AutoCloseable {
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** Where a record lies. */
    record Location(TopicPartition partition, long offset) {}

    private final KafkaConnection kafka;
    private final RecordFetcher fetcher;

    Release1TopicReader(KafkaConnection kafka) {
        this.kafka = kafka;
        fetcher = new RecordFetcher(kafka.clients()::reader);
    }

    /** The jobs that were accepted from an offset of the journal on, and have not expired. */
    List<Release1Job> jobs(long from) {
        Map<String, Release1Job> jobs = new TreeMap<>();
        scan(
                kafka.names().of(Release1Records.JOURNAL),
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
    Map<String, Map<Integer, Location>> chunksOf(List<Release1Job> jobs) {
        Map<String, Map<Integer, Location>> locations = new HashMap<>();
        jobs.forEach(job -> locations.put(job.id, new HashMap<>()));
        jobs.stream()
                .map(job -> Release1Records.workTopic(Objects.requireNonNull(job.acceptance)))
                .distinct()
                .map(kafka.names()::of)
                .forEach(topic -> scan(topic, (record, value) -> {
                    Map<Integer, Location> ofJob = locations.get(record.key());
                    if (ofJob != null && value instanceof Release1Records.Work work) {
                        ofJob.put(
                                work.number(),
                                new Location(new TopicPartition(topic, record.partition()), record.offset()));
                    }
                }));
        return locations;
    }

    TopicPartition results(int partition) {
        return new TopicPartition(kafka.names().of(Release1Records.RESULTS), partition);
    }

    /** A job's record. It is an error if another lies there, as may be after a power cut. */
    <T> T fetch(String job, Location location, Class<T> type) throws IOException {
        ConsumerRecord<String, byte[]> record = fetcher.fetch(location.partition(), location.offset());
        if (!job.equals(record.key())) {
            throw new DataGoneException();
        }
        return Release1Records.FORMAT.decode(record.value(), type);
    }

    private void scan(String topic, BiConsumer<ConsumerRecord<String, byte[]>, Object> visitor) {
        Consumer<String, byte[]> reader =
                kafka.clients().reader(Map.of(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest"));
        try {
            List<TopicPartition> partitions = reader.partitionsFor(topic, TIMEOUT).stream()
                    .map(info -> new TopicPartition(topic, info.partition()))
                    .toList();
            reader.assign(partitions);
            Map<TopicPartition, Long> ends = reader.endOffsets(partitions, TIMEOUT);
            while (ends.entrySet().stream().anyMatch(end -> reader.position(end.getKey(), TIMEOUT) < end.getValue())) {
                kafka.requireUp();
                for (ConsumerRecord<String, byte[]> record : reader.poll(POLL)) {
                    decoded(record).ifPresent(value -> visitor.accept(record, value));
                }
            }
        } finally {
            reader.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    /** Empty for a record that release 1.0.0 would have skipped too. */
    private static Optional<Object> decoded(ConsumerRecord<String, byte[]> record) {
        try {
            return Optional.of(Release1Records.FORMAT.decode(record.value(), Object.class))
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
