package dev.ninefold.messaging.worker;

import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.Instruction;
import dev.ninefold.messaging.protocol.JobData;
import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.messaging.protocol.WorkUnit;
import dev.ninefold.messaging.protocol.WorkerReport;
import dev.ninefold.messaging.store.ChunkResultStore;
import dev.ninefold.messaging.store.DataGoneException;
import dev.ninefold.messaging.store.JobStore;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.jboss.logging.Logger;

/**
 * Runs one ticket, from its arrival to its receipt. The results are stored first, so a receipt always points at data
 * that exists.
 */
final class TicketRun {

    private static final Logger LOG = Logger.getLogger(TicketRun.class);
    private static final int ATTEMPTS = 3;
    private static final Duration PAUSE = Duration.ofMillis(500);
    private static final int MAX_REASON = 500;

    private final WorkerContext worker;
    private final Instruction.Ticket ticket;
    private final Supplier<Publisher.PendingSend> report;
    private final JobStore store;
    private final ComputePermits.Claim claim;
    private volatile boolean withdrawn;
    private volatile boolean alone;
    private volatile long bytes;

    /** Stops a chunk whose results exceed the ticket's allowance. */
    private static final class OverAllowanceException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** {@code report} sends the worker's report. */
    TicketRun(WorkerContext worker, Instruction.Ticket ticket, Supplier<Publisher.PendingSend> report) {
        this.worker = worker;
        this.ticket = ticket;
        this.report = report;
        store = worker.data().of(ticket.id().job(), ticket.partition());
        claim = worker.permits().claim(ticket.owner(), ticket.id().job(), isSuspect());
    }

    private boolean isSuspect() {
        return ticket.deaths() >= Instruction.DEATHS_BEFORE_ALONE;
    }

    WorkerReport.HeldTicket state() {
        return new WorkerReport.HeldTicket(ticket.id(), ticket.deaths(), alone, claim.micros(), bytes);
    }

    void withdraw() {
        withdrawn = true;
        claim.stopWaiting();
    }

    /** Returns once Kafka has the receipt, or the ticket has been withdrawn. */
    void run() {
        try (claim) {
            // Report first: if the chunk kills this process, the dispatcher must know that it was here.
            retryThroughOutages(() -> report.get().confirm());
            Receipt.Outcome outcome = outcome();
            claim.close();
            Receipt receipt = new Receipt(ticket.id(), worker.id(), claim.micros(), outcome);
            retryThroughOutages(() -> worker.publisher()
                    .send(Topic.RECEIPTS, ticket.id().job(), receipt)
                    .confirm());
        } catch (CancellationException e) {
            LOG.debug("Dropped a ticket");
        }
    }

    private Receipt.Outcome outcome() {
        byte[] input = {};
        try {
            if (ticket.range().isPresent()) {
                return computeWithRetries(ticket.range().get());
            }
            input = retryThroughOutages(() -> store.fetch(ticket.input()));
            return computeWithRetries(Wire.decode(input, JobData.Input.class).chunk());
        } catch (DataGoneException e) {
            return new Receipt.Failed(String.valueOf(e.getMessage()));
        } catch (WireException e) {
            return sendToDeadLetters(input, "a worker met " + e.getMessage());
        }
    }

