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

/**
 * Sends the replies to one request, under its key and with its headers and Ninefold's. One thread at a time may use it.
 */
public final class ReplySequence {
    /**
     * The prefix of Ninefold's own headers. Such headers on a request are not copied, in case a reply was forwarded as
     * a request.
     */
    public static final String OWN_HEADERS = "ninefold-";

    private static final Header LAST = header("last", "true");

    /** Replaces a result that is too large for a record, and says where to fetch it over HTTP. */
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

    /** Sends the result with that number, from 1. If a job's result is too large, it sends a link instead. */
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

    /**
     * Ends the replies with a problem of the whole request. Its number is 0, so that it never passes for a repeated
     * result.
     */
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
        // Once a reply has failed, the later ones are skipped, since all of them will be sent again.
        if (unconfirmed.isEmpty() || !unconfirmed.getFirst().isCompletedExceptionally()) {
            unconfirmed.add(producer.reply(partition, key, value, headers));
            if (!producer.isSureToFit(value)) {
                // Wait for it: if Kafka refused it as too large, later replies would overtake it.
                unconfirmed.getLast().exceptionally(_ -> null).join();
            }
        }
    }

    /** Completes once Kafka has all that has been sent. */
    public CompletableFuture<Void> stored() {
        return CompletableFuture.allOf(unconfirmed.toArray(CompletableFuture<?>[]::new));
    }

    /** Waits until Kafka has all that has been sent, or throws a {@link KafkaUnavailableException}. */
    public void confirm() {
        PublicTopicProducer.await(stored());
    }
}
