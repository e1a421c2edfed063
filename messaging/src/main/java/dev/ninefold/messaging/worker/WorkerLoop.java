package dev.ninefold.messaging.worker;

import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.kafka.KafkaCalls;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.process.BackgroundLoop;
import dev.ninefold.messaging.process.JobLogContext;
import dev.ninefold.messaging.protocol.Instruction;
import dev.ninefold.messaging.protocol.TicketId;
import dev.ninefold.messaging.protocol.WorkerReport;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.trace.InstructionSpans;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;
import io.micrometer.core.instrument.MeterRegistry;
import io.opentelemetry.api.trace.Tracer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Headers;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * One worker. It runs the instructions in its inbox, a partition of the tickets topic, and keeps reporting which
 * tickets it holds.
 */
public final class WorkerLoop {
    private static final Logger LOG = Logger.getLogger(WorkerLoop.class);

    /** How long tickets get to finish at shutdown. The rest are assigned to other workers. */
    private static final Duration DRAIN_TIMEOUT = Duration.ofSeconds(5);

    private static final Duration LAST_REPORT_TIMEOUT = Duration.ofSeconds(1);

    private final WorkerSettings settings;
    private final WorkerContext context;
    private final Tracer tracer;
    private final SmallRequestRunner smallRequests;
    private final Map<TicketId, TicketRun> held = new LinkedHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("worker-", 1).factory());

    private volatile @Nullable Thread reporter;
    private boolean leaving;
    private boolean left;
    private volatile boolean reported;

    /** {@code tasks} binds a request to its task. */
    public WorkerLoop(
            WorkerSettings settings,
            Publisher publisher,
            DataTopic data,
            Function<Request, Task> tasks,
            MeterRegistry meters,
            Tracer tracer) {
        this.settings = settings;
        this.tracer = tracer;
        context = new WorkerContext(
                settings.id(),
                publisher,
                data,
                tasks,
                new ComputePermits(settings.threads()),
                new WorkerMetrics(meters));
        smallRequests = new SmallRequestRunner(context, settings.maxSmallRequests());
    }

    /** Starts the reports, which make the dispatcher send tickets. The inbox must already be being read. */
    public void start() {
        reporter = BackgroundLoop.start("reporter", WorkerReport.INTERVAL, () -> {
            report().confirm();
            reported = true;
        });
    }

    /** Whether Kafka has had a report from this worker. */
    public boolean hasReported() {
        return reported;
    }

    /** Takes a record of the inbox, which other workers may share. It does not block. */
    public void receive(ConsumerRecord<String, byte[]> record) {
        if (!settings.id().equals(record.key())) {
            return;
        }
        try {
            switch (Wire.decode(record.value(), Instruction.class)) {
                case Instruction.Ticket ticket -> begin(ticket, record.headers());
                case Instruction.Withdrawal(TicketId id) -> withdraw(id);
                case Instruction.SmallRequest smallRequest ->
                    smallRequests.submit(
                            smallRequest,
                            spans(smallRequest.request(), record.headers())
                                    .with("puzzles", smallRequest.chunk().size()));
            }
        } catch (WireException e) {
            LOG.warnf("Passed over an instruction: %s", e.getMessage());
        }
    }

    private InstructionSpans spans(Request request, Headers headers) {
        return new InstructionSpans(tracer, headers, request.operation() + " chunk").with("worker", settings.id());
    }

    private synchronized void begin(Instruction.Ticket ticket, Headers headers) {
        if (leaving || held.containsKey(ticket.id())) {
            return;
        }
        TicketRun run = new TicketRun(context, ticket, this::report);
        held.put(ticket.id(), run);
        threads.execute(() -> {
            JobLogContext.enter(ticket.id().job());
            InstructionSpans spans = spans(ticket.request(), headers)
                    .with("job", ticket.id().job())
                    .with("chunk", ticket.id().unit().chunk());
            try {
                run.run();
            } finally {
                spans.end();
                forget(ticket.id(), run);
                JobLogContext.leave();
            }
        });
    }

    private synchronized void forget(TicketId id, TicketRun run) {
        held.remove(id, run);
    }

    private synchronized void withdraw(TicketId id) {
        TicketRun run = held.remove(id);
        if (run != null) {
            run.withdraw();
        }
    }

    /** Sent under the lock, so that reports reach Kafka in the order in which they were true. */
    private synchronized Publisher.PendingSend report() {
        if (left) {
            return context.publisher().remove(Topic.WORKERS, 0, settings.id());
        }
        return context.publisher()
                .send(
                        Topic.WORKERS,
                        settings.id(),
                        new WorkerReport(
                                settings.inbox(),
                                settings.threads(),
                                settings.capacity(),
                                leaving ? List.of() : settings.services(),
                                held.values().stream().map(TicketRun::state).toList()));
    }

    /** Tells the dispatcher to send no more. */
    synchronized void refuseWork() {
        leaving = true;
        threads.shutdown();
        report();
    }

    /**
     * Takes no more tickets, gives the current ones a few seconds, and leaves cleanly, so that no ticket is blamed for
     * a death.
     */
    public void stop() throws InterruptedException {
        refuseWork();
        threads.awaitTermination(DRAIN_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        Optional.ofNullable(reporter).ifPresent(Thread::interrupt);
        synchronized (this) {
            left = true;
            held.values().forEach(TicketRun::withdraw);
        }
        try {
            KafkaCalls.await(report().acknowledgement(), LAST_REPORT_TIMEOUT);
        } catch (KafkaUnavailableException e) {
            LOG.debug("Left without saying so", e);
        }
    }
}
