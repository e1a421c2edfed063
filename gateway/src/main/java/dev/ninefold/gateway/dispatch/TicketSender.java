package dev.ninefold.gateway.dispatch;

import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobIndex;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.gateway.scheduling.JobSchedule;
import dev.ninefold.gateway.scheduling.TicketTracker;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.Instruction;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.messaging.protocol.TicketId;
import dev.ninefold.messaging.protocol.WorkUnit;
import dev.ninefold.messaging.store.ChunkIndexReader;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.wire.Wire;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jboss.logging.Logger;

/** Writes instructions to the workers' inboxes. None is waited for: one that is lost is assigned again. */
final class TicketSender implements TicketTracker.Sender {
    private static final Logger LOG = Logger.getLogger(TicketSender.class);

    private final Publisher publisher;
    private final DataTopic data;
    private final DiskQuota disk;
    private final JobIndex index;
    private final Map<String, ChunkIndexReader> inputs = new HashMap<>();

    TicketSender(Publisher publisher, DataTopic data, DiskQuota disk, JobIndex index) {
        this.index = index;
        this.publisher = publisher;
        this.data = data;
        this.disk = disk;
    }

    @Override
    public void assign(String worker, int inbox, JobSchedule job, WorkUnit unit) {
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
                    // One piece is always allowed, so that the job that fails for lack of space is the owner's largest.
                    Math.max(0, disk.allowance(spec.owner())) + Wire.MAX_PAYLOAD);
            publisher.sendInstruction(
                    inbox,
                    worker,
                    Wire.encode(ticket),
                    index.entry(job.id()).flatMap(Job::trace).stream().toList());
        } catch (IOException e) {
            job.fail(String.valueOf(e.getMessage()));
        } catch (KafkaUnavailableException e) {
            LOG.debug("A ticket is left for later", e);
        }
    }

    private long inputOffset(JobSchedule job, WorkUnit unit) throws IOException {
        return inputs.computeIfAbsent(
                        job.id(),
                        id -> new ChunkIndexReader(data.of(id, job.spec().partition())))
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
