package dev.ninefold.gateway.index;

import dev.ninefold.messaging.wire.JobFact;
import dev.ninefold.messaging.wire.JobSpec;
import dev.ninefold.messaging.wire.Progress;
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
    private Progress progress = Progress.NONE;
    private JobFact.@Nullable Ended end;
    private @Nullable String callback;
    private JobFact.@Nullable Replies replies;
    private @Nullable String trace;
    private Instant written = Instant.EPOCH;
    private boolean erased;

    /** Erased before it could end. A gateway does that to a job whose id no client has learnt. */
    private boolean takenBack;

    private boolean unreadable;
    private int silentRounds;

    Job(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    synchronized void apply(String keyEnding, JobFact fact, Instant time) {
        if (!keys.contains(keyEnding)) {
            keys.add(keyEnding);
        }
        written = time.isAfter(written) ? time : written;
        switch (fact) {
            case JobFact.Uploading(JobSpec soFar)
            when acceptance == null -> {
                spec = soFar;
                silentRounds = 0;
            }
            case JobFact.Accepted accepted -> {
                acceptance = accepted;
                spec = accepted.spec();
            }
            // A dispatcher that has been replaced may not know it yet, and be behind.
            case JobFact.Advanced(Progress next)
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
            takenBack = true;
            written = time;
            end = new JobFact.Ended(JobFact.Ending.CANCELLED, "", Progress.NONE, time, time);
            progress = Progress.NONE;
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
    synchronized boolean forget(String keyEnding) {
        keys.remove(keyEnding);
        if (keyEnding.equals(JournalKey.CALLBACK)) {
            callback = null;
        } else if (keyEnding.equals(JournalKey.REPLIES)) {
            replies = null;
        }
        return !keys.isEmpty();
    }

    /** Only for a job that was found in the index, or of which {@link #statusIfKnown} has given one. */
    public JobStatus status() {
        return statusIfKnown().orElseThrow();
    }

    /** Empty until the journal has said what the job is to do. */
    public synchronized Optional<JobStatus> statusIfKnown() {
        return spec == null ? Optional.empty() : Optional.of(new JobStatus(spec, progress, end));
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

    private boolean mayBeToldOf() {
        return keys.contains(JournalKey.ACCEPTED) && !takenBack && !unreadable;
    }

    public synchronized boolean owesEvent() {
        return end != null && mayBeToldOf() && !keys.contains(JournalKey.ANNOUNCED);
    }

    /** The URL to post the job to, from its end until that has been done. */
    public synchronized Optional<String> owedCallback() {
        return Optional.ofNullable(callback).filter(_ -> end != null && mayBeToldOf());
    }

    public synchronized Optional<JobFact.Replies> owedReplies() {
        return Optional.ofNullable(replies).filter(_ -> mayBeToldOf());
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
    public synchronized int countSilentRound() {
        return ++silentRounds;
    }

    /** Its keys in the journal, the acceptance first, so that removing them in order never leaves a running job. */
    public synchronized List<String> keys() {
        return keys.stream()
                .sorted(Comparator.comparing(ending -> !ending.equals(JournalKey.ACCEPTED)))
                .map(ending -> new JournalKey(id, ending).toString())
                .toList();
    }

    /** Its keys whose facts a later one has made needless. */
    public synchronized List<String> supersededKeys() {
        List<String> superseded = new ArrayList<>(0);
        for (String ending : keys) {
            if ((acceptance != null && ending.equals(JournalKey.UPLOAD))
                    || (end != null && ending.equals(JournalKey.PROGRESS))) {
                superseded.add(new JournalKey(id, ending).toString());
            }
        }
        return superseded;
    }

    /** Waits a while for the results to have more than so many chunks, or for the end. Says whether either came. */
    public synchronized boolean await(int chunks, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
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
