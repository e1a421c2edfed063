package dev.ninefold.gateway.http.routing;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.ninefold.gateway.http.exchange.HttpExchange;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.problem.ProblemDocument;
import io.quarkus.jackson.ObjectMapperCustomizer;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Makes the REST resources reply and refuse as the streaming routes do. */
@Singleton
public final class RestConventions implements ObjectMapperCustomizer {
    /** Every name that users see is its constant's {@code toString}. */
    @Override
    public void customize(ObjectMapper json) {
        json.enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING);
    }

    /**
     * Quarkus REST gets every request that no other route took, so this refuses those that {@link Routes} has not
     * admitted.
     */
    @ServerRequestFilter(preMatching = true)
    public void requireAdmission(RoutingContext context) {
        if (!new HttpExchange(context).isAdmitted()) {
            throw noSuchRoute();
        }
    }

    @ServerExceptionMapper
    public Response refuse(Throwable failure, RoutingContext context) {
        HttpProblem problem = failure instanceof WebApplicationException unmatched
                ? unmatched(unmatched.getResponse().getStatus())
                : HttpProblem.of(failure);
        new HttpExchange(context).putHeadersOf(problem);
        return Response.status(problem.status())
                .entity(ProblemDocument.of(problem))
                .build();
    }

    /** By default Quarkus adds a {@code charset}, which JSON's media type does not have, and no final line break. */
    @ServerResponseFilter
    public void writeAsLine(ContainerResponseContext reply) {
        Object body = reply.getEntity();
        reply.setEntity(HttpExchange.jsonLine(body));
        reply.getHeaders()
                .putSingle(
                        HttpHeaders.CONTENT_TYPE,
                        body instanceof ProblemDocument ? ProblemDocument.MEDIA_TYPE : MediaType.APPLICATION_JSON);
    }

    private static HttpProblem unmatched(int status) {
        return status == HttpProblem.NOT_FOUND || status == HttpProblem.METHOD_NOT_ALLOWED
                ? noSuchRoute()
                : Routes.malformed(status);
    }

    private static HttpProblem noSuchRoute() {
        return new HttpProblem(HttpProblem.NOT_FOUND, "there is no such route; /q/openapi lists them");
    }
}
