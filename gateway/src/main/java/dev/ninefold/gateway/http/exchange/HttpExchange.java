package dev.ninefold.gateway.http.exchange;

import dev.ninefold.gateway.limits.RequestQuota;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.problem.ProblemDocument;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.Json;
import io.vertx.core.net.HostAndPort;
import io.vertx.ext.web.RoutingContext;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One HTTP request and its reply. */
public record HttpExchange(RoutingContext context) {
    /**
     * How long a refused client may go on sending, since many clients read the reply only after sending the whole body.
     */
    private static final long LINGER_MILLIS = 60_000;

    private static final String RETRY_SECONDS = "5";
    private static final int MAX_PARAMETERS = 1024;
    private static final String ADMISSION = "ninefold.admission";

    private record Admission(String owner, RequestQuota.Leases leases) {}

    public void admit(String owner, RequestQuota.Leases leases) {
        context.put(ADMISSION, new Admission(owner, leases));
    }

    public boolean isAdmitted() {
        return context.get(ADMISSION) != null;
    }

    /** The digest of the caller's API key; empty if the gateway has no keys. */
    public String owner() {
        return admission().owner();
    }

    /** The request's leases on the gateway's request slots and memory. */
    public RequestQuota.Leases leases() {
        return admission().leases();
    }

    private Admission admission() {
        return Objects.requireNonNull(context.get(ADMISSION));
    }

    public HttpServerResponse response() {
        return context.response();
    }

    /** A header's values with commas between them; empty if it is absent. */
    public String header(String name) {
        return String.join(",", context.request().headers().getAll(name));
    }

    /** The name or address by which the client called this gateway; empty if it gave none. */
    public String host() {
        HostAndPort authority = context.request().authority();
        return authority == null ? "" : authority.host();
    }

    public boolean isHead() {
        return context.request().method().equals(HttpMethod.HEAD);
    }

    public AcceptHeader accepted() {
        return new AcceptHeader(context.parsedHeaders().accept());
    }

    public boolean acceptsGzip() {
        return context.parsedHeaders().acceptEncoding().stream()
                .anyMatch(coding -> coding.value().strip().equalsIgnoreCase("gzip") && coding.weight() > 0);
    }

    /**
     * Parses the query, and refuses any option that is not in {@code known}. {@code route} names the route in that
     * refusal.
     */
    public Options query(List<Option<?>> known, String route) {
        Map<String, String> texts = new HashMap<>();
        try {
            new QueryStringDecoder(context.request().uri(), StandardCharsets.UTF_8, true, MAX_PARAMETERS, true)
                    .parameters()
                    .forEach((name, values) -> {
                        if (values.size() > 1) {
                            throw new HttpProblem(HttpProblem.BAD_REQUEST, "the option '" + name + "' is given twice");
                        }
                        texts.put(name, values.getFirst());
                    });
        } catch (IllegalArgumentException e) {
            throw new HttpProblem(HttpProblem.BAD_REQUEST, "the query has a broken percent escape");
        }
        Options query = new Options(texts);
        query.validate(known, route);
        return query;
    }

    public static byte[] jsonLine(Object body) {
        return (Json.encode(body) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    public void json(int status, Object body) {
        response().setStatusCode(status).putHeader(HttpHeaders.CONTENT_TYPE, "application/json");
        response().end(Buffer.buffer(jsonLine(body)));
    }

    /** Adds the headers that go with a refusal. */
    public void putHeadersOf(HttpProblem problem) {
        int status = problem.status();
        if (status == HttpProblem.TOO_MANY_REQUESTS || status == HttpProblem.UNAVAILABLE) {
            response().putHeader(HttpHeaders.RETRY_AFTER, RETRY_SECONDS);
        } else if (status == HttpProblem.UNAUTHORIZED) {
            response().putHeader("WWW-Authenticate", "Bearer");
        }
    }

    /**
     * Replies with a problem. If the reply has begun, it closes the connection instead, so that the reply cannot pass
     * for a complete one.
     */
    public void refuse(HttpProblem problem) {
        HttpServerRequest request = context.request();
        HttpServerResponse response = response();
        if (response.headWritten() || response.closed()) {
            request.connection().close();
            return;
        }
        putHeadersOf(problem);
        response.headers().remove(HttpHeaders.CONTENT_DISPOSITION);
        response.setStatusCode(problem.status()).putHeader(HttpHeaders.CONTENT_TYPE, ProblemDocument.MEDIA_TYPE);
        response.end(Buffer.buffer(jsonLine(ProblemDocument.of(problem))));
        if (!request.isEnded()) {
            request.handler(_ -> {}).resume();
            context.vertx().setTimer(LINGER_MILLIS, _ -> {
                if (!request.isEnded()) {
                    request.connection().close();
                }
            });
        }
    }
}
