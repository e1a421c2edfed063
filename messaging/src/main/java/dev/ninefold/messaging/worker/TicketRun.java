package dev.ninefold.messaging.worker;

import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.kafka.UnavailableException;
import dev.ninefold.messaging.store.DataGoneException;
import dev.ninefold.messaging.store.JobStore;
import dev.ninefold.messaging.store.StoredResults;
import dev.ninefold.messaging.wire.Bytes;
import dev.ninefold.messaging.wire.Instruction;
import dev.ninefold.messaging.wire.JobData;
import dev.ninefold.messaging.wire.Receipt;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;
import dev.ninefold.messaging.wire.WorkUnit;
import dev.ninefold.messaging.wire.WorkerReport;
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

/** One ticket from its arrival to its receipt. The results are on disk first, so a receipt never points at nothing. */
final class TicketRun {

    private static final Logger LOG = Logger.getLogger(TicketRun.class);
    private static final int ATTEMPTS = 3;
    private static final Duration PAUSE = Duration.ofMillis(500);
    private static final int MAX_REASON = 500;

    private final WorkerContext worker;
    private final Instruction.Ticket ticket;
    private final Supplier<Publisher.Sending> report;
    private final JobStore store;
    private final ComputePermits.Claim claim;
    private volatile boolean withdrawn;
    private volatile boolean alone;
    private volatile long bytes;

    /** Stops a chunk whose results may not be stored. */
    private static final class OverAllowanceException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** {@code report} sends the worker's report. */
    TicketRun(WorkerContext worker, Instruction.Ticket ticket, Supplier<Publisher.Sending> report) {
        this.worker = worker;
        this.ticket = ticket;
        this.report = report;
        store = worker.data().of(ticket.id().job(), ticket.partition());
        claim = worker.permits().claim(ticket.owner(), ticket.id().job(), isSuspect());
    }

    private boolean isSuspect() {
        return ticket.deaths() >= Instruction.DEATHS_BEFORE_ALONE;
    }

    WorkerReport.Held state() {
        return new WorkerReport.Held(ticket.id(), ticket.deaths(), alone, claim.micros(), bytes);
    }

    void withdraw() {
        withdrawn = true;
        claim.stopWaiting();
    }

    /** Returns once Kafka has the receipt, or the ticket has been withdrawn. */
    void run() {
        try (claim) {
            // Should the chunk kill this process, Kafka must already know that it was here.
            persistently(() -> report.get().confirm());
            Receipt.Outcome outcome = outcome();
            claim.close();
            Receipt receipt = new Receipt(ticket.id(), worker.id(), claim.micros(), outcome);
            persistently(() -> worker.publisher()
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
                return attempts(ticket.range().get());
            }
            input = persistently(() -> store.fetch(ticket.input()));
            return attempts(Wire.decode(input, JobData.Input.class).chunk());
        } catch (DataGoneException e) {
            return new Receipt.Failed(String.valueOf(e.getMessage()));
        } catch (WireException e) {
            return giveUp(input, "a worker met " + e.getMessage());
        }
    }

    private Receipt.Outcome attempts(Chunk chunk) {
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
                    return giveUp(
                            Wire.encode(new JobData.Input(chunk)),
                            "chunk " + number + " failed " + ATTEMPTS + " times: " + fault);
                }
            }
        }
    }

    private Receipt.Outcome compute(Chunk whole) {
        WorkUnit unit = ticket.id().unit();
        StoredResults stored = new StoredResults(store, unit.chunk());
        PackedResults results;
        worker.meters().running.incrementAndGet();
        try {
            awaitTurn();
            Task task = worker.tasks().apply(ticket.request());
            if (unit.chunk() == 0) {
                task.tryOut();
            }
            Chunk chunk = whole;
            if (whole instanceof Chunk.Splittable puzzle) {
                int parts = unit.isPart() ? unit.parts() : task.parts(puzzle, this::isUnwanted);
                if (parts != unit.parts()) {
                    return new Receipt.Split(parts);
                }
                chunk = unit.isPart() ? new Chunk.Part(puzzle.entry(), unit.part(), parts) : whole;
            }
            results = PackedResults.of(task, chunk, this::isUnwanted, piece -> {
                store(stored, piece);
                // The dispatcher adds up what all of an owner's tickets have stored.
                var _ = report.get();
            });
        } finally {
            worker.meters().running.decrementAndGet();
            leaveAlone();
        }
        claim.endTurn();
        worker.meters().chunkDone(ticket.request(), results, Duration.of(claim.micros(), ChronoUnit.MICROS));
        store(stored, results.lastPiece());
        return results.storedAt(persistently(stored::finish), stored.bytes());
    }

    private void store(StoredResults stored, Bytes piece) {
        if (stored.bytes() + piece.size() > ticket.allowance()) {
            throw new OverAllowanceException();
        }
        bytes = persistently(() -> {
            stored.add(piece);
            return stored.bytes();
        });
    }

    /** The signal that the engine looks at, which is also where a chunk waits for its turns. */
    private boolean isUnwanted() {
        if (!withdrawn && claim.isTurnOver()) {
            awaitTurn();
        }
        return withdrawn;
    }

    private void awaitTurn() {
        leaveAlone();
        requireWanted();
        claim.awaitTurn();
        requireWanted();
        if (isSuspect()) {
            alone = true;
            persistently(() -> report.get().confirm());
        }
    }

    private void leaveAlone() {
        if (alone) {
            alone = false;
            persistently(() -> report.get().confirm());
        }
    }

    /** Sets the chunk aside for whoever runs the cluster. Its job fails whether or not Kafka takes the copy. */
    private Receipt.Outcome giveUp(byte[] input, String cause) {
        String reason = shortened(cause);
        LOG.errorf("Gave up on a chunk: %s", reason);
        ProducerRecord<String, byte[]> letter = new ProducerRecord<>(
                worker.publisher().names().of(Topic.DEAD_LETTERS), ticket.id().job(), input);
        letter.headers().add("reason", reason.getBytes(StandardCharsets.UTF_8));
        worker.publisher().send(letter);
        worker.meters().deadLetters.increment();
        return new Receipt.Failed(reason);
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(MAX_REASON, text.length()));
    }

    private void requireWanted() {
        if (withdrawn) {
            throw new CancellationException();
        }
    }

    private interface KafkaCall<T, E extends Exception> {
        T make() throws E;
    }

    /** An outage is not the chunk's fault, so it is waited out, and the work done so far is kept. */
    private <T, E extends Exception> T persistently(KafkaCall<T, E> call) throws E {
        while (true) {
            requireWanted();
            try {
                return call.make();
            } catch (UnavailableException e) {
                if (e.getCause() instanceof RecordTooLargeException || e.getCause() instanceof AuthorizationException) {
                    throw new IllegalStateException(
                            "Kafka refuses a record: " + e.getCause().getMessage(), e);
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }
}
