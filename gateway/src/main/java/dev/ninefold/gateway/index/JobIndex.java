package dev.ninefold.gateway.index;

import dev.ninefold.messaging.kafka.Follower;
import dev.ninefold.messaging.wire.Note;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every job that has not expired. One thread feeds it the journal; any thread may ask. */
public final class JobIndex implements Follower.Listener<Note.Fact> {
    /** An upload that no gateway has vouched for in so many rounds is dead. */
    static final int SILENT_ROUNDS = 6;

    /** A job itself takes the memory of about this many receipts. */
    private static final int JOB_IN_CHUNKS = 3;

    private final Duration retention;
    private final Map<String, Ledger> ledgers = new ConcurrentHashMap<>();
    private final NavigableMap<String, Job> jobs = new ConcurrentSkipListMap<>();
    private final Map<String, Job> running = new ConcurrentHashMap<>();
    private final Map<String, Job> byRetryKey = new ConcurrentHashMap<>();

    /** What has been heard of but is no job, with the rounds since a gateway vouched for it. */
    private final Map<String, Integer> unsealed = new ConcurrentHashMap<>();

    private volatile long storedChunks;

    public JobIndex(Duration retention) {
        this.retention = retention;
    }

    @Override
    public void accept(String id, Note.Fact fact) {
        if (JobIds.time(id).isEmpty()) {
            return;
        }
        Ledger ledger = ledgers.computeIfAbsent(id, _ -> new Ledger());
        ledger.apply(fact);
        if (fact instanceof Note.Accepted seal) {
            admit(new Job(id, seal, ledger));
        }
        if (ledger.state() != JobState.RUNNING) {
            running.remove(id);
            unsealed.remove(id);
        } else if (jobs.containsKey(id)) {
            unsealed.remove(id);
        } else if (fact instanceof Note.Uploading) {
            unsealed.put(id, 0);
        } else {
            unsealed.putIfAbsent(id, 0);
        }
    }

    /** A job might wait for ever on a fact that this gateway cannot read, so it fails here and says why. */
    @Override
    public void tooNew(String id, String reason) {
        accept(id, new Note.Failed("the gateway met " + reason, Instant.now()));
    }

    private void admit(Job job) {
        String key = job.seal().retryKey();
        if (!key.isEmpty()) {
            // Two gateways may seal the same retried request. The first seal in the journal is the job.
            Job first = byRetryKey.merge(
                    key,
                    job,
                    (old, _) -> old.seal().expires().isAfter(job.seal().created()) ? old : job);
            if (!first.id().equals(job.id())) {
                return;
            }
        }
        jobs.put(job.id(), job);
        running.put(job.id(), job);
    }

    public Optional<Job> find(String id, Instant now) {
        return Optional.ofNullable(jobs.get(id)).filter(job -> isLive(job, now));
    }

    public Optional<Job> findRetry(String retryKey, Instant now) {
        return Optional.ofNullable(byRetryKey.get(retryKey)).filter(job -> isLive(job, now));
    }

    /** Whether an id is old enough that its job, if there was one, is gone. */
    public boolean hasExpired(String id, Instant now) {
        Job job = jobs.get(id);
        return job != null
                ? !isLive(job, now)
                : JobIds.time(id)
                        .filter(time -> !time.plus(retention).isAfter(now))
                        .isPresent();
    }

    /** An owner's jobs, newest first, starting after an id if one is given. */
    public Stream<Job> newestFirst(String owner, @Nullable String after, Instant now) {
        NavigableMap<String, Job> older = after == null ? jobs : jobs.headMap(after, false);
        return older.descendingMap().values().stream()
                .filter(job -> job.seal().owner().equals(owner) && isLive(job, now));
    }

    public Collection<Job> running() {
        return running.values();
    }

    /** The size of the index at the last sweep, in chunks, with those that running jobs have yet to add. */
    public long storedChunks() {
        return storedChunks;
    }

    /** Counts one more round against each upload, and returns those that have been silent for too many. */
    List<String> silentUploads() {
        unsealed.replaceAll((_, rounds) -> rounds + 1);
        return unsealed.entrySet().stream()
                .filter(upload -> upload.getValue() >= SILENT_ROUNDS)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Drops expired jobs, and what uploads that were never sealed left behind. Returns those that were running. */
    List<String> sweep(Instant now) {
        List<String> unfinished = new ArrayList<>();
        ledgers.forEach((id, ledger) -> {
            if (hasExpired(id, now)) {
                unsealed.remove(id);
                if (running.remove(id) != null) {
                    unfinished.add(id);
                }
                // Ends the wait of anyone who is still following it.
                ledger.apply(new Note.Failed("the job expired before it was finished", now));
                ledgers.remove(id);
                Job job = jobs.remove(id);
                if (job != null) {
                    byRetryKey.remove(job.seal().retryKey(), job);
                }
            }
        });
        storedChunks = jobs.values().stream()
                .map(job -> job.ledger().progress())
                .mapToLong(progress -> JOB_IN_CHUNKS + progress.chunksDone() + progress.chunksLeft())
                .sum();
        return unfinished;
    }

    private static boolean isLive(Job job, Instant now) {
        return job.seal().expires().isAfter(now);
    }
}
