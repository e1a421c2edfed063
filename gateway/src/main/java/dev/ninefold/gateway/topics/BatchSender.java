package dev.ninefold.gateway.topics;

import dev.ninefold.formats.record.Result;
import dev.ninefold.gateway.dispatch.WorkerRoster;
import dev.ninefold.gateway.flow.QuickRequests;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.packed.PackedReader;
import dev.ninefold.messaging.trace.TraceParents;
import dev.ninefold.messaging.wire.Bytes;
import dev.ninefold.messaging.wire.JobSpec;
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

/** Has one service's workers answer its batches. A request that they decline even by itself becomes a job. */
final class BatchSender {
    /** Time for a worker to be started. After it a request becomes a job, so that its offset can be committed. */
    private static final Duration WAIT_FOR_WORKER = Duration.ofMinutes(1);

    private static final Duration LOOK = Duration.ofMillis(50);
    private static final int MOST_AT_ONCE = 64;

    /** What the senders of all services work with. */
    record Parts(QuickRequests quick, WorkerRoster roster, DiskShares disk, MessageReplier replier, MessageJobs jobs) {}

    private final Service service;
    private final Parts parts;
    private final BatchQueue queue = new BatchQueue();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("batch-", 1).factory());
    private final AtomicInteger heldUp = new AtomicInteger();
    private int underWay;

    BatchSender(Service service, Parts parts) {
        this.service = service;
        this.parts = parts;
    }

    BatchSender start() {
        Thread.ofPlatform().daemon().name("batches-" + service).start(this::sendAll);
        return this;
    }

    void add(SmallRequest request) {
        queue.add(request);
    }

    long chunksWaiting() {
        return queue.size() + heldUp.get();
    }

    private void sendAll() {
        try {
            while (true) {
                takePlace();
                Batch batch = queue.take();
                threads.execute(() -> {
                    try {
                        send(batch);
                    } finally {
                        leavePlace();
                    }
                });
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** One batch more than the workers have threads, so that none idles while an answer is on its way. */
    private synchronized void takePlace() throws InterruptedException {
        while (underWay >= Math.clamp(parts.roster().threads(service) + 1L, 2, MOST_AT_ONCE)) {
            wait();
        }
        underWay++;
    }

    private synchronized void leavePlace() {
        underWay--;
        notifyAll();
    }

    private void send(Batch taken) {
        Batch batch = awaitWorker(taken);
        if (batch.requests().isEmpty()) {
            return;
        }
        try {
            List<String> traces = batch.requests().stream()
                    .flatMap(request -> TraceParents.of(request.message().span()).stream())
                    .toList();
            long start = System.nanoTime();
            Optional<Bytes> results = parts.quick()
                    .ask(
                            JobSpec.TOPIC_OWNER,
                            batch.common().request(),
                            batch.common().task(),
                            batch.chunk(),
                            traces);
            queue.took(batch, Duration.ofNanos(System.nanoTime() - start));
            if (results.isPresent()) {
                reply(batch, results.get());
            } else {
                decline(batch, () -> makeJob(batch.requests().getFirst()));
            }
        } catch (IOException | RuntimeException | StackOverflowError e) {
            decline(
                    batch,
                    () -> parts.replier().refuse(batch.requests().getFirst().message(), Problem.of(e)));
        }
    }

    /** The cause may lie with one request alone, so only one that has run by itself bears the consequence. */
    private void decline(Batch batch, Runnable ifAlone) {
        if (batch.requests().size() > 1) {
            queue.addPieces(batch);
        } else {
            ifAlone.run();
        }
    }

    private void makeJob(SmallRequest request) {
        parts.jobs().submit(request.message(), request.request());
    }

    /**
     * Waits until a batch can be sent, and returns what is left of it. Requests that have waited too long become jobs one at a time, so
     * that most of a flood is still here when a worker comes.
     */
    private Batch awaitWorker(Batch batch) {
        Deque<SmallRequest> left = new ArrayDeque<>(batch.requests());
        heldUp.incrementAndGet();
        while (true) {
            left.removeIf(request -> request.message().isClosed());
            boolean room = parts.disk().obstacle().isEmpty() && parts.quick().hasRoomFor(JobSpec.TOPIC_OWNER);
            if (left.isEmpty()
                    || (room
                            && (!batch.common().task().needsWorker()
                                    || parts.roster().threads(service) > 0))) {
                heldUp.decrementAndGet();
                return new Batch(List.copyOf(left));
            }
            if (room
                    && parts.jobs().waiting(service) == 0
                    && left.getFirst().message().age().compareTo(WAIT_FOR_WORKER) > 0) {
                makeJob(left.removeFirst());
            }
            LockSupport.parkNanos(LOOK.toNanos());
        }
    }

    private void reply(Batch batch, Bytes packed) throws IOException {
        PackedReader results = new PackedReader(packed.open());
        ResultJson json = new ResultJson(batch.common().task().report());
        for (SmallRequest request : batch.requests()) {
            List<byte[]> values = new ArrayList<>(1);
            while (!request.canShare() || values.size() < request.chunk().size()) {
                Result result = results.readResult();
                if (result == null) {
                    break;
                }
                values.add(json.of(result));
            }
            if (!parts.replier().answer(request.message(), values, () -> add(request))) {
                // Only a job can keep a result that is too large for a record.
                makeJob(request);
            }
        }
    }
}
