package dev.ninefold.messaging.worker;

import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.trace.WorkSpans;
import dev.ninefold.messaging.wire.Answer;
import dev.ninefold.messaging.wire.Instruction;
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

/** Answers small requests. Each owner has a queue of its own, so one's crowd never stands in front of another's. */
final class QuestionQueues {
    private static final Logger LOG = Logger.getLogger(QuestionQueues.class);

    /** A question that takes longer than this is better off as a job, where it holds up no other question. */
    private static final Duration LONGEST = Duration.ofSeconds(2);

    /** A question computes at once for this long, which is enough for most, and then takes turns with the chunks. */
    private static final Duration AT_ONCE = Duration.ofMillis(50);

    private final WorkerContext worker;
    private final Map<String, Executor> queues = new ConcurrentHashMap<>();
    private final Semaphore places;
    private final int perOwner;

    /** Answers so many at a time, which bounds their memory, and half as many for one owner. */
    QuestionQueues(WorkerContext worker, int atATime) {
        this.worker = worker;
        places = new Semaphore(atATime, true);
        perOwner = Math.ceilDiv(atATime, 2);
    }

    void submit(Instruction.Question question, WorkSpans spans) {
        long deadline = System.nanoTime() + LONGEST.toNanos();
        queues.computeIfAbsent(question.owner(), _ -> newQueue()).execute(() -> {
            worker.publisher().send(Topic.ANSWERS, question.id(), answer(question, deadline));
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
                Thread.ofPlatform().daemon().name("question-", 1).factory());
        queue.allowCoreThreadTimeOut(true);
        return queue;
    }

    /** Never tries twice: a question that gets no answer becomes a job, which has the retries and the dead letter. */
    private Answer answer(Instruction.Question question, long deadline) {
        places.acquireUninterruptibly();
        try (ComputePermits.Claim claim = worker.permits().claim(question.owner(), question.id(), false)) {
            return compute(question, new Turns(claim, deadline));
        } catch (OptionException e) {
            return new Answer.Refused(String.valueOf(e.getMessage()));
        } catch (CancellationException e) {
            return new Answer.Declined();
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            LOG.warnf("Declined a question: %s", e.toString());
            return new Answer.Declined();
        } finally {
            places.release();
        }
    }

    private Answer compute(Instruction.Question question, Cancellation overdue) {
        overdue.throwIfCancelled();
        long start = System.nanoTime();
        Task task = worker.tasks().apply(question.request());
        task.tryOut();
        if (question.chunk() instanceof Chunk.Splittable puzzle && task.parts(puzzle, overdue) > 1) {
            return new Answer.Declined();
        }
        Optional<PackedResults> results = PackedResults.inOnePiece(task, question.chunk(), overdue);
        if (results.isEmpty()) {
            return new Answer.Declined();
        }
        worker.meters().chunkDone(question.request(), results.get(), Duration.ofNanos(System.nanoTime() - start));
        return new Answer.Results(results.get().lastPiece());
    }

    /** The signal that the engine looks at, which is also where a question waits for its turns. */
    private static final class Turns implements Cancellation {
        private final ComputePermits.Claim claim;
        private final long deadline;
        private final long queueFrom = System.nanoTime() + AT_ONCE.toNanos();
        private boolean queued;

        Turns(ComputePermits.Claim claim, long deadline) {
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
