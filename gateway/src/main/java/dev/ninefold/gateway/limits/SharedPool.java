package dev.ninefold.gateway.limits;

import dev.ninefold.gateway.problem.HttpProblem;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * A resource that all owners draw on. An owner may hold no more than it leaves free, so there is always some for
 * others.
 */
public final class SharedPool {
    private final long capacity;
    private final Duration timeout;
    private final String refusal;
    private final Map<String, Long> held = new HashMap<>();
    private long used;

    /** A lease that finds no room waits for {@code timeout}, and is then refused with the message {@code refusal}. */
    public SharedPool(long capacity, Duration timeout, String refusal) {
        this.capacity = capacity;
        this.timeout = timeout;
        this.refusal = refusal;
    }

    /**
     * Whether an owner may hold {@code held} while {@code free} is left. Without API keys there is only one owner, who
     * may take all.
     */
    public static boolean allows(String owner, long held, long free) {
        return free >= (owner.isEmpty() ? 0 : held);
    }

    /** A lease that holds nothing yet. */
    public Lease lease(String owner) {
        return new Lease(owner);
    }

    /** One request's part of the pool. */
    public final class Lease implements AutoCloseable {
        private final String owner;
        private long size;

        private Lease(String owner) {
            this.owner = owner;
        }

        /** Makes the lease hold that much in all, or throws an {@link HttpProblem}. */
        public void resize(long wanted) {
            long more = wanted - size;
            if (more == 0) {
                return;
            }
            synchronized (SharedPool.this) {
                long deadline = System.nanoTime() + timeout.toNanos();
                while (more > 0 && !hasRoom(more)) {
                    awaitRelease(deadline);
                }
                used += more;
                held.merge(owner, more, (before, change) -> before + change == 0 ? null : before + change);
                size = wanted;
                if (more < 0) {
                    SharedPool.this.notifyAll();
                }
            }
        }

        private boolean hasRoom(long more) {
            long free = capacity - used - more;
            return free >= 0 && allows(owner, held.getOrDefault(owner, 0L), free);
        }

        @SuppressWarnings("WaitNotInLoop") // The caller loops.
        private void awaitRelease(long deadline) {
            long millis = (deadline - System.nanoTime()) / 1_000_000;
            try {
                if (millis > 0) {
                    SharedPool.this.wait(millis);
                    return;
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            throw new HttpProblem(HttpProblem.TOO_MANY_REQUESTS, refusal);
        }

        @Override
        public void close() {
            resize(0);
        }
    }
}
