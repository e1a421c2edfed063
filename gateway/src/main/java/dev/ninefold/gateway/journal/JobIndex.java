package dev.ninefold.gateway.journal;

import dev.ninefold.messaging.connection.TopicTailer;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobSpec;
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
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every job that has a fact in the journal. One thread feeds it the journal; any thread may query it. */
public final class JobIndex implements TopicTailer.Listener<JobFact> {
    private final Duration retention;
    private final NavigableMap<String, Job> jobs = new ConcurrentSkipListMap<>();
    private final NavigableMap<String, JobFact.Erased> erasures = new ConcurrentSkipListMap<>();
    private final Map<String, Job> unfinished = new ConcurrentHashMap<>();
    private final Map<String, Job> byRetryKey = new ConcurrentHashMap<>();
    private final List<Consumer<Job>> watchers = new CopyOnWriteArrayList<>();
    private final StorageUsage usage = new StorageUsage();
    private volatile long migrated;
    private volatile Instant latestErasure = Instant.EPOCH;

    public JobIndex(Duration retention) {
        this.retention = retention;
    }

    @Override
    public void accept(String key, JobFact fact, Instant written) {
        JournalKey parts = JournalKey.parse(key);
        String id = parts.job();
        if (fact instanceof JobFact.Migrated(long offset)) {
            migrated = Math.max(migrated, offset);
        } else if (fact instanceof JobFact.Erased erasure) {
            erasures.put(id, erasure);
            latestErasure = erasure.time();
            entry(id).ifPresent(job -> change(job, written, () -> job.erase(written)));
        } else if (JobIds.time(id).isPresent()) {
            Job job = jobs.computeIfAbsent(id, Job::new);
            change(job, written, () -> {
                job.apply(parts.suffix(), fact, written);
                if (erasures.containsKey(id)) {
                    job.erase(written);
                }
            });
            if (fact instanceof JobFact.Accepted accepted
                    && !accepted.retryKey().isEmpty()) {
                // Two gateways may accept the same retried request. The first in the journal is the job.
                byRetryKey.merge(
                        accepted.retryKey(),
                        job,
                        (first, _) -> first.isGone(accepted.spec().created()) ? job : first);
            }
        }
    }

    @Override
    public void tooNew(String key, String reason) {
        String id = JournalKey.parse(key).job();
        if (JobIds.time(id).isPresent()) {
            Job job = jobs.computeIfAbsent(id, Job::new);
            change(job, Instant.now(), () -> job.markUnreadable(reason, retention));
        }
    }

    private void change(Job job, Instant time, Runnable change) {
        StorageUsage.Amount before = StorageUsage.of(job);
        change.run();
        job.snapshotIfKnown().ifPresent(snapshot -> {
            StorageUsage.Amount difference = StorageUsage.of(job).plus(before.negated());
            usage.add(snapshot.spec().owner(), difference);
            if (snapshot.state() == JobState.RUNNING) {
                unfinished.put(job.id(), job);
            } else {
                unfinished.remove(job.id());
                if (difference.bytes() < 0 && (job.isErased() || snapshot.endedEarly())) {
                    usage.addDeleted(snapshot.spec().owner(), -difference.bytes(), time);
                }
            }
            watchers.forEach(watcher -> watcher.accept(job));
        });
    }

    @Override
    public void remove(String key) {
        JournalKey parts = JournalKey.parse(key);
        Job job = jobs.get(parts.job());
        if (parts.suffix().equals(JournalKey.ERASED)) {
            erasures.remove(parts.job());
        } else if (job != null) {
            StorageUsage.Amount before = StorageUsage.of(job);
            boolean remains = job.forget(parts.suffix());
            StorageUsage.Amount after = remains ? StorageUsage.of(job) : StorageUsage.Amount.NONE;
            job.snapshotIfKnown()
                    .ifPresent(snapshot -> usage.add(snapshot.spec().owner(), after.plus(before.negated())));
            if (!remains) {
                jobs.remove(job.id());
                unfinished.remove(job.id());
                job.acceptance().ifPresent(accepted -> byRetryKey.remove(accepted.retryKey(), job));
            }
        }
    }

    /** Calls a watcher, on the journal's thread, for each job that changes. Running the result unsubscribes it. */
    public Runnable watch(Consumer<Job> watcher) {
        watchers.add(watcher);
        return () -> watchers.remove(watcher);
    }

    /** An accepted job that has been neither erased nor has expired. */
    public Optional<Job> find(String id, Instant now) {
        return entry(id).filter(job -> isLive(job, now));
    }

    /** Whatever the journal holds under an id. */
    public Optional<Job> entry(String id) {
        return Optional.ofNullable(jobs.get(id));
    }

    public Collection<Job> entries() {
        return jobs.values();
    }

    public Optional<Job> findRetry(String retryKey, Instant now) {
        return Optional.ofNullable(byRetryKey.get(retryKey)).filter(job -> isLive(job, now));
    }

    public boolean wasErased(String id, String owner) {
        JobFact.Erased erasure = erasures.get(id);
        return erasure != null && JobSpec.isReadableBy(erasure.owner(), owner);
    }

    public Instant latestErasure() {
        return latestErasure;
    }

    /**
     * Whether an id is old enough for its job to have expired. This looks only at the id, so it reveals nothing about
     * any job.
     */
    public boolean isPastRetention(String id, Instant now) {
        return JobIds.time(id)
                .filter(time -> !time.plus(retention).isAfter(now))
                .isPresent();
    }

    /** Whether an owner's job has expired, and the journal still holds it. */
    public boolean hasExpired(String id, String owner, Instant now) {
        return entry(id)
                .filter(job -> job.isGone(now))
                .flatMap(Job::acceptance)
                .filter(accepted -> JobSpec.isReadableBy(accepted.spec().owner(), owner))
                .isPresent();
    }

    /**
     * The journal keys of the erasures that can be forgotten: those past retention, and the oldest beyond {@code most}.
     */
    public List<String> obsoleteErasures(int most, Instant now) {
        int surplus = erasures.size() - most;
        List<String> keys = new ArrayList<>();
        for (String id : erasures.keySet()) {
            if (surplus-- <= 0 && JobIds.time(id).isPresent() && !isPastRetention(id, now)) {
                break;
            } else if (!jobs.containsKey(id)) {
                keys.add(new JournalKey(id, JournalKey.ERASED).toString());
            }
        }
        return keys;
    }

    /** An owner's jobs, newest first, starting after an id if one is given. */
    public Stream<Job> newestFirst(String owner, @Nullable String after, Instant now) {
        NavigableMap<String, Job> older = after == null ? jobs : jobs.headMap(after, false);
        return older.descendingMap().values().stream()
                .filter(job -> isLive(job, now) && job.snapshot().spec().owner().equals(owner));
    }

    /** The jobs that run, and the uploads. */
    public Collection<Job> unfinished() {
        return unfinished.values();
    }

    /** The accepted jobs that run. */
    public Stream<JobSnapshot> running() {
        return unfinished().stream().filter(job -> job.acceptance().isPresent()).map(Job::snapshot);
    }

    public StorageUsage usage() {
        return usage;
    }

    /** The offset in release 1.0.0's journal before which its jobs have been imported. */
    public long migrated() {
        return migrated;
    }

    private static boolean isLive(Job job, Instant now) {
        return job.acceptance().isPresent() && !job.isGone(now);
    }
}
