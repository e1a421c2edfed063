package dev.ninefold.messaging.worker;

import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.Instruction;
import dev.ninefold.messaging.protocol.SmallRequestAnswer;
import dev.ninefold.messaging.trace.InstructionSpans;
import dev.ninefold.solve.Cancellation;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Answers small requests. Each owner has its own queue, so that a flood from one does not delay another. */
final class SmallRequestRunner {
    private static final Logger LOG = Logger.getLogger(SmallRequestRunner.class);

    /** A request that takes longer is declined and becomes a job, where it holds up no other small request. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(2);

    /**
     * A request first computes for this long without a permit, which is enough for most. It then takes turns with the
     * chunks.
     */
    private static final Duration UNQUEUED_TIME = Duration.ofMillis(50);

    private final WorkerContext worker;
    private final Map<String, Executor> queues = new ConcurrentHashMap<>();
    private final Semaphore slots;
    private final int perOwner;

    /** Answers {@code maxConcurrent} requests at a time, which bounds their memory, and half as many for one owner. */
    SmallRequestRunner(WorkerContext worker, int maxConcurrent) {
        this.worker = worker;
        slots = new Semaphore(maxConcurrent, true);
        perOwner = Math.ceilDiv(maxConcurrent, 2);
    }

    void submit(Instruction.SmallRequest smallRequest, InstructionSpans spans) {
        long deadline = System.nanoTime() + TIME_LIMIT.toNanos();
        queues.computeIfAbsent(smallRequest.owner(), _ -> newQueue()).execute(() -> {
            worker.publisher().send(Topic.ANSWERS, smallRequest.id(), answer(smallRequest, deadline));
            spans.end();
        });
    }

    private Executor newQueue() {
        ThreadPoolExecutor queue = new ThreadPoolExecutor(
                perOwner,
                perOwner,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(),
                Thread.ofPlatform().daemon().name("small-request-", 1).factory());
        queue.allowCoreThreadTimeOut(true);
        return queue;
    }

    /** Never retries: a declined request becomes a job, and jobs have retries and dead letters. */
    private SmallRequestAnswer answer(Instruction.SmallRequest smallRequest, long deadline) {
        slots.acquireUninterruptibly();
        try (ComputePermits.Claim claim = worker.permits().claim(smallRequest.owner(), smallRequest.id(), false)) {
            return compute(smallRequest, new TimeSlicer(claim, deadline));
        } catch (OptionException e) {
            return new SmallRequestAnswer.Refused(String.valueOf(e.getMessage()));
        } catch (CancellationException e) {
            return new SmallRequestAnswer.Declined();
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            LOG.warnf("Declined a question: %s", e.toString());
            return new SmallRequestAnswer.Declined();
        } finally {
            slots.release();
        }
    }

    private SmallRequestAnswer compute(Instruction.SmallRequest smallRequest, Cancellation overdue) {
        overdue.throwIfCancelled();
        long start = System.nanoTime();
        Task task = worker.tasks().apply(smallRequest.request());
        task.tryOut();
        if (smallRequest.chunk() instanceof Chunk.Splittable puzzle && task.parts(puzzle, overdue) > 1) {
            return new SmallRequestAnswer.Declined();
        }
        Optional<PackedResults> results = PackedResults.inOnePiece(task, smallRequest.chunk(), overdue);
        if (results.isEmpty()) {
            return new SmallRequestAnswer.Declined();
        }
        worker.metrics().chunkDone(smallRequest.request(), results.get(), Duration.ofNanos(System.nanoTime() - start));
        return new SmallRequestAnswer.Results(results.get().lastPiece());
    }

    /** The engine polls this for cancellation, which makes it the place where a request waits for its next turn. */
    private static final class TimeSlicer implements Cancellation {
        private final ComputePermits.Claim claim;
        private final long deadline;
        private final long queueFrom = System.nanoTime() + UNQUEUED_TIME.toNanos();
        private boolean queued;

        TimeSlicer(ComputePermits.Claim claim, long deadline) {
            this.claim = claim;
            this.deadline = deadline;
        }

        @Override
        public boolean isCancelled() {
            if (queued ? claim.isTurnOver() : System.nanoTime() > queueFrom) {
                queued = true;
                claim.awaitTurn();
            }
            return System.nanoTime() > deadline;
        }
    }
}
