package dev.ninefold.gateway.topics.requests;

import dev.ninefold.gateway.dispatch.WorkerRegistry;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.gateway.limits.JobSizeCheck;
import dev.ninefold.gateway.limits.LimitSettings;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.submit.SmallRequestSender;
import dev.ninefold.gateway.topics.replies.ReplySequence;
import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.protocol.ReturnAddress;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Decides what becomes of each message: a problem, a part of a batch, or a job. It runs on the reader's thread and
 * waits for no worker.
 */
@Singleton
final class RequestRouter {
    /** A message with more bytes is made a job before its puzzles are read. */
    private static final int SMALL_BYTES = 1 << 17;

    /** The heap that a message takes beside its bytes. */
    private static final int MESSAGE_BYTES = 600;

    private final Map<Service, BatchSender> batches = new EnumMap<>(Service.class);
    private final MessageReplier replier;
    private final MessageJobSubmitter jobs;
    private final LimitSettings limits;

    RequestRouter(
            SmallRequestSender smallRequests,
            WorkerRegistry workerRegistry,
            DiskQuota disk,
            MessageReplier replier,
            MessageJobSubmitter jobs,
            LimitSettings limits) {
        this.replier = replier;
        this.jobs = jobs;
        this.limits = limits;
        for (Service service : Service.values()) {
            batches.put(
                    service,
                    new BatchSender(
                                    service,
                                    new BatchSender.Dependencies(smallRequests, workerRegistry, disk, replier, jobs))
                            .start());
        }
    }

    void route(PendingMessage message) {
        ReturnAddress address = message.address().orElseThrow();
        long bytes = MESSAGE_BYTES + 2L * message.size() + address.size();
        message.setHeapBytes(bytes);
        try {
            if (address.size() > PendingMessage.MAX_ADDRESS) {
                throw new HttpProblem(
                        HttpProblem.TOO_LARGE,
                        "a request's key and headers may have " + PendingMessage.MAX_ADDRESS + " bytes");
            }
            if (message.size() > PendingMessage.MAX_VALUE) {
                throw new HttpProblem(
                        HttpProblem.TOO_LARGE,
                        "a request may have " + PendingMessage.MAX_VALUE + " bytes; split it, or send it over HTTP");
            }
            TopicRequest request = TopicRequest.of(address.request(), RequestJson.parse(message.value()));
            Optional<SingleChunkRequest> small =
                    message.size() > SMALL_BYTES || request.callback().isPresent()
                            ? Optional.empty()
                            : SingleChunkRequest.of(message, request);
            if (small.isEmpty()) {
                jobs.submit(message, request);
                return;
            }
            long puzzles = small.get().chunk().size();
            if (puzzles == 0) {
                throw ReplySequence.noResults();
            }
            JobSizeCheck.requireWithin(limits, request.task(), puzzles, 1);
            message.setHeapBytes(bytes + small.get().heapBytes());
            batches(request.service()).add(small.get());
        } catch (IOException | RuntimeException | StackOverflowError e) {
            replier.refuse(message, HttpProblem.of(e));
        }
    }

    private BatchSender batches(Service service) {
        return Objects.requireNonNull(batches.get(service));
    }

    /** How many chunks the open messages for a service amount to, not counting those that workers already have. */
    long chunksWaiting(Service service) {
        return batches(service).chunksWaiting() + jobs.waiting(service);
    }
}
