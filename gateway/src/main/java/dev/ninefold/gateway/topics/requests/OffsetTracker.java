package dev.ninefold.gateway.topics.requests;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** Works out the offsets to commit: in each partition, that of the first message which is still open. */
final class OffsetTracker {
    /**
     * Closed messages behind an open one are purged when the queue has doubled and grown by this many since the last
     * purge.
     */
    private static final int SLACK = 4096;

    private static final class Partition {
        private final Deque<PendingMessage> messages = new ArrayDeque<>();
        private int clearAt = SLACK;
        private long next;
        private long committed = -1;
    }

    private final Map<TopicPartition, Partition> partitions = new HashMap<>();

    void add(TopicPartition name, PendingMessage message) {
        Partition partition = partitions.computeIfAbsent(name, _ -> new Partition());
        if (partition.messages.size() >= partition.clearAt) {
            partition.messages.removeIf(PendingMessage::isClosed);
            partition.clearAt = 2 * partition.messages.size() + SLACK;
        }
        partition.messages.add(message);
        partition.next = message.offset() + 1;
    }

    /** The offsets that Kafka has not yet confirmed. */
    Map<TopicPartition, OffsetAndMetadata> toCommit() {
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        partitions.forEach((name, partition) -> {
            while (!partition.messages.isEmpty()
                    && partition.messages.getFirst().isClosed()) {
                partition.messages.removeFirst();
            }
            long first = partition.messages.isEmpty()
                    ? partition.next
                    : partition.messages.getFirst().offset();
            if (first != partition.committed) {
                offsets.put(name, new OffsetAndMetadata(first));
            }
        });
        return offsets;
    }

    void committed(Map<TopicPartition, OffsetAndMetadata> offsets) {
        offsets.forEach((name, offset) -> Optional.ofNullable(partitions.get(name))
                .ifPresent(partition -> partition.committed = offset.offset()));
    }

    /** Whether every message has been answered, and its offset committed. */
    boolean isAllCommitted() {
        return partitions.values().stream().allMatch(partition -> partition.committed == partition.next);
    }

    long pendingMessages() {
        return partitions.values().stream()
                .flatMap(partition -> partition.messages.stream())
                .filter(message -> !message.isClosed())
                .count();
    }

    /** Gives up partitions, whose open messages their next reader will answer. */
    void drop(Collection<TopicPartition> names) {
        names.forEach(name -> Optional.ofNullable(partitions.remove(name))
                .ifPresent(partition -> partition.messages.forEach(PendingMessage::close)));
    }
}
