package dev.ninefold.gateway.http;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.jobs.Catalog;
import dev.ninefold.jobs.option.InputOptions;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import io.vertx.core.json.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The routes that tell a client what there is and how it looks. They need no worker. */
final class ReferenceEndpoints {
    static final Option<String> REGIONS =
            new Option<>("regions", "MAP", "A jigsaw's regions, one symbol a cell.", text -> text);

    static final Option<String> PUZZLE =
            new Option<>("puzzle", "CELLS", "A record's puzzle, from which the size and symbols follow.", text -> text);

    static final List<Option<?>> LAYOUT_OPTIONS =
            List.of(InputOptions.VARIANT, InputOptions.BOX, REGIONS, InputOptions.SYMBOLS, PUZZLE);

    private static final int OK = 200;

    private ReferenceEndpoints() {}

    static void catalog(Exchange exchange) {
        exchange.query().validate(List.of(), "the catalog");
        exchange.json(OK, JsonObject.mapFrom(Catalog.current()));
    }

    static void layout(Exchange exchange) throws IOException {
        Options query = exchange.query();
        query.validate(LAYOUT_OPTIONS, "a layout");
        exchange.json(OK, query.has(PUZZLE) ? layoutOfPuzzle(query) : layoutOfShape(query));
    }

    private static JsonObject layoutOfShape(Options query) {
        Shape shape = InputOptions.shape(query, Box.CLASSIC);
        try {
            return LayoutJson.of(
                    Layout.of(new Shape(
                            shape.variants(), shape.box(), query.get(REGIONS).orElse(null))),
                    query.get(InputOptions.SYMBOLS).orElse(Symbols.STANDARD));
        } catch (IllegalArgumentException e) {
            throw new Problem(Problem.BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }

    /** Goes through the reader, so that the puzzle is understood as every operation would understand it. */
    private static JsonObject layoutOfPuzzle(Options query) throws IOException {
        JsonObject record = new JsonObject().put("puzzle", query.get(PUZZLE).orElseThrow());
        query.get(REGIONS).ifPresent(regions -> record.put("regions", regions));
        List<Entry> entries = new ArrayList<>();
        InputOptions.reader(query, entries::add)
                .read(new ByteArrayInputStream(record.toBuffer().getBytes()), null);
        Entry entry = entries.getFirst();
        return switch (entry.content()) {
            case Content.Puzzle(Grid givens, var _) ->
                LayoutJson.of(givens.layout(), entry.notes().symbols());
            case Content.Damaged(var _, String cause) -> throw new Problem(Problem.BAD_REQUEST, cause);
        };
    }
}
