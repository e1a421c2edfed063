package dev.ninefold.gateway.http.endpoints;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.gateway.http.exchange.HttpExchange;
import dev.ninefold.gateway.http.exchange.RequestBody;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.jobs.option.InputOptions;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** {@code /v1/layout}, whose rules come in the query of a GET or as the body of a POST. */
public final class LayoutEndpoint {
    private static final int OK = 200;

    /** Several times what the longest list of rules takes. */
    private static final int MAX_BODY = 1 << 20;

    private static final Option<String> REGIONS =
            new Option<>("regions", "MAP", "A jigsaw's regions, one symbol a cell.", text -> text);

    private static final Option<String> PUZZLE =
            new Option<>("puzzle", "CELLS", "A record's puzzle, from which the size and symbols follow.", text -> text);

    private static final Option<String> RULES =
            new Option<>("rules", "RULES", "Rules as `name:value:cells`, with semicolons between them.", text -> text);

    public static final List<Option<?>> POST_OPTIONS =
            List.of(InputOptions.VARIANT, InputOptions.BOX, REGIONS, InputOptions.SYMBOLS, PUZZLE);

    public static final List<Option<?>> GET_OPTIONS =
            Stream.<Option<?>>concat(POST_OPTIONS.stream(), Stream.of(RULES)).toList();

    private LayoutEndpoint() {}

    static LayoutView get(HttpExchange exchange) throws IOException {
        Options query = exchange.query(GET_OPTIONS, "a layout");
        return view(query, query.get(RULES).orElse(""));
    }

    public static void post(HttpExchange exchange) throws IOException {
        Options query = exchange.query(POST_OPTIONS, "a layout whose rules are in the body");
        exchange.json(OK, view(query, RequestBody.shortText(exchange, MAX_BODY)));
    }

    private static LayoutView view(Options query, String rules) throws IOException {
        try {
            return query.has(PUZZLE) ? ofPuzzle(query, Rule.parseAll(rules)) : ofShape(query, Rule.parseAll(rules));
        } catch (IllegalArgumentException e) {
            throw new HttpProblem(HttpProblem.BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }

    private static LayoutView ofShape(Options query, List<Rule> rules) {
        Shape shape = InputOptions.shape(query, Box.CLASSIC);
        Layout layout = Layout.of(
                new Shape(shape.variants(), shape.box(), query.get(REGIONS).orElse(null)));
        return LayoutView.of(
                layout.withRules(rules), query.get(InputOptions.SYMBOLS).orElse(Symbols.STANDARD));
    }

    /** Goes through the reader, so that the puzzle is understood as every operation would understand it. */
    private static LayoutView ofPuzzle(Options query, List<Rule> rules) throws IOException {
        Fields.Builder record = Fields.builder().put("puzzle", query.get(PUZZLE).orElseThrow());
        query.get(REGIONS).ifPresent(regions -> record.put("regions", regions));
        List<Entry> entries = new ArrayList<>();
        InputOptions.reader(query, entries::add).readRecord(record.build());
        Entry entry = entries.getFirst();
        return switch (entry.content()) {
            case Content.Puzzle(Grid givens, var _) -> {
                List<Rule> all = Stream.concat(givens.layout().rules().stream(), rules.stream())
                        .toList();
                yield LayoutView.of(
                        givens.layout().withRules(all), entry.notes().symbols());
            }
            case Content.Damaged(var _, String cause) -> throw new HttpProblem(HttpProblem.BAD_REQUEST, cause);
        };
    }
}
