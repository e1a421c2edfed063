package dev.ninefold.messaging.kafka;

import static dev.ninefold.messaging.kafka.PlannedSetting.Bound.AT_LEAST;
import static dev.ninefold.messaging.kafka.PlannedSetting.Bound.AT_MOST;
import static dev.ninefold.messaging.kafka.PlannedSetting.Bound.EXACTLY;
import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.DELETE_RETENTION_MS_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.FLUSH_MESSAGES_INTERVAL_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.MAX_MESSAGE_BYTES_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.MIN_CLEANABLE_DIRTY_RATIO_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_BYTES_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_MS_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.SEGMENT_BYTES_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.SEGMENT_MS_CONFIG;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Every topic with its settings. Left to Kafka, each would have one partition and no floor on its copies. */
public final class TopicPlan {
    private static final Duration BRIEF = Duration.ofMinutes(10);

    /** A request that no gateway has read is work still to do, so a short retention of jobs must not take it. */
    private static final Duration LEAST_FOR_REQUESTS = Duration.ofDays(7);

    /** Kafka frees only segments that are closed, so they must be short beside the retention for it to bound the disk. */
    private static final int SEGMENTS = 8;

    /** Workers that share a partition of the tickets each read the others' too, so it has more than the data. */
    private static final int INBOXES_PER_PARTITION = 4;

    private static final int SMALL_SEGMENT_BYTES = 8 << 20;

    private static final PlannedSetting SEGMENTS_USUAL = atMost(SEGMENT_BYTES_CONFIG, 128 << 20, Loss.DISK);
    private static final PlannedSetting SEGMENTS_SMALL = atMost(SEGMENT_BYTES_CONFIG, SMALL_SEGMENT_BYTES, Loss.DISK);

    /** A record is on disk before it is acknowledged. */
    private static final PlannedSetting SYNCED = atMost(FLUSH_MESSAGES_INTERVAL_CONFIG, 1, Loss.SYNC);

    /** Kafka's own default, which a broker may have lowered. */
    private static final PlannedSetting LARGE = atLeast(MAX_MESSAGE_BYTES_CONFIG, 1_048_588, Loss.LARGE_RECORDS);

    /** A new gateway replays all that has not been compacted, which is at least the open segment. */
    private static final List<PlannedSetting> REPLAYED =
            List.of(SEGMENTS_SMALL, atMost(MIN_CLEANABLE_DIRTY_RATIO_CONFIG, 0.2, Loss.DISK));

    /** A record is synced, and stays until its tombstone. */
    private static final List<PlannedSetting> DURABLE = List.of(
            policy("compact", Loss.COMPACTION),
            SYNCED,
            atLeast(DELETE_RETENTION_MS_CONFIG, Duration.ofHours(1).toMillis(), Loss.RECORDS));

    private TopicPlan() {}

    /** How long the data of an expired job may wait at each step on its way off the disk. */
    public static Duration cleaningInterval(Duration retention) {
        return Duration.ofMillis(Math.max(10_000, retention.toMillis() / SEGMENTS));
    }

    /** The copies that a topic should have in a cluster of so many brokers. */
    static int replicas(TopicSettings settings, int brokers) {
        return settings.replicas().orElse(Math.clamp(brokers, 1, 3));
    }

    static PlannedTopic of(Topic topic, TopicSettings settings, int replicas) {
        int partitions = switch (topic) {
            case DATA, REQUESTS, REPLIES -> settings.partitions();
            case TICKETS -> INBOXES_PER_PARTITION * settings.partitions();
            case JOURNAL, RECEIPTS, WORKERS, ANSWERS, DEAD_LETTERS, EVENTS -> 1;
        };
        List<PlannedSetting> all = new ArrayList<>(settingsOf(topic, settings.retention()));
        all.add(atLeast(MIN_IN_SYNC_REPLICAS_CONFIG, replicas >= 3 ? 2 : 1, Loss.COPIES));
        return new PlannedTopic(
                topic, new KafkaNames(settings.prefix()).of(topic), partitions, replicas, List.copyOf(all));
    }

    private static List<PlannedSetting> settingsOf(Topic topic, Duration retention) {
        return switch (topic) {
            case JOURNAL -> join(DURABLE, REPLAYED);
            case DATA -> join(DURABLE, seldomCompacted(retention));
            case TICKETS, ANSWERS -> join(brief(), List.of(LARGE));
            case RECEIPTS -> brief();
            case WORKERS -> join(expiring("compact,delete", Duration.ofDays(1)), REPLAYED);
            case DEAD_LETTERS -> join(kept(retention), List.of(LARGE));
            case REQUESTS -> join(kept(Collections.max(List.of(retention, LEAST_FOR_REQUESTS))), List.of(SYNCED));
            case REPLIES, EVENTS -> join(kept(retention), List.of(SYNCED));
        };
    }

    /** A pass of compaction copies the whole partition, so new data alone is no reason for one. */
    private static List<PlannedSetting> seldomCompacted(Duration retention) {
        return List.of(
                atMost(MAX_COMPACTION_LAG_MS_CONFIG, cleaningInterval(retention).toMillis(), Loss.ERASING),
                atLeast(MIN_CLEANABLE_DIRTY_RATIO_CONFIG, 1.0, Loss.COPYING),
                SEGMENTS_USUAL,
                LARGE);
    }

    /** Someone may come for a record, so a longer retention will do, and is never shortened. */
    private static List<PlannedSetting> kept(Duration retention) {
        return List.of(
                policy("delete", Loss.DISK),
                atLeast(RETENTION_MS_CONFIG, retention.toMillis(), Loss.RECORDS),
                new PlannedSetting(RETENTION_BYTES_CONFIG, AT_LEAST, PlannedSetting.UNLIMITED, Loss.RECORDS),
                atMost(SEGMENT_MS_CONFIG, cleaningInterval(retention).toMillis(), Loss.DISK),
                SEGMENTS_USUAL);
    }

    /** A record is of no use after that time, whatever an installation's settings. */
    private static List<PlannedSetting> expiring(String policy, Duration retention) {
        return List.of(
                policy(policy, Loss.DISK),
                atMost(RETENTION_MS_CONFIG, retention.toMillis(), Loss.DISK),
                atMost(SEGMENT_MS_CONFIG, cleaningInterval(retention).toMillis(), Loss.DISK));
    }

    /** A record is of use only for a moment, so a busy partition keeps it for less than the usual time. */
    private static List<PlannedSetting> brief() {
        return join(
                expiring("delete", BRIEF),
                List.of(SEGMENTS_SMALL, atMost(RETENTION_BYTES_CONFIG, 2 * SMALL_SEGMENT_BYTES, Loss.DISK)));
    }

    private static PlannedSetting policy(String policy, Loss loss) {
        return new PlannedSetting(CLEANUP_POLICY_CONFIG, EXACTLY, policy, loss);
    }

    private static PlannedSetting atLeast(String name, Number value, Loss loss) {
        return new PlannedSetting(name, AT_LEAST, value.toString(), loss);
    }

    private static PlannedSetting atMost(String name, Number value, Loss loss) {
        return new PlannedSetting(name, AT_MOST, value.toString(), loss);
    }

    private static List<PlannedSetting> join(List<PlannedSetting> first, List<PlannedSetting> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
