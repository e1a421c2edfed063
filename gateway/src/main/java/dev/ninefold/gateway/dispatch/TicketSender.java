package dev.ninefold.gateway.dispatch;

import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.JobIndex;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.gateway.policy.JobSchedule;
import dev.ninefold.gateway.policy.TicketBook;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.kafka.UnavailableException;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.store.IndexReader;
import dev.ninefold.messaging.wire.Instruction;
import dev.ninefold.messaging.wire.JobSpec;
import dev.ninefold.messaging.wire.TicketId;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WorkUnit;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jboss.logging.Logger;

/** Writes instructions to the workers' inboxes. None is waited for: one that is lost is dealt again. */
final class TicketSender implements TicketBook.Courier {
    private static final Logger LOG = Logger.getLogger(TicketSender.class);

    private final Publisher publisher;
    private final DataTopic data;
    private final DiskShares disk;
    private final JobIndex index;
    private final Map<String, IndexReader> inputs = new HashMap<>();

    TicketSender(Publisher publisher, DataTopic data, DiskShares disk, JobIndex index) {
        this.index = index;
        this.publisher = publisher;
        this.data = data;
        this.disk = disk;
    }

    @Override
    public void deal(String worker, int inbox, JobSchedule job, WorkUnit unit) {
        JobSpec spec = job.spec();
        try {
            Instruction ticket = new Instruction.Ticket(
                    new TicketId(job.id(), unit),
                    spec.owner(),
                    spec.request(),
                    spec.partition(),
                    spec.ranges().isPresent() ? -1 : inputOffset(job, unit),
                    spec.ranges().map(plan -> plan.chunk(unit.chunk())),
                    job.deaths(unit),
                    // One piece is always allowed, so that of a key's jobs it is the largest that fails.
                    Math.max(0, disk.allowance(spec.owner())) + Wire.MAX_PAYLOAD);
            publisher.instruct(
                    inbox,
                    worker,
                    Wire.encode(ticket),
                    index.entry(job.id()).flatMap(Job::trace).stream().toList());
        } catch (IOException e) {
            job.fail(String.valueOf(e.getMessage()));
        } catch (UnavailableException e) {
            LOG.debug("A ticket is left for later", e);
        }
    }

    private long inputOffset(JobSchedule job, WorkUnit unit) throws IOException {
        return inputs.computeIfAbsent(
                        job.id(), id -> new IndexReader(data.of(id, job.spec().partition())))
                .chunk(job.spec().inputs(), unit.chunk())
                .offset();
    }

    @Override
    public void withdraw(String worker, int inbox, TicketId ticket) {
        publisher.send(Topic.TICKETS, inbox, worker, new Instruction.Withdrawal(ticket));
    }

    void forget(JobSchedule job) {
        inputs.remove(job.id());
    }
}
