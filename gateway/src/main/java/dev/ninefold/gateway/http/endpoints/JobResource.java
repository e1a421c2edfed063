package dev.ninefold.gateway.http.endpoints;

import dev.ninefold.gateway.http.exchange.HttpExchange;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.results.JobView;
import dev.ninefold.gateway.submit.Backlog;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Lists, shows and cancels jobs. */
@Path("/v1/jobs")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "jobs")
public final class JobResource {
    /** One page of the caller's jobs. */
    public record JobPage(
            List<JobView> jobs,

            @Schema(nullable = true, description = "The `after` of the next page.") @Nullable
            String next,

            @Schema(description = "Puzzles waiting for each service.")
            Map<Service, Long> backlog) {}

    private static final Option<Long> PAGE = Option.number("limit", 1, 1000, "Jobs on a page (default 100).");
    private static final Option<String> AFTER =
            new Option<>("after", "ID", "The 'next' of the page before.", text -> text);
    private static final Option<Boolean> ERASE = Option.flag("erase", "Also remove the job and its data.");

    public static final List<Option<?>> LIST_OPTIONS = List.of(PAGE, AFTER);
    public static final List<Option<?>> DELETE_OPTIONS = List.of(ERASE);

    private static final Logger LOG = Logger.getLogger(JobResource.class);

    private final JobFinder finder;
    private final Journal journal;
    private final Backlog backlog;

    JobResource(JobFinder finder, Journal journal, Backlog backlog) {
        this.finder = finder;
        this.journal = journal;
        this.backlog = backlog;
    }

    @GET
    @Operation(operationId = "listJobs", summary = "List your jobs, newest first.")
    public JobPage list(@Context RoutingContext context) {
        HttpExchange exchange = new HttpExchange(context);
        Options query = exchange.query(LIST_OPTIONS, "the list of jobs");
        int size = query.get(PAGE).orElse(100L).intValue();
        List<Job> jobs = finder.newestFirst(exchange.owner(), query.get(AFTER).orElse(null), size + 1L);
        Map<Service, Long> waiting = new EnumMap<>(Service.class);
        for (Service service : Service.values()) {
            waiting.put(service, backlog.puzzles(service));
        }
        return new JobPage(
                jobs.stream().limit(size).map(job -> JobView.of(job, backlog)).toList(),
                jobs.size() > size ? jobs.get(size - 1).id() : null,
                waiting);
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "showJob", summary = "Show a job.")
    public JobView show(@PathParam("id") String id, @Context RoutingContext context) {
        HttpExchange exchange = new HttpExchange(context);
        exchange.query(List.of(), "this route");
        return JobView.of(finder.find(id, exchange.owner()), backlog);
    }

    @DELETE
    @Path("{id}")
    @Operation(
            operationId = "cancelJob",
            summary = "Cancel a job. Finished results stay readable, unless it is also erased.")
    public JobView delete(@PathParam("id") String id, @Context RoutingContext context) {
        HttpExchange exchange = new HttpExchange(context);
        Options query = exchange.query(DELETE_OPTIONS, "this route");
        Job job = finder.findToChange(id, exchange.owner());
        journal.cancel(job);
        LOG.infof("Asked to cancel; the job is %s", job.snapshot().state());
        if (query.isOn(ERASE)) {
            journal.erase(job.id(), job.snapshot().spec().owner());
            LOG.info("Erased");
        }
        return JobView.of(job, backlog);
    }
}
