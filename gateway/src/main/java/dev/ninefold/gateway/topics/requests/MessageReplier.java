package dev.ninefold.gateway.topics.requests;

import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.topics.replies.PublicTopicProducer;
import dev.ninefold.gateway.topics.replies.ReplySequence;
import dev.ninefold.messaging.protocol.ReturnAddress;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Sends all the replies to a message at once, and closes it when Kafka has them. */
@Singleton
final class MessageReplier {
    private static final Executor LATER = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS);

    private final PublicTopicProducer producer;

    MessageReplier(PublicTopicProducer producer) {
        this.producer = producer;
    }

    /**
     * Returns false, with nothing sent, if a result is too large. {@code again} runs if Kafka fails to store a reply. A
     * message that is already closed gets no replies.
     */
    boolean answer(PendingMessage message, List<byte[]> results, Runnable again) {
        for (byte[] result : results) {
            if (!producer.fits(result)) {
                return false;
            }
        }
        message.address().ifPresent(address -> {
            ReplySequence replies = new ReplySequence(producer, address, Optional.empty());
            for (int i = 0; i < results.size(); i++) {
                replies.result(i + 1L, results.get(i), i == results.size() - 1);
            }
            closeWhenStored(message, replies, again);
        });
        return true;
    }

    void refuse(PendingMessage message, HttpProblem problem) {
        message.address().ifPresent(address -> {
            ReplySequence replies = new ReplySequence(producer, withinLimit(address), Optional.empty());
            replies.problem(problem);
            closeWhenStored(message, replies, () -> refuse(message, problem));
        });
    }

    /** An address that is over the limit loses its headers, and its key if need be, so that Kafka takes the reply. */
    private static ReturnAddress withinLimit(ReturnAddress address) {
        if (address.size() <= PendingMessage.MAX_ADDRESS) {
            return address;
        }
        return new ReturnAddress(
                address.request(),
                address.partition(),
                address.key().filter(key -> key.length() <= PendingMessage.MAX_ADDRESS),
                List.of());
    }

    private static void closeWhenStored(PendingMessage message, ReplySequence replies, Runnable again) {
        var _ = replies.stored().whenComplete((_, failure) -> {
            if (failure == null) {
                message.close();
            } else if (!message.isClosed()) {
                LATER.execute(again);
            }
        });
    }
}
