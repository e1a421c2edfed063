package dev.ninefold.messaging.worker;

import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.kafka.UnavailableException;
import dev.ninefold.messaging.wire.Note;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;
import dev.ninefold.solve.Cancellation;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.jboss.logging.Logger;

/** Decides the fate of one record of a work topic. Each method returns only when the record may be acknowledged. */
@Singleton
final class Handler {
    private static final Logger LOG = Logger.getLogger(Handler.class);
    private static final int ATTEMPTS = 3;
    private static final Duration PAUSE = Duration.ofMillis(500);

    /** Whoever asked a question this long ago has stopped waiting, and has made a job of it. */
    private static final Duration STALE = Duration.ofSeconds(30);

    private final Cluster cluster;
    private final ChunkRunner runner;
    private final Publisher publisher;
    private final DeadLetters deadLetters;
    private final Stops stops;
    private final Shortcuts shortcuts;

    Handler(
            Cluster cluster,
            ChunkRunner runner,
            Publisher publisher,
            DeadLetters deadLetters,
            Stops stops,
            Shortcuts shortcuts) {
        this.cluster = cluster;
        this.runner = runner;
        this.publisher = publisher;
        this.deadLetters = deadLetters;
        this.stops = stops;
        this.shortcuts = shortcuts;
    }

    /** Never tries twice: a question that gets no answer becomes a job, which has the retries and the dead letter. */
    void question(ConsumerRecord<String, byte[]> record) {
        if (record.key() == null || System.currentTimeMillis() - record.timestamp() > STALE.toMillis()) {
            return;
        }
        Note.Answer answer;
        try {
            answer = runner.answer(Wire.decode(record.value(), Note.Question.class));
        } catch (WireException | RuntimeException | StackOverflowError | AssertionError e) {
            LOG.warnf("Declined a question: %s", e.toString());
            answer = new Note.Answer(null);
        }
        publisher.send(Topics.ANSWERS, record.key(), answer);
    }

    /** @throws CancellationException if the worker is shutting down, so that the chunk is left for another */
    void work(ConsumerRecord<String, byte[]> record, String channel, Processors processors, Cancellation shutdown) {
        while (true) {
            shutdown.throwIfCancelled();
            if (stops.covers(record)) {
                shortcuts.lookPast(record, channel);
                return;
            }
            try {
                cluster.requireRoom();
                attempt(record, processors, shutdown);
                return;
            } catch (UnavailableException e) {
                // An outage is not the chunk's fault, so it never counts against it.
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    private void attempt(ConsumerRecord<String, byte[]> record, Processors processors, Cancellation shutdown) {
        String job = record.key() == null ? "" : record.key();
        Note.Work work;
        try {
            work = Wire.decode(record.value(), Note.Work.class);
        } catch (WireException e) {
            deadLetters.bury(record, "a worker met " + e.getMessage());
            return;
        }
        for (int attempt = 1; ; attempt++) {
            Throwable fault;
            try {
                runner.store(job, work, () -> shutdown.isCancelled() || stops.covers(job, work.number()), processors);
                return;
            } catch (CancellationException e) {
                shutdown.throwIfCancelled();
                return;
            } catch (UnavailableException e) {
                if (!(e.getCause() instanceof RecordTooLargeException tooLarge)) {
                    throw e;
                }
                fault = tooLarge;
            } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
                fault = e;
            }
            if (attempt == ATTEMPTS) {
                LOG.errorf(fault, "Chunk %d keeps failing", work.number());
                deadLetters.bury(record, "chunk " + work.number() + " failed " + ATTEMPTS + " times: " + fault);
                return;
            }
        }
    }
}
