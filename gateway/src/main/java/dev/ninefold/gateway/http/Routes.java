package dev.ninefold.gateway.http;

import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.gateway.limits.RequestShares;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.option.Option;
import io.opentelemetry.context.Context;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jboss.logging.MDC;

/** Maps paths to endpoints, runs each on a thread, and turns whatever it throws into a reply. */
@Singleton
final class Routes {
    private interface Endpoint {
        void handle(Exchange exchange, String owner) throws IOException, InterruptedException;
    }

    private final Access access;
    private final RequestShares shares;

    /** Not virtual threads: those take no turns while they parse, so two uploads would shut out a small request. */
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("request-", 1).factory());

    Routes(Access access, RequestShares shares) {
        this.access = access;
        this.shares = shares;
    }

    void install(@Observes StartupEvent event, Router router, OperationEndpoint operations, JobEndpoints jobs) {
        for (Operation operation : Operation.values()) {
            Endpoint post = (exchange, owner) -> operations.post(operation, exchange, owner);
            router.route("/v1/" + operation).handler(methods(Map.of(HttpMethod.POST, post)));
        }
        router.route("/v1/catalog")
                .handler(methods(Map.of(HttpMethod.GET, (exchange, _) -> ReferenceEndpoints.catalog(exchange))));
        router.route("/v1/layout")
                .handler(methods(Map.of(HttpMethod.GET, (exchange, _) -> ReferenceEndpoints.layout(exchange))));
        router.route("/v1/jobs").handler(methods(Map.of(HttpMethod.GET, jobs::list)));
        router.route("/v1/jobs/:id")
                .handler(methods(Map.of(HttpMethod.GET, jobs::show, HttpMethod.DELETE, jobs::delete)));
        router.route("/v1/jobs/:id/results").handler(methods(Map.of(HttpMethod.GET, jobs::results)));
        router.route("/v1/jobs/:id/events").handler(methods(Map.of(HttpMethod.GET, jobs::events)));
        router.route()
                .last()
                .handler(context -> new Exchange(context)
                        .refuse(new Problem(Problem.NOT_FOUND, "there is no such route; /q/openapi lists them")));
        router.route("/v1/*").failureHandler(context -> {
            boolean clients = context.statusCode() >= Problem.BAD_REQUEST && context.statusCode() < Problem.FAULT;
            new Exchange(context)
                    .refuse(new Problem(
                            clients ? context.statusCode() : Problem.BAD_REQUEST, "the request is malformed"));
        });
    }

    private Handler<RoutingContext> methods(Map<HttpMethod, Endpoint> endpoints) {
        String allowed = Option.names(
                endpoints.keySet().stream().map(HttpMethod::name).sorted().toArray());
        return context -> {
            Exchange exchange = new Exchange(context);
            exchange.response()
                    .putHeader("X-Content-Type-Options", "nosniff")
                    .putHeader(HttpHeaders.CACHE_CONTROL, "no-store");
            Endpoint endpoint = endpoints.get(context.request().method());
            if (endpoint == null) {
                exchange.response().putHeader(HttpHeaders.ALLOW, allowed);
                exchange.refuse(new Problem(Problem.METHOD_NOT_ALLOWED, "this route takes " + allowed));
                return;
            }
            try {
                String owner = access.owner(exchange);
                exchange.hold(shares.admit(owner));
                context.request().pause();
                threads.execute(Context.current().wrap(() -> run(endpoint, exchange, owner)));
            } catch (Problem problem) {
                exchange.refuse(problem);
            }
        };
    }

    private void run(Endpoint endpoint, Exchange exchange, String owner) {
        try {
            endpoint.handle(exchange, owner);
            exchange.context().request().resume();
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            exchange.refuse(
                    e instanceof ReplyStream.ClientGoneException
                                    || e.getCause() instanceof ReplyStream.ClientGoneException
                            ? new Problem(Problem.BAD_REQUEST, "the request was cut short")
                            : Problem.of(e));
        } finally {
            exchange.held().close();
            MDC.remove("job");
        }
    }
}
