package dev.ninefold.gateway.http.routing;

import static io.vertx.core.http.HttpMethod.DELETE;
import static io.vertx.core.http.HttpMethod.GET;
import static io.vertx.core.http.HttpMethod.HEAD;
import static io.vertx.core.http.HttpMethod.POST;

import dev.ninefold.formats.write.Format;
import dev.ninefold.gateway.http.endpoints.JobStreamEndpoint;
import dev.ninefold.gateway.http.endpoints.LayoutEndpoint;
import dev.ninefold.gateway.http.endpoints.OperationEndpoint;
import dev.ninefold.gateway.http.exchange.HttpExchange;
import dev.ninefold.gateway.http.exchange.ReplyStream;
import dev.ninefold.gateway.limits.RequestQuota;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.messaging.process.JobLogContext;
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
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Admits each request to the API, and hands it to a streaming endpoint or to Quarkus REST. */
@Singleton
final class Routes {
    private interface Endpoint {
        void handle(HttpExchange exchange) throws IOException, InterruptedException;
    }

    private final Authenticator authenticator;
    private final RequestQuota quota;

    /**
     * Platform threads, since virtual ones are not preempted while they parse, and two uploads would starve a small
     * request.
     */
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("request-", 1).factory());

    Routes(Authenticator authenticator, RequestQuota quota) {
        this.authenticator = authenticator;
        this.quota = quota;
    }

    void install(@Observes StartupEvent event, Router router, OperationEndpoint operations, JobStreamEndpoint jobs) {
        for (Operation operation : Operation.values()) {
            router.route("/v1/" + operation)
                    .handler(admit(streaming(exchange -> operations.post(operation, exchange)), POST));
        }
        router.route("/v1/jobs/:id/results").handler(admit(streaming(jobs::results), GET, HEAD));
        router.route("/v1/jobs/:id/events").handler(admit(streaming(jobs::events), GET, HEAD));
        router.route("/v1/jobs/:id").handler(admit(Routes::toRest, DELETE, GET, HEAD));
        for (String path : List.of("/v1/jobs", "/v1/catalog")) {
            router.route(path).handler(admit(Routes::toRest, GET, HEAD));
        }
        Consumer<HttpExchange> postLayout = streaming(LayoutEndpoint::post);
        Consumer<HttpExchange> layout = exchange -> {
            if (exchange.context().request().method().equals(POST)) {
                postLayout.accept(exchange);
            } else {
                toRest(exchange);
            }
        };
        router.route("/v1/layout").handler(admit(layout, GET, HEAD, POST));
        router.route("/v1/*")
                .failureHandler(context -> new HttpExchange(context).refuse(malformed(context.statusCode())));
    }

    /** The problem for a request that the server could not parse. It keeps the server's status if that is a 4xx. */
    static HttpProblem malformed(int status) {
        boolean clients = status >= HttpProblem.BAD_REQUEST && status < HttpProblem.INTERNAL_ERROR;
        return new HttpProblem(clients ? status : HttpProblem.BAD_REQUEST, "the request is malformed");
    }

    private Handler<RoutingContext> admit(Consumer<HttpExchange> next, HttpMethod... methods) {
        List<HttpMethod> allowed = List.of(methods);
        String names = Option.names(methods);
        return context -> {
            HttpExchange exchange = new HttpExchange(context);
            exchange.response()
                    .putHeader("X-Content-Type-Options", "nosniff")
                    .putHeader(HttpHeaders.CACHE_CONTROL, "no-store");
            if (!allowed.contains(context.request().method())) {
                exchange.response().putHeader(HttpHeaders.ALLOW, names);
                exchange.refuse(new HttpProblem(HttpProblem.METHOD_NOT_ALLOWED, "this route takes " + names));
                return;
            }
            try {
                String owner = authenticator.owner(exchange);
                exchange.admit(owner, quota.admit(owner));
                next.accept(exchange);
            } catch (HttpProblem problem) {
                exchange.refuse(problem);
            }
        };
    }

    private static void toRest(HttpExchange exchange) {
        exchange.context().addEndHandler(_ -> exchange.leases().close());
        if (exchange.accepted().excludes(Format.JSON)) {
            throw new HttpProblem(HttpProblem.NOT_ACCEPTABLE, "this route gives only " + Format.JSON.mediaType());
        }
        // A client may send the same Accept, meant for results, with every request. These routes also read no body.
        exchange.context().request().headers().remove(HttpHeaders.ACCEPT).remove(HttpHeaders.CONTENT_TYPE);
        exchange.context().next();
    }

    private Consumer<HttpExchange> streaming(Endpoint endpoint) {
        return exchange -> {
            exchange.context().request().pause();
            // The context holds the span of the request.
            threads.execute(Context.current().wrap(() -> run(endpoint, exchange)));
        };
    }

    private static void run(Endpoint endpoint, HttpExchange exchange) {
        try {
            endpoint.handle(exchange);
            exchange.context().request().resume();
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            exchange.refuse(
                    e instanceof ReplyStream.ClientGoneException
                                    || e.getCause() instanceof ReplyStream.ClientGoneException
                            ? new HttpProblem(HttpProblem.BAD_REQUEST, "the request was cut short")
                            : HttpProblem.of(e));
        } finally {
            exchange.leases().close();
            JobLogContext.leave();
        }
    }
}
