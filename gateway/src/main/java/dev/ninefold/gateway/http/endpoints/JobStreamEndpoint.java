package dev.ninefold.gateway.http.endpoints;

import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.http.exchange.HttpExchange;
import dev.ninefold.gateway.http.exchange.ReplyFormat;
import dev.ninefold.gateway.http.exchange.ReplyStream;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobSnapshot;
import dev.ninefold.gateway.journal.JobState;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.results.JobView;
import dev.ninefold.gateway.results.ResultReader;
import dev.ninefold.gateway.submit.Backlog;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.run.ShortfallFilter;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobFact;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.json.Json;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The routes that stream while a job runs: its results and its events. */
@Singleton
public final class JobStreamEndpoint {
    private static final Option<Long> FROM =
            Option.number("from", 1, Long.MAX_VALUE, "The first record to send, from 1.");

    public static final List<Option<?>> RESULT_OPTIONS = Stream.<Option<?>>concat(
                    Stream.of(FROM), OutputOptions.ALL.stream())
            .toList();

    private static final String STATE_HEADER = "Ninefold-Job-State";
    private static final Duration EVENT_INTERVAL = Duration.ofMillis(250);

    private final JobFinder finder;
    private final ResultReader resultReader;
    private final Backlog backlog;

    /** After this long without output, a reply sends filler, so that proxies keep the connection open. */
    private final Duration heartbeat;

    JobStreamEndpoint(
            JobFinder finder,
            ResultReader resultReader,
            Backlog backlog,
            @ConfigProperty(name = "ninefold.heartbeat", defaultValue = "15s") Duration heartbeat) {
        this.finder = finder;
        this.resultReader = resultReader;
        this.backlog = backlog;
        this.heartbeat = heartbeat;
    }

    public void results(HttpExchange exchange) throws IOException, InterruptedException {
        Options query = exchange.query(RESULT_OPTIONS, "this route");
        Job job = find(exchange);
        ReplyFormat replyFormat =
                ReplyFormat.of(exchange, job.snapshot().spec().request().options(), query);
        long from = query.get(FROM).orElse(1L);
        if (from > 1 && replyFormat.rearranges()) {
            throw new HttpProblem(
                    HttpProblem.BAD_REQUEST,
                    "'from' cannot be combined with 'unique' or 'sort', which need every record");
        }
        stream(exchange, job, from, replyFormat, true);
    }

    /**
     * Sends results until the job ends. The reply is completed only if it holds all that the client asked for, and is
     * broken off otherwise. With {@code acceptPartial}, the results of a job that had already ended early are enough,
     * since a header states that. A packed reply is also completed for a job that fell short, since its last result
     * says so.
     */
    void stream(HttpExchange exchange, Job job, long from, ReplyFormat replyFormat, boolean acceptPartial)
            throws IOException, InterruptedException {
        JobSnapshot before = job.snapshot();
        exchange.response().putHeader(STATE_HEADER, before.state().toString());
        putSeedHeader(exchange, before.spec().request());
        ReplyStream reply = new ReplyStream(exchange, before.state() == JobState.RUNNING && exchange.acceptsGzip());
        Task task = before.spec().request().task();
        ResultWriter format = replyFormat.open(exchange, task.report(), reply);
        if (exchange.isHead()) {
            if (before.endedAs(JobFact.Ending.FAILED)) {
                throw ResultReader.earlyEnd(job);
            }
            reply.end();
            return;
        }
        ResultWriter writer =
                replyFormat.packed() || before.state() == JobState.DONE ? format : new ShortfallFilter(task, format);
        long written = resultReader.copy(
                job,
                from,
                writer,
                () -> {
                    writer.flush();
                    // A book sends nothing before its end, so a flush alone would not notice that the client has gone.
                    reply.requireClient();
                    if (reply.isSilentFor(heartbeat)) {
                        reply.sendFiller(replyFormat.filler(hasRecordToCome(job.snapshot(), from)));
                    }
                },
                exchange.leases().stream());
        JobSnapshot end = job.snapshot();
        if (end.state() == JobState.DONE
                || (acceptPartial && before.isPartial())
                || (replyFormat.packed() && end.endedAs(JobFact.Ending.FELL_SHORT))) {
            reply.endWith(writer);
            return;
        }
        if (!exchange.response().headWritten()) {
            exchange.response().putHeader(STATE_HEADER, end.state().toString());
        }
        if (written > 0) {
            writer.flush();
        }
        throw ResultReader.earlyEnd(job);
    }

    /** Whether a complete reply is sure to have another record. Each puzzle, and so each chunk, gives at least one. */
    private static boolean hasRecordToCome(JobSnapshot job, long from) {
        long chunksLeft = (long) job.spec().chunks() - job.progress().nextChunk();
        long made = job.progress().results().nodes().stream()
                .mapToLong(ChunkIndex.Node::records)
                .sum();
        return chunksLeft > 0 && from <= Math.max(job.spec().puzzles(), made + chunksLeft);
    }

    static void putSeedHeader(HttpExchange exchange, Request request) {
        request.options()
                .get(WorkOptions.SEED)
                .ifPresent(seed -> exchange.response().putHeader("Ninefold-Seed", seed.toString()));
    }

    public void events(HttpExchange exchange) throws IOException, InterruptedException {
        exchange.query(List.of(), "this route");
        Job job = find(exchange);
        exchange.response().putHeader(HttpHeaders.CONTENT_TYPE, "text/event-stream");
        ReplyStream reply = new ReplyStream(exchange);
        String last = "";
        while (!exchange.isHead()) {
            JobView view = JobView.of(job, backlog);
            String now = Json.encode(view);
            if (!now.equals(last) || reply.isSilentFor(heartbeat)) {
                reply.write(("data: " + now + "\n\n").getBytes(StandardCharsets.UTF_8));
                last = now;
            }
            reply.flush();
            if (view.state() != JobState.RUNNING) {
                break;
            }
            job.await(Integer.MAX_VALUE, EVENT_INTERVAL);
        }
        reply.end();
    }

    private Job find(HttpExchange exchange) {
        return finder.find(Objects.requireNonNull(exchange.context().pathParam("id")), exchange.owner());
    }
}
