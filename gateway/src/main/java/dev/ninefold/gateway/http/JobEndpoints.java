package dev.ninefold.gateway.http;

import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.flow.Backlog;
import dev.ninefold.gateway.flow.Download;
import dev.ninefold.gateway.flow.JobView;
import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.JobIndex;
import dev.ninefold.gateway.index.JobState;
import dev.ninefold.gateway.index.JobStatus;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.gateway.upgrade.Release1Import;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.run.ShortfallFilter;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.wire.JobFact;
import dev.ninefold.messaging.wire.JobSpec;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jboss.logging.MDC;

/** The routes under {@code /v1/jobs}. */
@Singleton
final class JobEndpoints {
    static final Option<Long> FROM = Option.number("from", 1, Long.MAX_VALUE, "The first record to send, from 1.");
    static final Option<Long> PAGE = Option.number("limit", 1, 1000, "Jobs on a page (default 100).");
    static final Option<String> AFTER = new Option<>("after", "ID", "The 'next' of the page before.", text -> text);

    static final Option<Boolean> ERASE = Option.flag("erase", "Also remove the job and its data.");
    static final List<Option<?>> DELETE_OPTIONS = List.of(ERASE);
    static final List<Option<?>> LIST_OPTIONS = List.of(PAGE, AFTER);
    static final List<Option<?>> RESULT_OPTIONS = Stream.<Option<?>>concat(Stream.of(FROM), OutputOptions.ALL.stream())
            .toList();

    private static final Logger LOG = Logger.getLogger(JobEndpoints.class);
    private static final int OK = 200;
    private static final String STATE_HEADER = "Ninefold-Job-State";
    private static final Duration BETWEEN_EVENTS = Duration.ofMillis(250);

    /** An event is repeated after this many unchanged looks, so that proxies keep the stream open. */
    private static final int LOOKS_BEFORE_REPEAT = 40;

    private final Journal journal;
    private final Download download;
    private final Backlog backlog;
    private final Release1Import oldJobs;

    JobEndpoints(Journal journal, Download download, Backlog backlog, Release1Import oldJobs) {
        this.journal = journal;
        this.download = download;
        this.backlog = backlog;
        this.oldJobs = oldJobs;
    }

    void list(Exchange exchange, String owner) {
        Options query = exchange.query();
        query.validate(LIST_OPTIONS, "the list of jobs");
        int size = query.get(PAGE).orElse(100L).intValue();
        oldJobs.requireDone();
        List<Job> jobs = journal.current()
                .newestFirst(owner, query.get(AFTER).orElse(null), Instant.now())
                .limit(size + 1L)
                .toList();
        JsonObject waiting = new JsonObject();
        for (Service service : Service.values()) {
            waiting.put(service.toString(), backlog.puzzles(service));
        }
        JsonObject page = new JsonObject()
                .put("jobs", jobs.stream().limit(size).map(this::describe).toList())
                .put("next", jobs.size() > size ? jobs.get(size - 1).id() : null)
                .put("backlog", waiting);
        exchange.json(OK, page);
    }

    void show(Exchange exchange, String owner) {
        exchange.json(OK, describe(find(exchange, owner, List.of())));
    }

    void delete(Exchange exchange, String owner) {
        Job job = find(exchange, owner, DELETE_OPTIONS);
        journal.cancel(job);
        LOG.infof("Asked to cancel; the job is %s", job.status().state());
        if (exchange.query().isOn(ERASE)) {
            journal.erase(job.id(), job.status().spec().owner());
            LOG.info("Erased");
        }
        exchange.json(OK, describe(job));
    }

    void results(Exchange exchange, String owner) throws IOException, InterruptedException {
        Job job = find(exchange, owner, RESULT_OPTIONS);
        Options query = exchange.query();
        Presentation shown =
                Presentation.of(exchange, job.status().spec().request().options(), query);
        stream(exchange, job, query.get(FROM).orElse(1L), shown, true);
    }

