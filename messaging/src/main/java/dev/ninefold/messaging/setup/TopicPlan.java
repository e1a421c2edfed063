package dev.ninefold.messaging.setup;

import static dev.ninefold.messaging.setup.PlannedSetting.Bound.AT_LEAST;
import static dev.ninefold.messaging.setup.PlannedSetting.Bound.AT_MOST;
import static dev.ninefold.messaging.setup.PlannedSetting.Bound.EXACTLY;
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

import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.Topic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The partitions and settings that each topic should have. With Kafka's defaults, each would have one partition and no
 * minimum of in-sync replicas.
 */
public final class TopicPlan {
    private static final Duration SHORT_RETENTION = Duration.ofMinutes(10);

    /** An unread request is work still to do, so it is kept at least this long, however short the retention of jobs. */
    private static final Duration MIN_REQUEST_RETENTION = Duration.ofDays(7);

    /**
     * Segments per retention period. Kafka deletes only closed segments, so each must span a small part of the period.
     */
    private static final int SEGMENTS = 8;

    /**
     * Workers that share a partition of the tickets topic read each other's tickets too, so that topic has this many
     * partitions for each one of the data topic.
     */
    private static final int INBOXES_PER_PARTITION = 4;

    private static final int SMALL_SEGMENT_BYTES = 8 << 20;

    private static final PlannedSetting SEGMENTS_USUAL = atMost(SEGMENT_BYTES_CONFIG, 128 << 20, TopicRisk.DISK);
    private static final PlannedSetting SEGMENTS_SMALL =
            atMost(SEGMENT_BYTES_CONFIG, SMALL_SEGMENT_BYTES, TopicRisk.DISK);

    /** A record is on disk before it is acknowledged. */
    private static final PlannedSetting SYNCED = atMost(FLUSH_MESSAGES_INTERVAL_CONFIG, 1, TopicRisk.SYNC);

    /** Kafka's own default, which a broker may have lowered. */
    private static final PlannedSetting LARGE_RECORDS =
            atLeast(MAX_MESSAGE_BYTES_CONFIG, 1_048_588, TopicRisk.LARGE_RECORDS);

    /**
     * For topics that a new gateway replays. It reads all that is not yet compacted, which is at least the open
     * segment.
     */
    private static final List<PlannedSetting> REPLAYED =
            List.of(SEGMENTS_SMALL, atMost(MIN_CLEANABLE_DIRTY_RATIO_CONFIG, 0.2, TopicRisk.DISK));

    /** For topics whose records are synced to disk, and stay until their tombstones. */
    private static final List<PlannedSetting> DURABLE = List.of(
            policy("compact", TopicRisk.COMPACTION),
            SYNCED,
            atLeast(DELETE_RETENTION_MS_CONFIG, Duration.ofHours(1).toMillis(), TopicRisk.RECORDS));

    private TopicPlan() {}

    /** How long an expired job's data may wait at each step of its removal from the disk. */
    public static Duration cleaningInterval(Duration retention) {
        return Duration.ofMillis(Math.max(10_000, retention.toMillis() / SEGMENTS));
    }

    /** The replication factor for a cluster with this many brokers. */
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
        all.add(atLeast(MIN_IN_SYNC_REPLICAS_CONFIG, replicas >= 3 ? 2 : 1, TopicRisk.COPIES));
        return new PlannedTopic(
                topic, new KafkaNames(settings.prefix()).of(topic), partitions, replicas, List.copyOf(all));
    }

    private static List<PlannedSetting> settingsOf(Topic topic, Duration retention) {
        return switch (topic) {
            case JOURNAL -> join(DURABLE, REPLAYED);
            case DATA -> join(DURABLE, seldomCompacted(retention));
            case TICKETS, ANSWERS -> join(shortLived(), List.of(LARGE_RECORDS));
            case RECEIPTS -> shortLived();
            case WORKERS -> join(expiring("compact,delete", Duration.ofDays(1)), REPLAYED);
            case DEAD_LETTERS -> join(keptAtLeast(retention), List.of(LARGE_RECORDS));
            case REQUESTS ->
                join(keptAtLeast(Collections.max(List.of(retention, MIN_REQUEST_RETENTION))), List.of(SYNCED));
            case REPLIES, EVENTS -> join(keptAtLeast(retention), List.of(SYNCED));
        };
    }

    /** Compaction copies the whole partition, so it is started by time alone, and never by the amount of new data. */
    private static List<PlannedSetting> seldomCompacted(Duration retention) {
        return List.of(
                atMost(MAX_COMPACTION_LAG_MS_CONFIG, cleaningInterval(retention).toMillis(), TopicRisk.ERASING),
                atLeast(MIN_CLEANABLE_DIRTY_RATIO_CONFIG, 1.0, TopicRisk.COPYING),
                SEGMENTS_USUAL,
                LARGE_RECORDS);
    }

    /** For records that someone may still want to read: a longer retention is acceptable, and is never shortened. */
    private static List<PlannedSetting> keptAtLeast(Duration retention) {
        return List.of(
                policy("delete", TopicRisk.DISK),
                atLeast(RETENTION_MS_CONFIG, retention.toMillis(), TopicRisk.RECORDS),
                new PlannedSetting(RETENTION_BYTES_CONFIG, AT_LEAST, PlannedSetting.UNLIMITED, TopicRisk.RECORDS),
                atMost(SEGMENT_MS_CONFIG, cleaningInterval(retention).toMillis(), TopicRisk.DISK),
                SEGMENTS_USUAL);
    }

    /** For records that are useless after a fixed time, whatever the installation's settings. */
    private static List<PlannedSetting> expiring(String policy, Duration retention) {
        return List.of(
                policy(policy, TopicRisk.DISK),
                atMost(RETENTION_MS_CONFIG, retention.toMillis(), TopicRisk.DISK),
                atMost(SEGMENT_MS_CONFIG, cleaningInterval(retention).toMillis(), TopicRisk.DISK));
    }

    /**
     * For records that matter only for a moment. A size limit makes a busy partition drop them before their time is up.
     */
    private static List<PlannedSetting> shortLived() {
        return join(
                expiring("delete", SHORT_RETENTION),
                List.of(SEGMENTS_SMALL, atMost(RETENTION_BYTES_CONFIG, 2 * SMALL_SEGMENT_BYTES, TopicRisk.DISK)));
    }

    private static PlannedSetting policy(String policy, TopicRisk risk) {
        return new PlannedSetting(CLEANUP_POLICY_CONFIG, EXACTLY, policy, risk);
    }

    private static PlannedSetting atLeast(String name, Number value, TopicRisk risk) {
        return new PlannedSetting(name, AT_LEAST, value.toString(), risk);
    }

    private static PlannedSetting atMost(String name, Number value, TopicRisk risk) {
        return new PlannedSetting(name, AT_MOST, value.toString(), risk);
    }

    private static List<PlannedSetting> join(List<PlannedSetting> first, List<PlannedSetting> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
