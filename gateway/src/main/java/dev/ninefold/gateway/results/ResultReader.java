package dev.ninefold.gateway.results;

import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobSnapshot;
import dev.ninefold.gateway.limits.SharedPool;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.jobs.packed.PackedReader;
import dev.ninefold.jobs.packed.PackedWriter;
import dev.ninefold.jobs.run.SubtotalMerger;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobData;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.store.ChunkIndexReader;
import dev.ninefold.messaging.store.ChunkResultStore;
import dev.ninefold.messaging.store.DataGoneException;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.store.JobStore;
import dev.ninefold.messaging.wire.Wire;
import jakarta.inject.Singleton;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;

/** Reads a job's results back in chunk order, following the job while it runs. */
@Singleton
public final class ResultReader {
    /** How long to wait for the next chunk before flushing what has been written. */
    private static final Duration FIRST_FLUSH_DELAY = Duration.ofMillis(20);

    private static final Duration FLUSH_INTERVAL = Duration.ofSeconds(1);

    private final KafkaConnection kafka;
    private final DataTopic data;

    ResultReader(KafkaConnection kafka, DataTopic data) {
        this.kafka = kafka;
        this.data = data;
    }

    /**
     * Writes the results from number {@code from} on until the job has ended, in whatever way. Returns how many it
     * wrote, not counting one that reports a shortfall. While it waits for results, it flushes {@code reply} regularly,
     * which may throw to end the wait.
     */
    public long copy(Job job, long from, ResultWriter writer, Flushable reply, SharedPool.Lease memory)
            throws IOException, InterruptedException {
        JobStore store = metered(data.of(job.id(), job.snapshot().spec().partition()), memory);
        ChunkIndexReader index = new ChunkIndexReader(store);
        // The command line merges the parts of a count itself, and so can show how many are done.
        ResultWriter merge = writer instanceof PackedWriter ? writer : new SubtotalMerger(writer);
        long toSkip = from - 1;
        long written = 0;
        for (int number = 0; ; ) {
            memory.resize(0);
            for (Duration wait = FIRST_FLUSH_DELAY; !job.await(number, wait); wait = FLUSH_INTERVAL) {
                reply.flush();
            }
            JobSnapshot snapshot = job.snapshot();
            ChunkIndex results = snapshot.progress().results();
            if (number >= results.chunks()) {
                return Math.max(0, written - (snapshot.endedAs(JobFact.Ending.FELL_SHORT) ? 1 : 0));
            }
            ChunkIndex.Node node = index.find(results, number, toSkip);
            if (toSkip == 0 || toSkip < node.records()) {
                unpack(ChunkResultStore.open(store, node.offset()), toSkip, merge);
                written += node.records() - toSkip;
            }
            toSkip = Math.max(0, toSkip - node.records());
            number += node.chunks();
        }
    }

    /** Why the results of a job that has failed or been cancelled are not whole. */
    public static HttpProblem earlyEnd(Job job) {
        String what = job.snapshot().error().map(error -> " failed: " + error).orElse(" was cancelled");
        return new HttpProblem(HttpProblem.CONFLICT, "job " + job.id() + what);
    }

    /** Unpacks results and writes all but the first {@code toSkip}. */
    public static void unpack(InputStream packed, long toSkip, ResultWriter writer) throws IOException {
        PackedReader reader = new PackedReader(packed);
        for (Result result = reader.readResult(); result != null; result = reader.readResult()) {
            if (toSkip-- <= 0) {
                writer.write(result);
                PlainSolutions more = reader.readPlainSolutions();
                if (more != null) {
                    writer.writeAll(more);
                }
            }
        }
    }

    /** Wraps a store so that the record last fetched counts against the caller's memory lease. */
    private JobStore metered(JobStore store, SharedPool.Lease memory) {
        return new JobStore() {
            @Override
            public Publisher.PendingSend send(int chunk, JobData record) {
                return store.send(chunk, record);
            }

            @Override
            public byte[] fetch(long offset) throws DataGoneException {
                kafka.requireUp();
                memory.resize(Wire.MAX_PAYLOAD);
                byte[] record = store.fetch(offset);
                memory.resize(Math.min(record.length, Wire.MAX_PAYLOAD));
                return record;
            }
        };
    }
}
