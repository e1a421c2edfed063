package dev.ninefold.gateway.journal;

import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.protocol.JobSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of one job, built from its facts in the journal. It depends only on their order, so every gateway reaches
 * the same state. Work begins during the upload, so a job may advance or end before it is accepted.
 */
public final class Job {
    private final String id;

    /** The suffixes of the journal keys that hold its facts. */
    private final List<String> keys = new ArrayList<>(2);

    private @Nullable JobSpec spec;
    private JobFact.@Nullable Accepted acceptance;
    private JobProgress progress = JobProgress.NONE;
    private JobFact.@Nullable Ended end;
    private @Nullable String callback;
    private JobFact.@Nullable Replies replies;
    private @Nullable String trace;
    private Instant written = Instant.EPOCH;
    private boolean erased;

    /** A gateway erases a running job if no client has learnt its id. Nobody is notified of such a job. */
    private boolean erasedBeforeEnd;

    private boolean unreadable;
    private int missedChecks;

    Job(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    synchronized void apply(String keySuffix, JobFact fact, Instant time) {
        if (!keys.contains(keySuffix)) {
            keys.add(keySuffix);
        }
        written = time.isAfter(written) ? time : written;
        switch (fact) {
            case JobFact.Uploading(JobSpec soFar)
            when acceptance == null -> {
                spec = soFar;
                missedChecks = 0;
            }
            case JobFact.Accepted accepted -> {
                acceptance = accepted;
                spec = accepted.spec();
            }
            // A replaced dispatcher may not know it yet and write stale progress, so progress never goes back.
            case JobFact.Advanced(JobProgress next)
            when end == null && next.results().chunks() >= progress.results().chunks() -> progress = next;
            case JobFact.Ended ended
            when end == null -> {
                end = ended;
                progress = ended.progress();
            }
            case JobFact.Callback(String url) -> callback = url;
            case JobFact.Replies owed -> replies = owed;
            case JobFact.Traced(String parent) -> trace = parent;
            default -> {}
        }
        notifyAll();
    }

    synchronized void erase(Instant time) {
        erased = true;
        if (end == null) {
            erasedBeforeEnd = true;
            written = time;
            end = new JobFact.Ended(JobFact.Ending.CANCELLED, "", JobProgress.NONE, time, time);
            progress = JobProgress.NONE;
        }
        notifyAll();
    }

    /**
     * Fails the job on this gateway, with the reason. Otherwise it might wait for ever on a fact that cannot be read
     * here.
     */
    synchronized void markUnreadable(String reason, Duration retention) {
        unreadable = true;
        if (end == null) {
            end = JobFact.Ended.now(JobFact.Ending.FAILED, "the gateway met " + reason, progress, retention);
        }
        notifyAll();
    }

    /** Returns whether the journal still holds anything of the job. */
    synchronized boolean forget(String keySuffix) {
        keys.remove(keySuffix);
        if (keySuffix.equals(JournalKey.CALLBACK)) {
            callback = null;
        } else if (keySuffix.equals(JournalKey.REPLIES)) {
            replies = null;
        }
        return !keys.isEmpty();
    }

    /** Throws unless the job's spec is known, as it is for any job that {@link JobIndex#find} returns. */
    public JobSnapshot snapshot() {
        return snapshotIfKnown().orElseThrow();
    }

    /** Empty until the journal has said what the job is to do. */
    public synchronized Optional<JobSnapshot> snapshotIfKnown() {
        return spec == null ? Optional.empty() : Optional.of(new JobSnapshot(spec, progress, end));
    }

    public synchronized Optional<JobFact.Accepted> acceptance() {
        return Optional.ofNullable(acceptance);
    }

    public synchronized boolean isErased() {
        return erased;
    }

    /** Whether a later Ninefold wrote some of its facts. Such a job is left for that version to clean up. */
    public synchronized boolean isUnreadable() {
        return unreadable;
    }

    /** Whether it has been erased or has expired. A job does not expire while replies are still owed for it. */
    public synchronized boolean isGone(Instant now) {
        return erased
                || (end != null && !end.expires().isAfter(now) && owedReplies().isEmpty());
    }

    private boolean isNotifiable() {
        return keys.contains(JournalKey.ACCEPTED) && !erasedBeforeEnd && !unreadable;
    }

    public synchronized boolean owesEvent() {
        return end != null && isNotifiable() && !keys.contains(JournalKey.ANNOUNCED);
    }

    /** The URL to post the job to. It is present from the job's end until the callback has been delivered. */
    public synchronized Optional<String> owedCallback() {
        return Optional.ofNullable(callback).filter(_ -> end != null && isNotifiable());
    }

    public synchronized Optional<JobFact.Replies> owedReplies() {
        return Optional.ofNullable(replies).filter(_ -> isNotifiable());
    }

    /** The size of its callback URL and its return address, which count towards its memory in the index. */
    synchronized int addressSize() {
        return (callback == null ? 0 : callback.length())
                + (replies == null ? 0 : replies.address().size());
    }

    /** The span of its request, if that is traced. */
    public synchronized Optional<String> trace() {
        return Optional.ofNullable(trace);
    }

    /** The time of its latest fact. Its data was written before that, give or take the chunks under way. */
    public synchronized Instant written() {
        return written;
    }

    /** Counts one more check since the upload's last keep-alive, and returns the total. */
    public synchronized int countMissedCheck() {
        return ++missedChecks;
    }

    /** Its keys in the journal, the acceptance first, so that removing them in order never leaves a running job. */
    public synchronized List<String> keys() {
        return keys.stream()
                .sorted(Comparator.comparing(suffix -> !suffix.equals(JournalKey.ACCEPTED)))
                .map(suffix -> new JournalKey(id, suffix).toString())
                .toList();
    }

    /** Its journal keys whose facts a later fact has superseded. */
    public synchronized List<String> supersededKeys() {
        List<String> superseded = new ArrayList<>(0);
        for (String suffix : keys) {
            if ((acceptance != null && suffix.equals(JournalKey.UPLOAD))
                    || (end != null && suffix.equals(JournalKey.PROGRESS))) {
                superseded.add(new JournalKey(id, suffix).toString());
            }
        }
        return superseded;
    }

    /** Waits until the results have more than {@code chunks} chunks or the job ends. Returns false on a timeout. */
    public synchronized boolean await(int chunks, Duration timeout) throws InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (end == null && progress.results().chunks() <= chunks) {
            long millis = (deadline - System.nanoTime()) / 1_000_000;
            if (millis <= 0) {
                return false;
            }
            wait(millis);
        }
        return true;
    }
}
