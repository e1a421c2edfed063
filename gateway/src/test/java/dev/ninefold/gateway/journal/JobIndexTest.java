package dev.ninefold.gateway.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.messaging.protocol.ReturnAddress;
import dev.ninefold.solve.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobIndexTest {
    private static final Instant NOW = Instant.ofEpochSecond(1_800_000_000);
    private static final Duration RETENTION = Duration.ofHours(1);
    private static final JobProgress ONE_CHUNK =
            JobProgress.NONE.plus(new Receipt.Done(5, 70, 10, 10, Map.of(Status.UNIQUE, 10L), Optional.empty(), ""));

    private final JobIndex index = new JobIndex(RETENTION);
    private final String first = JobIds.next(NOW);
    private final String second = JobIds.next(NOW.plusMillis(1));

    /** Two chunks, of 100 bytes together. */
    private static JobSpec spec(String owner) {
        Request request = new Request(Operation.SOLVE, new Options(Map.of()));
        return new JobSpec(request, owner, NOW, 0, ChunkIndex.EMPTY.plus(0, 10).plus(1, 10), Optional.empty(), 20, 100);
    }

    private void write(String id, JobFact fact) {
        index.accept(JournalKey.of(id, fact).toString(), fact, NOW);
    }

    private Job accept(String id, String owner, String retryKey) {
        write(id, new JobFact.Accepted(spec(owner), retryKey, ""));
        return index.entry(id).orElseThrow();
    }

    private void end(String id, JobFact.Ending ending, Instant time) {
        write(id, new JobFact.Ended(ending, "", ONE_CHUNK, time, time.plus(RETENTION)));
    }

    @Test
    void anUploadIsWorkedOnAndTakesRoomButIsNoJob() {
        write(first, new JobFact.Uploading(spec("a")));
        assertThat(index.find(first, NOW)).isEmpty();
        assertThat(index.running()).isEmpty();
        assertThat(index.unfinished()).hasSize(1);
        assertThat(index.usage().ofOwner("a", NOW).bytes()).isEqualTo(100);
    }

    @Test
    void ofTwoJobsWithOneRetryKeyTheFirstInTheJournalIsFound() {
        accept(second, "", "retry");
        accept(first, "", "retry");
        assertThat(index.findRetry("retry", NOW).map(Job::id)).contains(second);
    }

    @Test
    void aRetryKeyIsFreeOnceItsJobIsErased() {
        accept(first, "", "retry");
        write(first, new JobFact.Erased("", NOW));
        assertThat(index.findRetry("retry", NOW)).isEmpty();
        accept(second, "", "retry");
        assertThat(index.findRetry("retry", NOW).map(Job::id)).contains(second);
    }

    @Test
    void listsAnOwnersJobsNewestFirstAndInPages() {
        accept(first, "a", "");
        accept(second, "a", "");
        accept(JobIds.next(NOW), "b", "");
        assertThat(index.newestFirst("a", null, NOW).map(Job::id)).containsExactly(second, first);
        assertThat(index.newestFirst("a", second, NOW).map(Job::id)).containsExactly(first);
    }

    @Test
    void retentionCountsFromTheEnd() {
        Instant late = NOW.plus(RETENTION.multipliedBy(100));
        accept(first, "a", "");
        assertThat(index.find(first, late)).isPresent();
        end(first, JobFact.Ending.DONE, late);
        assertThat(index.find(first, late.plus(RETENTION).minusMillis(1))).isPresent();
        assertThat(index.find(first, late.plus(RETENTION))).isEmpty();
        assertThat(index.hasExpired(first, "a", late.plus(RETENTION))).isTrue();
    }

    @Test
    void theFirstEndStandsAndProgressNeverGoesBack() {
        Job job = accept(first, "", "");
        write(first, new JobFact.Advanced(ONE_CHUNK));
        write(first, new JobFact.Advanced(JobProgress.NONE));
        assertThat(job.snapshot().progress().completed()).isEqualTo(10);
        end(first, JobFact.Ending.CANCELLED, NOW);
        end(first, JobFact.Ending.DONE, NOW);
        assertThat(job.snapshot().state()).isEqualTo(JobState.CANCELLED);
        assertThat(job.supersededKeys()).containsExactly(first + "/progress");
    }

    @Test
    void aFactFromALaterVersionFailsItsJobInsteadOfHangingIt() {
        Job job = accept(first, "", "");
        index.tooNew(first + "/progress", "version 3");
        assertThat(job.snapshot().error().orElseThrow()).contains("version 3");
        assertThat(job.isUnreadable()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"DONE, 170, 0, true, true", "CANCELLED, 120, 50, true, false", "FAILED, 0, 170, false, false"})
    void aJobCountsOnlyForWhatItKeeps(
            JobFact.Ending ending, long bytes, long leaving, boolean keepsFirst, boolean keepsSecond) {
        Job job = accept(first, "a", "");
        write(first, new JobFact.Advanced(ONE_CHUNK));
        end(first, ending, NOW);
        assertThat(index.usage().ofOwner("a", NOW)).isEqualTo(new StorageUsage.Amount(bytes, leaving, 1));
        assertThat(index.usage().total(NOW.plus(RETENTION))).isEqualTo(new StorageUsage.Amount(bytes, 0, 1));
        assertThat(List.of(job.snapshot().keeps(0), job.snapshot().keeps(1))).containsExactly(keepsFirst, keepsSecond);
    }

    @Test
    void anErasedJobStaysErasedAndIsKnownOnlyToItsOwner() {
        Job job = accept(first, "a", "");
        write(first, new JobFact.Erased("a", NOW));
        job.keys().forEach(index::remove);
        assertThat(index.entries()).isEmpty();
        accept(first, "a", "");
        assertThat(index.find(first, NOW)).isEmpty();
        assertThat(index.unfinished()).isEmpty();
        assertThat(index.usage().total(NOW.plus(RETENTION))).isEqualTo(StorageUsage.Amount.NONE);
        assertThat(List.of(index.wasErased(first, "a"), index.wasErased(first, "b")))
                .containsExactly(true, false);
    }

    @Test
    void anEndIsOwedToEachRecipientUntilTheJournalSaysOtherwise() {
        write(first, new JobFact.Callback("x".repeat(1500)));
        Job job = accept(first, "a", "");
        assertThat(List.of(job.owesEvent(), job.owedCallback().isPresent())).containsExactly(false, false);

        end(first, JobFact.Ending.FAILED, NOW);
        assertThat(List.of(job.owesEvent(), job.owedCallback().isPresent())).containsExactly(true, true);
        assertThat(index.usage().ofOwner("a", NOW).jobs()).isEqualTo(2);

        write(first, new JobFact.Announced());
        index.remove(first + "/callback");
        assertThat(List.of(job.owesEvent(), job.owedCallback().isPresent())).containsExactly(false, false);
        assertThat(index.usage().ofOwner("a", NOW).jobs()).isEqualTo(1);
    }

    @Test
    void noOneIsNotifiedOfAJobErasedBeforeItsEnd() {
        write(first, new JobFact.Callback("x"));
        Job job = accept(first, "", "");
        write(first, new JobFact.Erased("", NOW));

        assertThat(List.of(job.owesEvent(), job.owedCallback().isPresent())).containsExactly(false, false);
    }

    @Test
    void aJobOutlivesItsRetentionUntilItsRepliesHaveGone() {
        Instant late = NOW.plus(RETENTION);
        write(first, new JobFact.Replies(new ReturnAddress("0-0-0", 0, Optional.empty(), List.of()), 0));
        Job job = accept(first, "", "");
        end(first, JobFact.Ending.DONE, NOW);
        assertThat(job.isGone(late)).isFalse();

        index.remove(first + "/replies");
        assertThat(job.isGone(late)).isTrue();
    }

    @Test
    void erasuresAreRememberedUntilTheyAreOldOrTooMany() {
        write(first, new JobFact.Erased("", NOW));
        write(second, new JobFact.Erased("", NOW));
        assertThat(index.obsoleteErasures(2, NOW)).isEmpty();
        assertThat(index.obsoleteErasures(1, NOW)).containsExactly(first + "/erased");
        assertThat(index.obsoleteErasures(2, NOW.plus(RETENTION).plusSeconds(1)))
                .hasSize(2);
    }
}
