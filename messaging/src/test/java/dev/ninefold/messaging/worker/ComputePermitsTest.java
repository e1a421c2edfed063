package dev.ninefold.messaging.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class ComputePermitsTest {
    private final BlockingQueue<String> turns = new LinkedBlockingQueue<>();

    /** Returns once the claim waits. When its turn comes, it says so and leaves. */
    private void queue(ComputePermits permits, String owner, String job, boolean alone) {
        ComputePermits.Claim claim = permits.claim(owner, job, alone);
        Thread thread = Thread.ofPlatform().daemon().start(() -> {
            try (claim) {
                claim.awaitTurn();
                turns.add(job);
            }
        });
        while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }
    }

    @Test
    void turnsGoRoundTheOwnersAndThenTheirJobs() throws InterruptedException {
        ComputePermits permits = new ComputePermits(1);
        try (ComputePermits.Claim running = permits.claim("a", "a1", false)) {
            running.awaitTurn();
            queue(permits, "a", "a1", false);
            queue(permits, "a", "a2", false);
            queue(permits, "b", "b1", false);
            assertThat(turns).isEmpty();
        }
        assertThat(List.of(turns.take(), turns.take(), turns.take())).containsExactly("b1", "a2", "a1");
    }

    @Test
    void aSuspectWaitsUntilNothingElseComputes() throws InterruptedException {
        ComputePermits permits = new ComputePermits(2);
        try (ComputePermits.Claim running = permits.claim("a", "other", false)) {
            running.awaitTurn();
            queue(permits, "a", "suspect", true);
            assertThat(turns).isEmpty();
        }
        assertThat(turns.take()).isEqualTo("suspect");
    }

    @Test
    void aClaimThatEndedItsTurnCanHaveAnother() throws InterruptedException {
        ComputePermits permits = new ComputePermits(1);
        try (ComputePermits.Claim again = permits.claim("a", "again", false)) {
            again.awaitTurn();
            again.endTurn();
            queue(permits, "a", "between", false);
            assertThat(turns.take()).isEqualTo("between");
            again.awaitTurn();
        }
    }
}
