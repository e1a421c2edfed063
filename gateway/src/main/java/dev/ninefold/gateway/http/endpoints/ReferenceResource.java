package dev.ninefold.gateway.http.endpoints;

import dev.ninefold.gateway.http.exchange.HttpExchange;
import dev.ninefold.jobs.Catalog;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The routes that tell a client what there is and how it looks. They need no worker. */
@Path("/v1")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "reference")
public final class ReferenceResource {
    @GET
    @Path("catalog")
    @Operation(
            operationId = "catalog",
            summary = "List the values that options can take. Levels and techniques come easiest first.")
    public Catalog catalog(@Context RoutingContext context) {
        new HttpExchange(context).query(List.of(), "the catalog");
        return Catalog.current();
    }

    @GET
    @Path("layout")
    @Operation(
            operationId = "layout",
            summary = "Describe a shape of Sudoku and any rules, with what it takes to draw it.")
    public LayoutView layout(@Context RoutingContext context) throws IOException {
        return LayoutEndpoint.get(new HttpExchange(context));
    }
}
