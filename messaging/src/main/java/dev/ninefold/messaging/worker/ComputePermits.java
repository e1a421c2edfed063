package dev.ninefold.messaging.worker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Limits how many chunks compute at once, and shares the time in slices: evenly among owners, and then among an owner's
 * jobs. Within a job the earliest chunk runs to its end, so a ticket that was sent ahead just waits.
 */
final class ComputePermits {
    private static final long SLICE_NANOS = 50_000_000;

    /**
     * A longer slice for a chunk that runs alone, since it must report to Kafka before and after each turn. The other
     * chunks then get as long.
     */
    private static final long SLICE_ALONE_NANOS = 1_000_000_000;

    private final int permits;
    private final List<Claim> claims = new ArrayList<>();
    private final Map<String, Group> groups = new HashMap<>();
    private int free;
    private long grants;
    private long nextAlone = System.nanoTime();
    private volatile boolean contended;

    /** Counts the claims of one owner or of one job. */
    private static final class Group {
        static final Comparator<Group> LEAST_SERVED_FIRST =
                Comparator.<Group>comparingInt(group -> group.running).thenComparingLong(group -> group.lastGrant);

        int claims;
        int running;
        long lastGrant;
    }

    ComputePermits(int permits) {
        this.permits = permits;
        free = permits;
    }

    /** Joins the queue, with no permit yet. {@code alone} asks that nothing else computes during its turns. */
    synchronized Claim claim(String owner, String job, boolean alone) {
        Claim claim = new Claim(join("owner " + owner), join("job " + job), alone);
        claims.add(claim);
        return claim;
    }

    private Group join(String name) {
        Group group = groups.computeIfAbsent(name, _ -> new Group());
        group.claims++;
        return group;
    }

    private void grant() {
        for (Claim next = nextClaim(); next != null && next.weight() <= free; next = nextClaim()) {
            free -= next.weight();
            next.waiting = false;
            next.running = true;
            for (Group group : List.of(next.owner, next.job)) {
                group.running++;
                group.lastGrant = ++grants;
            }
            next.granted.release();
        }
        contended = nextClaim() != null;
    }

    private @Nullable Claim nextClaim() {
        // A chunk that runs alone goes first, unless one has just had its turn.
        boolean othersFirst = System.nanoTime() < nextAlone;
        return claims.stream()
                .filter(claim -> claim.waiting)
                .min(Comparator.<Claim, Boolean>comparing(claim -> claim.alone == othersFirst)
                        .thenComparing(claim -> claim.owner, Group.LEAST_SERVED_FIRST)
                        .thenComparing(claim -> claim.job, Group.LEAST_SERVED_FIRST))
                .orElse(null);
    }

    /**
     * One chunk's place in the queue. Only {@link #micros} and {@link #stopWaiting} may be called from another thread.
     */
    final class Claim implements AutoCloseable {
        private final Group owner;
        private final Group job;
        private final boolean alone;
        private final Semaphore granted = new Semaphore(0);
        private boolean waiting;
        private boolean running;
        private volatile long usedNanos;
        private long lastCheck;
        private long sliceEnd;

        private Claim(Group owner, Group job, boolean alone) {
            this.owner = owner;
            this.job = job;
            this.alone = alone;
        }

        private int weight() {
            return alone ? permits : 1;
        }

        /** Gives up its permit, if it has one, and waits for its next turn. */
        void awaitTurn() {
            synchronized (ComputePermits.this) {
                release();
                waiting = true;
                grant();
            }
            granted.acquireUninterruptibly();
            lastCheck = System.nanoTime();
            sliceEnd = lastCheck + (alone ? SLICE_ALONE_NANOS : SLICE_NANOS);
        }

        /** Counts the time used, and says whether this turn has been long enough while others wait. */
        boolean isTurnOver() {
            long now = System.nanoTime();
            usedNanos = usedNanos + now - lastCheck;
            lastCheck = now;
            return contended && now > sliceEnd;
        }

        /** Ends any wait, now or later, for a chunk that is no longer wanted. It must then compute nothing. */
        void stopWaiting() {
            granted.release();
        }

        long micros() {
            return usedNanos / 1000;
        }

        private void release() {
            if (running) {
                running = false;
                free += weight();
                owner.running--;
                job.running--;
                nextAlone = alone ? System.nanoTime() + SLICE_ALONE_NANOS : nextAlone;
            }
        }

        /** Gives up its permit, and keeps its place. */
        void endTurn() {
            synchronized (ComputePermits.this) {
                if (running) {
                    usedNanos = usedNanos + System.nanoTime() - lastCheck;
                }
                release();
                grant();
            }
        }

        @Override
        public void close() {
            synchronized (ComputePermits.this) {
                endTurn();
                if (claims.remove(this)) {
                    owner.claims--;
                    job.claims--;
                    groups.values().removeIf(group -> group.claims == 0);
                }
                grant();
            }
        }
    }
}
