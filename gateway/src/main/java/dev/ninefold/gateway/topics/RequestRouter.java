package dev.ninefold.gateway.topics;

import dev.ninefold.gateway.dispatch.WorkerRoster;
import dev.ninefold.gateway.flow.JobSizes;
import dev.ninefold.gateway.flow.QuickRequests;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.gateway.limits.Limits;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.wire.ReturnAddress;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Decides what becomes of each message: a problem, a part of a batch, or a job. It runs on the reader's thread and waits for no worker. */
@Singleton
final class RequestRouter {
    /** A message with more bytes is made a job before its puzzles are read. */
    private static final int SMALL_BYTES = 1 << 17;

    /** The heap that a message takes beside its bytes, and that a puzzle takes once it has been read. */
    private static final int MESSAGE_BYTES = 600;

    private static final int PUZZLE_BYTES = 300;

    private final Map<Service, BatchSender> batches = new EnumMap<>(Service.class);
    private final MessageReplier replier;
    private final MessageJobs jobs;
    private final Limits limits;

    RequestRouter(
            QuickRequests quick,
            WorkerRoster roster,
            DiskShares disk,
            MessageReplier replier,
            MessageJobs jobs,
            Limits limits) {
        this.replier = replier;
        this.jobs = jobs;
        this.limits = limits;
        for (Service service : Service.values()) {
            batches.put(
                    service,
                    new BatchSender(service, new BatchSender.Parts(quick, roster, disk, replier, jobs)).start());
        }
    }

    void route(OpenMessage message) {
        ReturnAddress address = message.address().orElseThrow();
        long bytes = MESSAGE_BYTES + 2L * message.size() + address.size();
        message.weigh(bytes);
        try {
            if (address.size() > OpenMessage.MAX_ADDRESS) {
                throw new Problem(
                        Problem.TOO_LARGE,
                        "a request's key and headers may have " + OpenMessage.MAX_ADDRESS + " bytes");
            }
            if (message.size() > OpenMessage.MAX_VALUE) {
                throw new Problem(
                        Problem.TOO_LARGE,
                        "a request may have " + OpenMessage.MAX_VALUE + " bytes; split it, or send it over HTTP");
            }
            TopicRequest request = TopicRequest.of(address.request(), RequestJson.parse(message.value()));
            Optional<SmallRequest> small =
                    message.size() > SMALL_BYTES || request.callback().isPresent()
                            ? Optional.empty()
                            : SmallRequest.of(message, request);
            if (small.isEmpty()) {
                jobs.submit(message, request);
                return;
            }
            long puzzles = small.get().chunk().size();
            if (puzzles == 0) {
                throw Replies.noResults();
            }
            JobSizes.requireWithin(limits, request.task(), puzzles, 1);
            message.weigh(bytes + PUZZLE_BYTES * puzzles);
            batches(request.service()).add(small.get());
        } catch (IOException | RuntimeException | StackOverflowError e) {
            replier.refuse(message, Problem.of(e));
        }
    }

    private BatchSender batches(Service service) {
        return Objects.requireNonNull(batches.get(service));
    }

    /** The chunks that the open messages for a service come to, beside those that workers have. */
    long chunksWaiting(Service service) {
        return batches(service).chunksWaiting() + jobs.waiting(service);
    }
}
