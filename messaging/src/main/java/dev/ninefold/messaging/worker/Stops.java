package dev.ninefold.messaging.worker;

import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Follower;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.wire.Note;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** The jobs whose chunks are no longer wanted. Missing one wastes work, but never changes a result. */
@Singleton
final class Stops {
    private static final int REMEMBERED = 100_000;

    private final Map<String, Integer> fromChunk = new ConcurrentHashMap<>();
    private final Queue<String> oldestFirst = new ArrayDeque<>();
    private final Follower<Note.Stop> follower;

    Stops(Cluster cluster) {
        follower = new Follower<>(cluster, Topics.STOPS, Follower.Start.EARLIEST, Note.Stop.class, this::learn);
    }

    void start(@Observes StartupEvent event) {
        follower.start();
    }

    private void learn(String job, Note.Stop stop) {
        if (!fromChunk.containsKey(job)) {
            oldestFirst.add(job);
        }
        fromChunk.merge(job, stop.fromChunk(), Math::min);
        if (oldestFirst.size() > REMEMBERED) {
            fromChunk.remove(oldestFirst.remove());
        }
    }

    boolean covers(String job, int chunk) {
        Integer from = fromChunk.get(job);
        return from != null && chunk >= from;
    }

    /** Whether a record of a bulk topic is unwanted. It is read only if its job has ended early rather than whole. */
    boolean covers(ConsumerRecord<String, byte[]> record) {
        String job = record.key() == null ? "" : record.key();
        try {
            return covers(job, 0)
                    || (fromChunk.containsKey(job)
                            && covers(
                                    job,
                                    Wire.decode(record.value(), Note.Work.class).number()));
        } catch (WireException e) {
            return false;
        }
    }

    @PreDestroy
    void close() {
        follower.close();
    }
}
