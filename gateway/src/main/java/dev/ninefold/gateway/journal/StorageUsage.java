package dev.ninefold.gateway.journal;

import dev.ninefold.messaging.protocol.JobSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/** What each owner's jobs take up, on Kafka's disk and in the index. */
public final class StorageUsage {
    /** How long deleted data takes to leave the disk. */
    private static final Duration DELETION_DELAY = Duration.ofMinutes(3);

    /**
     * A job takes about this many bytes of the index. It counts as one more job for each such amount of text in its
     * options and addresses.
     */
    private static final int CHARACTERS_PER_JOB = 1024;

    /**
     * Bytes on disk, and entries in the index.
     *
     * @param deletedBytes of jobs that have just failed or been cancelled or erased, which are still on the disk
     */
    public record Amount(long bytes, long deletedBytes, long jobs) {
        static final Amount NONE = new Amount(0, 0, 0);

        Amount plus(Amount other) {
            return new Amount(bytes + other.bytes, deletedBytes + other.deletedBytes, jobs + other.jobs);
        }

        Amount negated() {
            return new Amount(-bytes, -deletedBytes, -jobs);
        }
    }

    private record PendingDeletion(String owner, Amount amount, Instant until) {}

    private final Map<String, Amount> byOwner = new HashMap<>();
    private final Queue<PendingDeletion> pendingDeletions = new ArrayDeque<>();
    private Amount total = Amount.NONE;

    static Amount of(Job job) {
        return job.snapshotIfKnown()
                .filter(_ -> !job.isErased())
                .map(snapshot -> new Amount(
                        snapshot.storedBytes(),
                        0,
                        1 + (characters(snapshot.spec()) + job.addressSize()) / CHARACTERS_PER_JOB))
                .orElse(Amount.NONE);
    }

    private static int characters(JobSpec spec) {
        int characters = 0;
        for (String text : spec.request().options().texts().values()) {
            characters += text.length();
        }
        return characters;
    }

    synchronized void add(String owner, Amount change) {
        byOwner.merge(owner, change, Amount::plus);
        total = total.plus(change);
    }

    synchronized void addDeleted(String owner, long bytes, Instant since) {
        Amount amount = new Amount(0, bytes, 0);
        add(owner, amount);
        pendingDeletions.add(new PendingDeletion(owner, amount, since.plus(DELETION_DELAY)));
        expireDeletions(since);
    }

    private void expireDeletions(Instant now) {
        while (!pendingDeletions.isEmpty() && pendingDeletions.element().until().isBefore(now)) {
            PendingDeletion left = pendingDeletions.remove();
            add(left.owner(), left.amount().negated());
        }
    }

    public synchronized Amount ofOwner(String owner, Instant now) {
        expireDeletions(now);
        return byOwner.getOrDefault(owner, Amount.NONE);
    }

    public synchronized Amount total(Instant now) {
        expireDeletions(now);
        return total;
    }
}