    private Receipt.Outcome computeWithRetries(Chunk chunk) {
        for (int attempt = 1; ; attempt++) {
            try {
                return compute(chunk);
            } catch (CancellationException e) {
                throw e;
            } catch (OverAllowanceException e) {
                return new Receipt.OverAllowance();
            } catch (OptionException e) {
                return new Receipt.Failed(shortened(String.valueOf(e.getMessage())));
            } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError fault) {
                if (attempt == ATTEMPTS) {
                    int number = ticket.id().unit().chunk();
                    LOG.errorf(fault, "Chunk %d keeps failing", number);
                    return sendToDeadLetters(
                            Wire.encode(new JobData.Input(chunk)),
                            "chunk " + number + " failed " + ATTEMPTS + " times: " + fault);
                }
            }
        }
    }

    private Receipt.Outcome compute(Chunk whole) {
        WorkUnit unit = ticket.id().unit();
        ChunkResultStore stored = new ChunkResultStore(store, unit.chunk());
        PackedResults results;
        worker.metrics().running.incrementAndGet();
        try {
            awaitTurn();
            Task task = worker.tasks().apply(ticket.request());
            if (unit.chunk() == 0) {
                task.tryOut();
            }
            Chunk chunk = whole;
            if (whole instanceof Chunk.Splittable puzzle) {
                int parts = unit.isPart() ? unit.parts() : task.parts(puzzle, this::yieldAndCheckWithdrawn);
                if (parts != unit.parts()) {
                    return new Receipt.Split(parts);
                }
                chunk = unit.isPart() ? new Chunk.Part(puzzle.entry(), unit.part(), parts) : whole;
            }
            results = PackedResults.of(task, chunk, this::yieldAndCheckWithdrawn, piece -> {
                store(stored, piece);
                // The dispatcher adds up what all of an owner's tickets have stored.
                var _ = report.get();
            });
        } finally {
            worker.metrics().running.decrementAndGet();
            endTurnAlone();
        }
        claim.endTurn();
        worker.metrics().chunkDone(ticket.request(), results, Duration.of(claim.micros(), ChronoUnit.MICROS));
        store(stored, results.lastPiece());
        return results.storedAt(retryThroughOutages(stored::finish), stored.bytes());
    }

    private void store(ChunkResultStore stored, Payload piece) {
        if (stored.bytes() + piece.size() > ticket.allowance()) {
            throw new OverAllowanceException();
        }
        bytes = retryThroughOutages(() -> {
            stored.add(piece);
            return stored.bytes();
        });
    }

    /** The engine polls this for cancellation, which makes it the place where a chunk waits for its next turn. */
    private boolean yieldAndCheckWithdrawn() {
        if (!withdrawn && claim.isTurnOver()) {
            awaitTurn();
        }
        return withdrawn;
    }

    private void awaitTurn() {
        endTurnAlone();
        throwIfWithdrawn();
        claim.awaitTurn();
        throwIfWithdrawn();
        if (isSuspect()) {
            alone = true;
            retryThroughOutages(() -> report.get().confirm());
        }
    }

    private void endTurnAlone() {
        if (alone) {
            alone = false;
            retryThroughOutages(() -> report.get().confirm());
        }
    }

    /**
     * Copies the chunk to the dead-letter topic for the operator. Its job fails whether or not Kafka takes the copy.
     */
    private Receipt.Outcome sendToDeadLetters(byte[] input, String cause) {
        String reason = shortened(cause);
        LOG.errorf("Gave up on a chunk: %s", reason);
        ProducerRecord<String, byte[]> letter = new ProducerRecord<>(
                worker.publisher().names().of(Topic.DEAD_LETTERS), ticket.id().job(), input);
        letter.headers().add("reason", reason.getBytes(StandardCharsets.UTF_8));
        worker.publisher().send(letter);
        worker.metrics().deadLetters.increment();
        return new Receipt.Failed(reason);
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(MAX_REASON, text.length()));
    }

    private void throwIfWithdrawn() {
        if (withdrawn) {
            throw new CancellationException();
        }
    }

    private interface KafkaCall<T, E extends Exception> {
        T make() throws E;
    }

    /** An outage is not the chunk's fault, so it is waited out, and the work done so far is kept. */
    private <T, E extends Exception> T retryThroughOutages(KafkaCall<T, E> call) throws E {
        while (true) {
            throwIfWithdrawn();
            try {
                return call.make();
            } catch (KafkaUnavailableException e) {
                if (e.getCause() instanceof RecordTooLargeException || e.getCause() instanceof AuthorizationException) {
                    throw new IllegalStateException(
                            "Kafka refuses a record: " + e.getCause().getMessage(), e);
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }
}
