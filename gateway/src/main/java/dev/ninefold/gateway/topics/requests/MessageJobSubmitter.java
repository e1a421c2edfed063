package dev.ninefold.gateway.topics.requests;

import dev.ninefold.gateway.limits.ApiKeys;
import dev.ninefold.gateway.limits.SharedPool;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.submit.Backlog;
import dev.ninefold.gateway.submit.JobSubmitter;
import dev.ninefold.gateway.submit.Submission;
import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.process.JobLogContext;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.messaging.protocol.ReturnAddress;
import io.opentelemetry.context.Scope;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Turns messages of the requests topic into jobs. The journal then holds the return address, so the message can be
 * closed at once.
 */
@Singleton
final class MessageJobSubmitter {
    private static final int THREADS_PER_SERVICE = 2;
    private static final Duration PAUSE = Duration.ofMillis(250);

    private final JobSubmitter submitter;
    private final Backlog backlog;
    private final MessageReplier replier;
    private final String owner;
    private final Map<Service, ThreadPoolExecutor> queues = new EnumMap<>(Service.class);

    /** An unlimited pool: the small number of threads already bounds the memory. */
    private final SharedPool memory = new SharedPool(Long.MAX_VALUE, Duration.ZERO, "");

    MessageJobSubmitter(JobSubmitter submitter, Backlog backlog, MessageReplier replier, ApiKeys keys) {
        this.submitter = submitter;
        this.backlog = backlog;
        this.replier = replier;
        owner = keys.accepted().isEmpty() ? "" : JobSpec.TOPIC_OWNER;
        for (Service service : Service.values()) {
            queues.put(
                    service,
                    new ThreadPoolExecutor(
                            THREADS_PER_SERVICE,
                            THREADS_PER_SERVICE,
                            0,
                            TimeUnit.SECONDS,
                            new LinkedBlockingQueue<>(),
                            Thread.ofPlatform().daemon().name("message-job-", 1).factory()));
        }
    }

    private ThreadPoolExecutor queue(Service service) {
        return Objects.requireNonNull(queues.get(service));
    }

    long waiting(Service service) {
        return queue(service).getQueue().size();
    }

    /** Returns at once. Where an HTTP client would be told to retry later, the message waits in a queue. */
    void submit(PendingMessage message, TopicRequest request) {
        queue(request.service()).execute(() -> {
            for (Optional<ReturnAddress> address = message.address();
                    address.isPresent();
                    address = message.address()) {
                if (backlog.hasRoomToSpare(owner, request.service()) && trySubmit(message, request, address.get())) {
                    return;
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        });
    }

    /** Returns false if it must be tried again. */
    private boolean trySubmit(PendingMessage message, TopicRequest request, ReturnAddress address) {
        try (SharedPool.Lease lease = memory.lease("");
                Scope _ = message.span().makeCurrent()) {
            // Under this retry key, a message that is read twice makes one job.
            String retryKey = "message " + address.request();
            submitter.submit(new Submission(
                    request.request(),
                    request.task(),
                    request,
                    owner,
                    retryKey,
                    request.callback(),
                    Optional.of(address),
                    true,
                    lease));
            message.close();
        } catch (KafkaUnavailableException e) {
            return false;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            replier.refuse(message, HttpProblem.of(e));
        } finally {
            JobLogContext.leave();
        }
        return true;
    }
}
