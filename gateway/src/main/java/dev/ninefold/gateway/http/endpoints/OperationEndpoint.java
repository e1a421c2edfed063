package dev.ninefold.gateway.http.endpoints;

import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.http.exchange.Digests;
import dev.ninefold.gateway.http.exchange.HttpExchange;
import dev.ninefold.gateway.http.exchange.ReplyFormat;
import dev.ninefold.gateway.http.exchange.ReplyStream;
import dev.ninefold.gateway.http.exchange.RequestBody;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.limits.LimitSettings;
import dev.ninefold.gateway.results.JobView;
import dev.ninefold.gateway.results.ResultReader;
import dev.ninefold.gateway.submit.Backlog;
import dev.ninefold.gateway.submit.JobSubmitter;
import dev.ninefold.gateway.submit.Submission;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.ServerOptions;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.protocol.Payload;
import io.vertx.core.http.HttpHeaders;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code POST /v1/OPERATION}. */
@Singleton
public final class OperationEndpoint {
    private static final int ACCEPTED = 202;

    /** An answer up to this size takes no memory lease: the limit on open requests bounds them well enough. */
    private static final int SMALL_ANSWER = 1 << 16;

    private static final Pattern ASYNC = Pattern.compile("(?i)(^|,)\\s*respond-async\\s*($|[,;])");

    private final JobSubmitter submitter;
    private final JobStreamEndpoint jobs;
    private final Backlog backlog;
    private final LimitSettings limits;

    OperationEndpoint(JobSubmitter submitter, JobStreamEndpoint jobs, Backlog backlog, LimitSettings limits) {
        this.submitter = submitter;
        this.jobs = jobs;
        this.backlog = backlog;
        this.limits = limits;
    }

    public static List<Option<?>> options(Operation operation) {
        return Stream.<Option<?>>concat(operation.options().stream(), Stream.of(ServerOptions.CALLBACK))
                .toList();
    }

    public void post(Operation operation, HttpExchange exchange) throws IOException, InterruptedException {
        String owner = exchange.owner();
        Options query = exchange.query(options(operation), operation.toString());
        boolean async = ASYNC.matcher(exchange.header("Prefer")).find();
        // The Accept of an asynchronous request is about the job that comes back, not about its results.
        ReplyFormat replyFormat = async ? ReplyFormat.of(query) : ReplyFormat.of(exchange, query, query);
        Request sent = new Request(operation, query.without(ServerOptions.CALLBACK));
        Request request = sent.settled(replyFormat.output().format());
        Task task = request.task();
        String key = exchange.header("Idempotency-Key");
        RequestBody body = new RequestBody(exchange, new Request(operation, query), limits, !key.isEmpty());
        String retryKey = key.isEmpty() ? "" : Digests.of(owner, key);
        Submission submission = new Submission(
                request,
                task,
                body,
                owner,
                retryKey,
                query.get(ServerOptions.CALLBACK),
                Optional.empty(),
                async || !key.isEmpty(),
                exchange.leases().stream());
        switch (submitter.submit(submission)) {
            case JobSubmitter.Outcome.Answered(Payload results) -> {
                exchange.leases().stream().resize(results.size() > SMALL_ANSWER ? results.size() : 0);
                JobStreamEndpoint.putSeedHeader(exchange, request);
                ReplyStream reply = new ReplyStream(exchange);
                ResultWriter writer = replyFormat.open(exchange, task.report(), reply);
                ResultReader.unpack(results.open(), 0, writer);
                reply.endWith(writer);
            }
            case JobSubmitter.Outcome.Accepted(Job job) -> {
                try {
                    reply(exchange, job, replyFormat, async);
                } finally {
                    if (exchange.response().closed() && !exchange.response().headWritten()) {
                        submitter.abandon(submission, job);
                    }
                }
            }
        }
    }

    private void reply(HttpExchange exchange, Job job, ReplyFormat replyFormat, boolean async)
            throws IOException, InterruptedException {
        new ReplyStream(exchange).requireClient();
        exchange.response().putHeader(HttpHeaders.LOCATION, "/v1/jobs/" + job.id());
        if (async) {
            exchange.response().putHeader("Preference-Applied", "respond-async");
            exchange.json(ACCEPTED, JobView.of(job, backlog));
        } else {
            jobs.stream(exchange, job, 1, replyFormat, false);
        }
    }
}
