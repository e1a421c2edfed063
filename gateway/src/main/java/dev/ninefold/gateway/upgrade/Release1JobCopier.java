package dev.ninefold.gateway.upgrade;

import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.GenerateChunkPlan;
import dev.ninefold.jobs.task.InputlessTask;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobData;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.messaging.store.ChunkIndexWriter;
import dev.ninefold.messaging.store.ChunkResultStore;
import dev.ninefold.messaging.store.DataGoneException;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.store.JobStore;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;

/** Copies one job of release 1.0.0. One that has ended keeps its results, and one that was running starts again. */
final class Release1JobCopier {
    private final Release1Job job;
    private final Release1Records.Accepted old;
    private final Release1TopicReader topics;
    private final Journal journal;
    private final DiskQuota disk;
    private final int partition;
    private final JobStore store;

    Release1JobCopier(Release1Job job, Release1TopicReader topics, Journal journal, DataTopic data, DiskQuota disk) {
        this.disk = disk;
        this.job = job;
        old = Objects.requireNonNull(job.acceptance);
        this.topics = topics;
        this.journal = journal;
        partition = data.partitionFor(job.id);
        store = data.of(job.id, partition);
    }

    /** {@code chunks} has the locations of the job's inputs, which are needed only if it was running. */
    void run(Map<Integer, Release1TopicReader.Location> chunks) {
        JobSpec spec = spec(ChunkIndex.EMPTY, Optional.empty(), 0);
        try {
            JobFact.Ending ending = job.ending;
            if (ending != null) {
                // An ended job keeps no inputs, so their index holds only the number of chunks.
                spec = spec(new ChunkIndex(List.of(new ChunkIndex.Node(-1, old.chunks(), 0))), Optional.empty(), 0);
                copyResults(spec, ending);
            } else if (old.request().task() instanceof InputlessTask generating) {
                spec = spec(ChunkIndex.EMPTY, Optional.of(generating.plan()), 0);
            } else {
                spec = copyInputs(chunks);
            }
        } catch (IOException | OptionException e) {
            end(spec, JobFact.Ending.FAILED, String.valueOf(e.getMessage()), JobProgress.NONE);
        }
        if (job.ending != null) {
            // It ended under the old release, so no event is owed.
            journal.record(job.id, new JobFact.Announced());
        }
        journal.record(job.id, new JobFact.Accepted(spec, old.retryKey(), old.digest()));
    }

    private JobSpec spec(ChunkIndex inputs, Optional<GenerateChunkPlan> ranges, long bytes) {
        return new JobSpec(old.request(), old.owner(), old.created(), partition, inputs, ranges, old.puzzles(), bytes);
    }

    private JobSpec copyInputs(Map<Integer, Release1TopicReader.Location> locations) throws IOException {
        ChunkIndex index = ChunkIndex.EMPTY;
        long bytes = 0;
        for (int number = 0; number < old.chunks(); number++) {
            Release1TopicReader.Location location = locations.get(number);
            if (location == null) {
                throw new DataGoneException();
            }
            Chunk chunk =
                    topics.fetch(job.id, location, Release1Records.Work.class).chunk();
            if (chunk instanceof Chunk.Part part) {
                number += part.parts() - 1;
                chunk = new Chunk.Splittable(part.entry());
            }
            disk.requireRoom();
            RecordMetadata stored =
                    store.send(index.chunks(), new JobData.Input(chunk)).confirm();
            index = ChunkIndexWriter.fold(index.plus(stored.offset(), chunk.size()), store);
            bytes += stored.serializedValueSize();
        }
        return spec(ChunkIndexWriter.finish(index, store), Optional.empty(), bytes);
    }

    private void copyResults(JobSpec spec, JobFact.Ending ending) throws IOException {
        JobProgress progress = JobProgress.NONE;

        for (Release1Job.Stored result : job.results) {
            Release1Records.ChunkDone done = result.done();
            ChunkResultStore stored = new ChunkResultStore(store, progress.nextChunk());
            for (long offset : ending == JobFact.Ending.FAILED ? List.<Long>of() : done.offsets()) {
                TopicPartition results = topics.results(done.partition());
                disk.requireRoom();
                stored.add(topics.fetch(
                                job.id, new Release1TopicReader.Location(results, offset), Release1Records.Piece.class)
                        .bytes());
            }
            long offset = ending == JobFact.Ending.FAILED ? -1 : stored.finish();
            progress = progress.plus(new Receipt.Done(
                    offset, stored.bytes(), done.records(), done.puzzles(), done.tallies(), result.subtotal(), ""));
            progress = progress.with(ChunkIndexWriter.fold(progress.results(), store));
        }
        // Release 1.0.0 counted each part as a chunk, so the parts add nothing to their number.
        int extraParts = progress.nextChunk() - progress.results().chunks();
        end(spec, ending, job.error, progress.with(new JobProgress.OutOfOrder(0, extraParts, 0)));
    }

    private void end(JobSpec spec, JobFact.Ending ending, String error, JobProgress progress) {
        JobFact.Ended now = journal.ending(job.id, spec, ending, error, progress);
        journal.record(
                job.id,
                job.ending == null ? now : new JobFact.Ended(ending, error, now.progress(), job.latest, old.expires()));
    }
}
