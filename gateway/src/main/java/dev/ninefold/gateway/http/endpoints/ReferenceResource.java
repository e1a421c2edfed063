package dev.ninefold.gateway.http.endpoints;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.gateway.http.exchange.HttpExchange;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.jobs.Catalog;
import dev.ninefold.jobs.option.InputOptions;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The routes that tell a client what there is and how it looks. They need no worker. */
@Path("/v1")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "reference")
public final class ReferenceResource {
    private static final Option<String> REGIONS =
            new Option<>("regions", "MAP", "A jigsaw's regions, one symbol a cell.", text -> text);

    private static final Option<String> PUZZLE =
            new Option<>("puzzle", "CELLS", "A record's puzzle, from which the size and symbols follow.", text -> text);

    public static final List<Option<?>> LAYOUT_OPTIONS =
            List.of(InputOptions.VARIANT, InputOptions.BOX, REGIONS, InputOptions.SYMBOLS, PUZZLE);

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
    @Operation(operationId = "layout", summary = "Describe a shape of Sudoku, with what it takes to draw it.")
    public LayoutView layout(@Context RoutingContext context) throws IOException {
        Options query = new HttpExchange(context).query(LAYOUT_OPTIONS, "a layout");
        return query.has(PUZZLE) ? layoutOfPuzzle(query) : layoutOfShape(query);
    }

    private static LayoutView layoutOfShape(Options query) {
        Shape shape = InputOptions.shape(query, Box.CLASSIC);
        try {
            return LayoutView.of(
                    Layout.of(new Shape(
                            shape.variants(), shape.box(), query.get(REGIONS).orElse(null))),
                    query.get(InputOptions.SYMBOLS).orElse(Symbols.STANDARD));
        } catch (IllegalArgumentException e) {
            throw new HttpProblem(HttpProblem.BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }

    /** Goes through the reader, so that the puzzle is understood as every operation would understand it. */
    private static LayoutView layoutOfPuzzle(Options query) throws IOException {
        Fields.Builder record = Fields.builder().put("puzzle", query.get(PUZZLE).orElseThrow());
        query.get(REGIONS).ifPresent(regions -> record.put("regions", regions));
        List<Entry> entries = new ArrayList<>();
        InputOptions.reader(query, entries::add).readRecord(record.build());
        Entry entry = entries.getFirst();
        return switch (entry.content()) {
            case Content.Puzzle(Grid givens, var _) ->
                LayoutView.of(givens.layout(), entry.notes().symbols());
            case Content.Damaged(var _, String cause) -> throw new HttpProblem(HttpProblem.BAD_REQUEST, cause);
        };
    }
}
