package dev.ninefold.gateway.index;

import dev.ninefold.messaging.wire.JobSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/** What each owner's jobs take up, on Kafka's disk and in the index. */
public final class Usage {
    /** How long data that is of no more use takes to leave the disk. */
    private static final Duration LEAVING = Duration.ofMinutes(3);

    /** A job takes about this much of the index, and one with this much text in its options and addresses counts twice. */
    private static final int CHARACTERS_PER_JOB = 1024;

    /**
     * An amount of each kind.
     *
     * @param leavingBytes of jobs that have just failed or been cancelled or erased, which are still on the disk
     */
    public record Amount(long bytes, long leavingBytes, long jobs) {
        static final Amount NONE = new Amount(0, 0, 0);

        Amount plus(Amount other) {
            return new Amount(bytes + other.bytes, leavingBytes + other.leavingBytes, jobs + other.jobs);
        }

        Amount negated() {
            return new Amount(-bytes, -leavingBytes, -jobs);
        }
    }

    private record Leaving(String owner, Amount amount, Instant until) {}

    private final Map<String, Amount> byOwner = new HashMap<>();
    private final Queue<Leaving> leaving = new ArrayDeque<>();
    private Amount total = Amount.NONE;

    static Amount of(Job job) {
        return job.statusIfKnown()
                .filter(_ -> !job.isErased())
                .map(status -> new Amount(
                        status.storedBytes(),
                        0,
                        1 + (characters(status.spec()) + job.addressSize()) / CHARACTERS_PER_JOB))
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

    synchronized void addLeaving(String owner, long bytes, Instant since) {
        Amount amount = new Amount(0, bytes, 0);
        add(owner, amount);
        leaving.add(new Leaving(owner, amount, since.plus(LEAVING)));
        dropWhatHasLeft(since);
    }

    private void dropWhatHasLeft(Instant now) {
        while (!leaving.isEmpty() && leaving.element().until().isBefore(now)) {
            Leaving left = leaving.remove();
            add(left.owner(), left.amount().negated());
        }
    }

    public synchronized Amount ofOwner(String owner, Instant now) {
        dropWhatHasLeft(now);
        return byOwner.getOrDefault(owner, Amount.NONE);
    }

    public synchronized Amount total(Instant now) {
        dropWhatHasLeft(now);
        return total;
    }
}
