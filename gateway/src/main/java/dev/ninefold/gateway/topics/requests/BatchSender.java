package dev.ninefold.gateway.topics.requests;

import dev.ninefold.formats.record.Result;
import dev.ninefold.gateway.dispatch.WorkerRegistry;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.submit.SmallRequestSender;
import dev.ninefold.gateway.topics.replies.ResultJson;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.packed.PackedReader;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.trace.TraceParents;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Sends one service's batches to its workers, and replies to each message. A request that they decline even by itself
 * becomes a job.
 */
final class BatchSender {
    /** Time for a worker to be started. After this a request becomes a job, so that its offset can be committed. */
    private static final Duration WAIT_FOR_WORKER = Duration.ofMinutes(1);

    private static final Duration POLL = Duration.ofMillis(50);
    private static final int MAX_IN_FLIGHT = 64;

    /** The beans that each service's sender is given. */
    record Dependencies(
            SmallRequestSender smallRequests,
            WorkerRegistry workerRegistry,
            DiskQuota disk,
            MessageReplier replier,
            MessageJobSubmitter jobs) {}

    private final Service service;
    private final Dependencies dependencies;
    private final BatchQueue queue = new BatchQueue();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("batch-", 1).factory());
    private final AtomicInteger awaitingWorker = new AtomicInteger();
    private int inFlight;

    BatchSender(Service service, Dependencies dependencies) {
        this.service = service;
        this.dependencies = dependencies;
    }

    BatchSender start() {
        Thread.ofPlatform().daemon().name("batches-" + service).start(this::sendAll);
        return this;
    }

    void add(SingleChunkRequest request) {
        queue.add(request);
    }

    long chunksWaiting() {
        return queue.size() + awaitingWorker.get();
    }

    private void sendAll() {
        try {
            while (true) {
                acquireSlot();
                RequestBatch batch = queue.take();
                threads.execute(() -> {
                    try {
                        send(batch);
                    } finally {
                        releaseSlot();
                    }
                });
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** One batch more than the workers have threads, so that none idles while an answer is on its way. */
    private synchronized void acquireSlot() throws InterruptedException {
        while (inFlight >= Math.clamp(dependencies.workerRegistry().threads(service) + 1L, 2, MAX_IN_FLIGHT)) {
            wait();
        }
        inFlight++;
    }

    private synchronized void releaseSlot() {
        inFlight--;
        notifyAll();
    }

    private void send(RequestBatch taken) {
        RequestBatch batch = awaitWorker(taken);
        if (batch.requests().isEmpty()) {
            return;
        }
        try {
            List<String> traces = batch.requests().stream()
                    .flatMap(request -> TraceParents.of(request.message().span()).stream())
                    .toList();
            long start = System.nanoTime();
            Optional<Payload> results = dependencies
                    .smallRequests()
                    .send(
                            JobSpec.TOPIC_OWNER,
                            batch.common().request(),
                            batch.common().task(),
                            batch.chunk(),
                            traces);
            queue.recordTime(batch, Duration.ofNanos(System.nanoTime() - start));
            if (results.isPresent()) {
                reply(batch, results.get());
            } else {
                decline(batch, () -> makeJob(batch.requests().getFirst()));
            }
        } catch (IOException | RuntimeException | StackOverflowError e) {
            decline(
                    batch,
                    () -> dependencies
                            .replier()
                            .refuse(batch.requests().getFirst().message(), HttpProblem.of(e)));
        }
    }

    /** One request may be the cause, so a batch is split and retried. {@code ifAlone} runs only for a batch of one. */
    private void decline(RequestBatch batch, Runnable ifAlone) {
        if (batch.requests().size() > 1) {
            queue.addSplit(batch);
        } else {
            ifAlone.run();
        }
    }

    private void makeJob(SingleChunkRequest request) {
        dependencies.jobs().submit(request.message(), request.request());
    }

    /**
     * Waits until a batch can be sent, and returns what is left of it. Requests that have waited too long become jobs
     * one at a time, so that most of a flood is still here when a worker comes.
     */
    private RequestBatch awaitWorker(RequestBatch batch) {
        Deque<SingleChunkRequest> left = new ArrayDeque<>(batch.requests());
        awaitingWorker.incrementAndGet();
        while (true) {
            left.removeIf(request -> request.message().isClosed());
            boolean room = dependencies.disk().unavailableReason().isEmpty()
                    && dependencies.smallRequests().hasRoomFor(JobSpec.TOPIC_OWNER);
            if (left.isEmpty()
                    || (room
                            && (!batch.common().task().needsWorker()
                                    || dependencies.workerRegistry().threads(service) > 0))) {
                awaitingWorker.decrementAndGet();
                return new RequestBatch(List.copyOf(left));
            }
            if (room
                    && dependencies.jobs().waiting(service) == 0
                    && left.getFirst().message().age().compareTo(WAIT_FOR_WORKER) > 0) {
                makeJob(left.removeFirst());
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    private void reply(RequestBatch batch, Payload packed) throws IOException {
        PackedReader results = new PackedReader(packed.open());
        ResultJson json = new ResultJson(batch.common().task().report());
        for (SingleChunkRequest request : batch.requests()) {
            List<byte[]> values = new ArrayList<>(1);
            while (!request.canShare() || values.size() < request.chunk().size()) {
                Result result = results.readResult();
                if (result == null) {
                    break;
                }
                values.add(json.of(result));
            }
            if (!dependencies.replier().answer(request.message(), values, () -> add(request))) {
                // Only a job can keep a result that is too large for a record.
                makeJob(request);
            }
        }
    }
}
