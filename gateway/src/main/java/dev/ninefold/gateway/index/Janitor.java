package dev.ninefold.gateway.index;

import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.kafka.UnavailableException;
import dev.ninefold.messaging.wire.Note;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;

/**
 * Frees the workers from chunks that no job accounts for, which nobody could cancel: those of a job that has expired,
 * and those of an upload whose gateway has died.
 */
@Singleton
public final class Janitor {
    private static final Logger LOG = Logger.getLogger(Janitor.class);
    private static final long ROUND_MILLIS = 10_000;

    private final Journal journal;
    private final Publisher publisher;
    private final Set<String> uploads = ConcurrentHashMap.newKeySet();

    Janitor(Journal journal, Publisher publisher) {
        this.journal = journal;
        this.publisher = publisher;
    }

    void start(@Observes StartupEvent event, Vertx vertx) {
        vertx.setPeriodic(ROUND_MILLIS, _ -> vertx.executeBlocking(this::round));
    }

    /** Tells every gateway, each round, that this upload goes on. */
    public void vouchFor(String id) {
        uploads.add(id);
    }

    public void release(String id) {
        uploads.remove(id);
    }

    private boolean round() {
        try {
            uploads.forEach(id -> publisher.send(Topics.JOURNAL, id, new Note.Uploading()));
            // An outage ends the round here, so that it never counts against an upload.
            JobIndex index = journal.current();
            index.sweep(Instant.now()).forEach(journal::stopWorkers);
            for (String id : index.silentUploads()) {
                // First the failure: should the seal come after all, it must not make a job that waits for ever.
                journal.record(id, new Note.Failed("its upload was interrupted for too long", Instant.now()));
                journal.stopWorkers(id);
            }
            return true;
        } catch (UnavailableException e) {
            LOG.debug("Left a round for later", e);
            return false;
        }
    }
}
