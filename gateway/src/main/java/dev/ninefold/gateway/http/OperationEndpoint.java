package dev.ninefold.gateway.http;

import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.flow.Backlog;
import dev.ninefold.gateway.flow.Download;
import dev.ninefold.gateway.flow.JobSubmitter;
import dev.ninefold.gateway.flow.JobView;
import dev.ninefold.gateway.flow.Order;
import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.limits.Limits;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.option.ServerOptions;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.wire.Bytes;
import io.vertx.core.http.HttpHeaders;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code POST /v1/OPERATION}. */
@Singleton
final class OperationEndpoint {
    private static final int ACCEPTED = 202;

    /** An answer of no more bytes is covered by the limit on open requests. */
    private static final int SMALL_ANSWER = 1 << 16;

    private static final Pattern ASYNC = Pattern.compile("(?i)(^|,)\\s*respond-async\\s*($|[,;])");

    private final JobSubmitter submitter;
    private final JobStreams jobs;
    private final Backlog backlog;
    private final Limits limits;

    OperationEndpoint(JobSubmitter submitter, JobStreams jobs, Backlog backlog, Limits limits) {
        this.submitter = submitter;
        this.jobs = jobs;
        this.backlog = backlog;
        this.limits = limits;
    }

    static List<Option<?>> options(Operation operation) {
        return Stream.<Option<?>>concat(operation.options().stream(), Stream.of(ServerOptions.CALLBACK))
                .toList();
    }

    void post(Operation operation, Exchange exchange) throws IOException, InterruptedException {
        String owner = exchange.owner();
        Options query = exchange.query(options(operation), operation.toString());
        boolean async = ASYNC.matcher(exchange.header("Prefer")).find();
        // The Accept of an asynchronous request is about the job that comes back, not about its results.
        Presentation shown = async
                ? new Presentation(OutputOptions.output(query, Format.JSONL), false)
                : Presentation.of(exchange, query, query);
        Request sent = new Request(operation, query.without(ServerOptions.CALLBACK));
        Request request = sent.settled(shown.output().format());
        Task task = request.task();
        String key = exchange.header("Idempotency-Key");
        RequestBody body = new RequestBody(exchange, new Request(operation, query), limits, !key.isEmpty());
        String retryKey = key.isEmpty() ? "" : Digests.of(owner, key);
        Order order = new Order(
                request,
                task,
                body,
                owner,
                retryKey,
                query.get(ServerOptions.CALLBACK),
                Optional.empty(),
                async || !key.isEmpty(),
                exchange.held().stream());
        switch (submitter.submit(order)) {
            case JobSubmitter.Outcome.Answered(Bytes results) -> {
                exchange.held().stream().resize(results.size() > SMALL_ANSWER ? results.size() : 0);
                JobStreams.tellSeed(exchange, request);
                ReplyStream reply = new ReplyStream(exchange);
                ResultWriter writer = shown.open(exchange, task.report(), reply);
                Download.unpack(results.open(), 0, writer);
                reply.endWith(writer);
            }
            case JobSubmitter.Outcome.Accepted(Job job) -> {
                try {
                    reply(exchange, job, shown, async);
                } finally {
                    if (exchange.response().closed() && !exchange.response().headWritten()) {
                        submitter.abandon(order, job);
                    }
                }
            }
        }
    }

    private void reply(Exchange exchange, Job job, Presentation shown, boolean async)
            throws IOException, InterruptedException {
        new ReplyStream(exchange).requireClient();
        exchange.response().putHeader(HttpHeaders.LOCATION, "/v1/jobs/" + job.id());
        if (async) {
            exchange.response().putHeader("Preference-Applied", "respond-async");
            exchange.json(ACCEPTED, JobView.of(job, backlog));
        } else {
            jobs.stream(exchange, job, 1, shown, false);
        }
    }
}
