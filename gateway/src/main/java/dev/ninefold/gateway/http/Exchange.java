package dev.ninefold.gateway.http;

import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.gateway.limits.ProblemDocument;
import dev.ninefold.gateway.limits.RequestShares;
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

/** One request and its reply. */
record Exchange(RoutingContext context) {
    /** How long a refused client may go on sending, since many read the refusal only when they have sent all. */
    private static final long LINGER_MILLIS = 60_000;

    private static final String RETRY_SECONDS = "5";
    private static final int MAX_PARAMETERS = 1024;
    private static final String ADMISSION = "ninefold.admission";

    private record Admission(String owner, RequestShares.Held held) {}

    void admit(String owner, RequestShares.Held held) {
        context.put(ADMISSION, new Admission(owner, held));
    }

    boolean isAdmitted() {
        return context.get(ADMISSION) != null;
    }

    /** Who is calling, as {@link Access} has found. */
    String owner() {
        return admission().owner();
    }

    /** What the request holds of the gateway. */
    RequestShares.Held held() {
        return admission().held();
    }

    private Admission admission() {
        return Objects.requireNonNull(context.get(ADMISSION));
    }

    HttpServerResponse response() {
        return context.response();
    }

    /** A header's values with commas between them; empty if it is absent. */
    String header(String name) {
        return String.join(",", context.request().headers().getAll(name));
    }

    /** The name or address by which the client called this gateway; empty if it gave none. */
    String host() {
        HostAndPort authority = context.request().authority();
        return authority == null ? "" : authority.host();
    }

    boolean isHead() {
        return context.request().method().equals(HttpMethod.HEAD);
    }

    MediaRanges accepted() {
        return new MediaRanges(context.parsedHeaders().accept());
    }

    boolean acceptsGzip() {
        return context.parsedHeaders().acceptEncoding().stream()
                .anyMatch(coding -> coding.value().strip().equalsIgnoreCase("gzip") && coding.weight() > 0);
    }

    /** The query, which may have only the options that are {@code known} to {@code route}. */
    Options query(List<Option<?>> known, String route) {
        Map<String, String> texts = new HashMap<>();
        try {
            new QueryStringDecoder(context.request().uri(), StandardCharsets.UTF_8, true, MAX_PARAMETERS, true)
                    .parameters()
                    .forEach((name, values) -> {
                        if (values.size() > 1) {
                            throw new Problem(Problem.BAD_REQUEST, "the option '" + name + "' is given twice");
                        }
                        texts.put(name, values.getFirst());
                    });
        } catch (IllegalArgumentException e) {
            throw new Problem(Problem.BAD_REQUEST, "the query has a broken percent escape");
        }
        Options query = new Options(texts);
        query.validate(known, route);
        return query;
    }

    static byte[] jsonLine(Object body) {
        return (Json.encode(body) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    void json(int status, Object body) {
        response().setStatusCode(status).putHeader(HttpHeaders.CONTENT_TYPE, "application/json");
        response().end(Buffer.buffer(jsonLine(body)));
    }

    /** Adds the headers that go with a refusal. */
    void putHeadersOf(Problem problem) {
        int status = problem.status();
        if (status == Problem.TOO_MANY || status == Problem.UNAVAILABLE) {
            response().putHeader(HttpHeaders.RETRY_AFTER, RETRY_SECONDS);
        } else if (status == Problem.UNAUTHORIZED) {
            response().putHeader("WWW-Authenticate", "Bearer");
        }
    }

    /** Replies with a problem or, if the reply has begun, breaks it off so that it cannot pass for a whole one. */
    void refuse(Problem problem) {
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
