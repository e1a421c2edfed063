package dev.ninefold.gateway.index;

import static dev.ninefold.gateway.index.Facts.NOW;
import static dev.ninefold.gateway.index.Facts.RETENTION;
import static dev.ninefold.gateway.index.Facts.receipt;
import static dev.ninefold.gateway.index.Facts.seal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.messaging.wire.Note;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class JobIndexTest {
    private final JobIndex index = new JobIndex(RETENTION);
    private final String first = JobIds.next(NOW);
    private final String second = JobIds.next(NOW.plusMillis(1));

    @Test
    void receiptsWithoutASealAreNoJob() {
        index.accept(first, receipt(0));
        assertThat(index.find(first, NOW)).isEmpty();
        assertThat(index.running()).isEmpty();
    }

    @Test
    void ofTwoSealsWithOneRetryKeyTheFirstIsTheJob() {
        index.accept(second, seal(1, "", "retry"));
        index.accept(first, seal(1, "", "retry"));
        assertThat(index.findRetry("retry", NOW).map(Job::id)).contains(second);
        assertThat(index.find(first, NOW)).isEmpty();
    }

    @Test
    void listsAnOwnersJobsNewestFirstAndInPages() {
        index.accept(first, seal(1, "a", ""));
        index.accept(second, seal(1, "a", ""));
        index.accept(JobIds.next(NOW), seal(1, "b", ""));
        assertThat(index.newestFirst("a", null, NOW).map(Job::id)).containsExactly(second, first);
        assertThat(index.newestFirst("a", second, NOW).map(Job::id)).containsExactly(first);
    }

    @Test
    void anExpiredJobIsForgottenButStillKnownToHaveExpired() {
        index.accept(first, seal(1, "", "retry"));
        Job job = index.find(first, NOW).orElseThrow();
        Instant later = NOW.plus(RETENTION);
        assertThat(index.hasExpired(first, later.minusMillis(1))).isFalse();
        index.sweep(later);
        assertThat(index.hasExpired(first, later)).isTrue();
        assertThat(index.find(first, NOW)).isEmpty();
        assertThat(index.findRetry("retry", NOW)).isEmpty();
        assertThat(job.ledger().state()).isEqualTo(JobState.FAILED);
    }

    @Test
    void aFactFromALaterVersionFailsItsJobInsteadOfHangingIt() {
        index.accept(first, seal(1));
        index.tooNew(first, "version 2");
        assertThat(index.find(first, NOW).orElseThrow().ledger().progress().error())
                .contains("version 2");
    }

    @Test
    void aSweepNamesTheJobsThatExpiredUnfinished() {
        index.accept(first, seal(1));
        index.accept(second, seal(1));
        index.accept(second, receipt(0));
        assertThat(index.sweep(NOW)).isEmpty();
        assertThat(index.sweep(NOW.plus(RETENTION))).containsExactly(first);
    }

    @Test
    void aCancelledJobCountsOnlyForTheChunksThatItKeeps() {
        index.accept(first, seal(1000));
        index.accept(first, receipt(0));
        index.sweep(NOW);
        long before = index.storedChunks();
        index.accept(first, new Note.Cancelled(NOW));
        index.sweep(NOW);
        assertThat(before - index.storedChunks()).isEqualTo(999);
    }

    @Test
    void anUploadIsSilentUnlessItIsVouchedForOrSealed() {
        String sealed = JobIds.next(NOW);
        index.accept(sealed, receipt(0));
        index.accept(sealed, seal(2));
        for (int round = 1; round < JobIndex.SILENT_ROUNDS; round++) {
            index.accept(first, receipt(round));
            index.accept(second, new Note.Uploading());
            assertThat(index.silentUploads()).isEmpty();
        }
        assertThat(index.silentUploads()).containsExactly(first);
        index.accept(first, new Note.Failed("interrupted", NOW));
        assertThat(index.silentUploads()).isEmpty();
        index.accept(first, seal(100));
        assertThat(index.find(first, NOW).orElseThrow().ledger().state()).isEqualTo(JobState.FAILED);
    }
}
