package dev.ninefold.gateway.topics.replies;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.problem.ProblemDocument;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.protocol.ReturnAddress;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.jspecify.annotations.Nullable;

/** Sends the replies to one request, under its key and with its headers and Ninefold's. One thread at a time may use it. */
public final class ReplySequence {
    /** Ninefold's own headers start so. A request's that do are left out, as when a reply is sent on as a request. */
    public static final String OWN_HEADERS = "ninefold-";

    private static final Header LAST = header("last", "true");

    /** Stands in for a result that no record can hold. */
    record ResultLink(@JsonUnwrapped ProblemDocument problem, String location) {}

    private final PublicTopicProducer producer;
    private final int partition;
    private final byte @Nullable [] key;
    private final Optional<String> job;
    private final List<Header> common = new ArrayList<>();
    private final Deque<CompletableFuture<Void>> unconfirmed = new ArrayDeque<>(1);

    /** {@code job} is the id of the job that the request became, if it did. */
    public ReplySequence(PublicTopicProducer producer, ReturnAddress address, Optional<String> job) {
        this.producer = producer;
        this.job = job;
        partition = address.partition();
        key = bytes(address.key());
        address.headers().forEach(header -> common.add(new RecordHeader(header.name(), bytes(header.value()))));
        common.add(header("request", address.request()));
        job.ifPresent(id -> common.add(header("job", id)));
    }

    private static byte @Nullable [] bytes(Optional<String> text) {
        return text.isPresent() ? text.get().getBytes(StandardCharsets.ISO_8859_1) : null;
    }

    private static Header header(String name, Object value) {
        return new RecordHeader(OWN_HEADERS + name, value.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** The answer to a request that would otherwise get none, and so be awaited for ever. */
    public static HttpProblem noResults() {
        return new HttpProblem(HttpProblem.UNPROCESSABLE, "the request has no results");
    }

    /** Sends the result with that number, from 1. For a job's that is too large, it says where to fetch it. */
    public void result(long number, byte[] value, boolean last) {
        List<Header> headers = headers(number, last);
        if (job.isEmpty() || producer.fits(value)) {
            send(value, headers);
            return;
        }
        String location = "/v1/jobs/" + job.get() + "/results?from=" + number;
        HttpProblem problem = new HttpProblem(
                HttpProblem.TOO_LARGE,
                "this result has " + value.length + " bytes, too many for a record; it is the first at " + location);
        headers.add(header("problem", problem.status()));
        send(producer.toJson(new ResultLink(ProblemDocument.of(problem), location)), headers);
    }

    /** Ends the replies with a problem of the whole request. Its number is 0, so that it never passes for a repeated result. */
    public void problem(HttpProblem problem) {
        List<Header> headers = headers(0, true);
        headers.add(header("problem", problem.status()));
        send(producer.toJson(ProblemDocument.of(problem.shortened())), headers);
    }

    private List<Header> headers(long number, boolean last) {
        List<Header> headers = new ArrayList<>(common);
        headers.add(header("record", number));
        if (last) {
            headers.add(LAST);
        }
        return headers;
    }

    private void send(byte[] value, List<Header> headers) {
        while (!unconfirmed.isEmpty() && unconfirmed.getFirst().state() == Future.State.SUCCESS) {
            var _ = unconfirmed.removeFirst();
        }
        // All that follows a reply that has failed will be sent again anyway.
        if (unconfirmed.isEmpty() || !unconfirmed.getFirst().isCompletedExceptionally()) {
            unconfirmed.add(producer.reply(partition, key, value, headers));
            if (!producer.isSureToFit(value)) {
                // Were it refused, those after it would pass it.
                unconfirmed.getLast().exceptionally(_ -> null).join();
            }
        }
    }

    /** Completes once Kafka has all that has been sent. */
    public CompletableFuture<Void> stored() {
        return CompletableFuture.allOf(unconfirmed.toArray(CompletableFuture<?>[]::new));
    }

    /** Waits for that, or throws an {@link KafkaUnavailableException}. */
    public void confirm() {
        PublicTopicProducer.await(stored());
    }
}
