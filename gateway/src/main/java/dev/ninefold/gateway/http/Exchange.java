package dev.ninefold.gateway.http;

import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.gateway.limits.ProblemDocument;
import dev.ninefold.gateway.limits.RequestShares;
import dev.ninefold.jobs.option.Options;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonObject;
import io.vertx.core.net.HostAndPort;
import io.vertx.ext.web.RoutingContext;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** One request and its reply. */
record Exchange(RoutingContext context) {
    /** How long a refused client may go on sending, since many read the refusal only when they have sent all. */
    private static final long LINGER_MILLIS = 60_000;

    private static final String RETRY_SECONDS = "5";
    private static final int MAX_PARAMETERS = 1024;
    private static final String HELD = "ninefold.held";

    /** What the request holds of the gateway, once it has been let in. */
    RequestShares.Held held() {
        return Objects.requireNonNull(context.get(HELD));
    }

    void hold(RequestShares.Held held) {
        context.put(HELD, held);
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

    Options query() {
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
        return new Options(texts);
    }

    void json(int status, JsonObject body) {
        response().setStatusCode(status).putHeader(HttpHeaders.CONTENT_TYPE, "application/json");
        response().end(body.encode() + "\n");
    }

    /** Replies with a problem or, if the reply has begun, breaks it off so that it cannot pass for a whole one. */
    void refuse(Problem problem) {
        HttpServerRequest request = context.request();
        HttpServerResponse response = response();
        if (response.headWritten() || response.closed()) {
            request.connection().close();
            return;
        }
        int status = problem.status();
        if (status == Problem.TOO_MANY || status == Problem.UNAVAILABLE) {
            response.putHeader(HttpHeaders.RETRY_AFTER, RETRY_SECONDS);
        } else if (status == Problem.UNAUTHORIZED) {
            response.putHeader("WWW-Authenticate", "Bearer");
        }
        JsonObject body = JsonObject.mapFrom(ProblemDocument.of(problem));
        response.headers().remove(HttpHeaders.CONTENT_DISPOSITION);
        response.setStatusCode(status).putHeader(HttpHeaders.CONTENT_TYPE, ProblemDocument.MEDIA_TYPE);
        response.end(body.encode() + "\n");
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
