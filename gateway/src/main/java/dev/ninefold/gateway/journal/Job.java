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
 * What the journal has said under one id. It follows from the order of the facts alone, so every gateway comes to the
 * same state. Work begins during the upload, so a job may advance or end before it is accepted.
 */
public final class Job {
    private final String id;

    /** The endings of the journal's keys that hold its facts. */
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

    /** Erased before it could end. A gateway does that to a job whose id no client has learnt. */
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
            // A dispatcher that has been replaced may not know it yet, and be behind.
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

    /** The job might wait for ever on a fact that this gateway cannot read, so it fails here and says why. */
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

    /** Only for a job that was found in the index, or of which {@link #snapshotIfKnown} has given one. */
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

    /** Whether a later Ninefold wrote some of its facts. Such a job is left for that one to tidy. */
    public synchronized boolean isUnreadable() {
        return unreadable;
    }

    /** Whether it has been erased or has expired. Results that the replies topic still lacks do not expire. */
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

    /** The URL to post the job to, from its end until that has been done. */
    public synchronized Optional<String> owedCallback() {
        return Optional.ofNullable(callback).filter(_ -> end != null && isNotifiable());
    }

    public synchronized Optional<JobFact.Replies> owedReplies() {
        return Optional.ofNullable(replies).filter(_ -> isNotifiable());
    }

    /** The characters that it holds of where its callback and its replies go. */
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

    /** Counts one more round since the upload's last sign of life. */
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

    /** Its keys whose facts a later one has made needless. */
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

    /** Waits a while for the results to have more than so many chunks, or for the end. Says whether either came. */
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