    /**
     * Sends results until the job ends. The reply is completed only if it is all that the client asked for: every
     * result, or, with {@code partWillDo}, those of a partial job whose end the header already tells. A packed reply
     * tells by its own marker that the job fell short.
     */
    void stream(Exchange exchange, Job job, long from, Presentation shown, boolean partWillDo)
            throws IOException, InterruptedException {
        JobStatus before = job.status();
        exchange.response().putHeader(STATE_HEADER, before.state().toString());
        tellSeed(exchange, job.status().spec().request());
        ReplyStream reply = new ReplyStream(exchange);
        Task task = job.status().spec().request().task();
        ResultWriter format = shown.open(exchange, task.report(), reply);
        ResultWriter writer =
                shown.packed() || before.state() == JobState.DONE ? format : new ShortfallFilter(task, format);
        long written = download.copy(
                job,
                from,
                writer,
                () -> {
                    writer.flush();
                    // A book sends nothing before its end, so a flush alone would not find that out.
                    reply.requireClient();
                },
                exchange.held().stream());
        JobStatus end = job.status();
        if (end.state() == JobState.DONE
                || (partWillDo && before.isPartial())
                || (shown.packed() && end.endedAs(JobFact.Ending.FELL_SHORT))) {
            reply.endWith(writer);
            return;
        }
        if (!exchange.response().headWritten()) {
            exchange.response().putHeader(STATE_HEADER, end.state().toString());
        }
        if (written > 0) {
            writer.flush();
        }
        String what = end.error().map(error -> " failed: " + error).orElse(" was cancelled");
        throw new Problem(Problem.CONFLICT, "job " + job.id() + what);
    }

    void tellSeed(Exchange exchange, Request request) {
        request.options()
                .get(WorkOptions.SEED)
                .ifPresent(seed -> exchange.response().putHeader("Ninefold-Seed", seed.toString()));
    }

    void events(Exchange exchange, String owner) throws IOException, InterruptedException {
        Job job = find(exchange, owner, List.of());
        exchange.response().putHeader(HttpHeaders.CONTENT_TYPE, "text/event-stream");
        ReplyStream reply = new ReplyStream(exchange);
        String last = "";
        for (int unchanged = 0; ; unchanged++) {
            boolean ended = job.status().state() != JobState.RUNNING;
            String now = describe(job).encode();
            if (!now.equals(last) || unchanged >= LOOKS_BEFORE_REPEAT) {
                reply.write(("data: " + now + "\n\n").getBytes(StandardCharsets.UTF_8));
                last = now;
                unchanged = 0;
            }
            reply.flush();
            if (ended) {
                reply.end();
                return;
            }
            job.await(Integer.MAX_VALUE, BETWEEN_EVENTS);
        }
    }

    /** Another key's job is answered exactly as one that does not exist. */
    private Job find(Exchange exchange, String owner, List<Option<?>> options) {
        exchange.query().validate(options, "this route");
        String id = Objects.requireNonNull(exchange.context().pathParam("id"));
        oldJobs.requireDone();
        Job job = journal.find(id)
                .filter(found -> JobSpec.isOpenTo(found.status().spec().owner(), owner))
                .orElseThrow(() -> missing(id, owner));
        MDC.put("job", " job=" + id);
        return job;
    }

    private Problem missing(String id, String owner) {
        JobIndex index = journal.index();
        Instant now = Instant.now();
        if (index.wasErased(id, owner)) {
            return new Problem(Problem.GONE, "job " + id + " has been erased");
        }
        return index.hasExpired(id, owner, now) || index.isPastRetention(id, now)
                ? new Problem(Problem.GONE, "job " + id + " has expired")
                : new Problem(Problem.NOT_FOUND, "there is no job " + id);
    }

    JsonObject describe(Job job) {
        return JsonObject.mapFrom(JobView.of(job, backlog));
    }
}
