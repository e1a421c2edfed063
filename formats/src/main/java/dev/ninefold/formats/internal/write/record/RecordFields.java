package dev.ninefold.formats.internal.write.record;

import dev.ninefold.formats.internal.cells.Alphabet;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.cells.WrittenMarks;
import dev.ninefold.formats.internal.fields.EarlierRunFields;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.fields.UnreadParts;
import dev.ninefold.formats.internal.write.ReportTraits;
import dev.ninefold.formats.internal.write.SafeText;
import dev.ninefold.formats.internal.write.steps.StepBoard;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.function.Function;

/** Names every part of a result, for the formats that show the whole record. */
public final class RecordFields {
    /** The fields that say which puzzle a record is about. */
    static final List<String> IDENTITY = List.of(
            "index",
            "label",
            "puzzle",
            "variant",
            "box",
            "regions",
            RuleValues.FIELD,
            "symbols",
            "entries",
            "candidates");

    static final String RESULT_RULES = "result_rules";
    static final String RESULT_SOLUTION = "result_solution";

    private RecordFields() {}

    /** The record as JSON has it, with the input's other fields. */
    public static Fields whole(Report report, Result result) {
        Fields own = of(report, result, RuleValues::asList);
        return result.entry().notes().carried().isEmpty() ? own : CarriedFields.record(report, result, own);
    }

    /** The puzzle, and what the task made of it, as a table has them. */
    static Fields of(Report report, Result result) {
        return of(report, result, RuleValues::asText);
    }

    private static Fields of(Report report, Result result, Function<List<Rule>, Value> notation) {
        Entry entry = result.entry();
        Notes notes = entry.notes();
        Fields.Builder record = Fields.builder().put("index", entry.index());
        if (notes.source() != null) {
            record.put("source", notes.source());
        }
        if (notes.label() != null) {
            record.put("label", notes.label());
        }
        switch (entry.content()) {
            case Content.Puzzle(Grid givens, Grid entries) -> {
                record.put("puzzle", givens.toString(notes.symbols()))
                        .putAll(shape(
                                givens,
                                notes.symbols(),
                                result.answer() == null
                                        || !ReportTraits.of(report).rewritesPuzzle()
                                        || Alphabet.canBeInferred(result.answer(), notes.symbols())));
                if (!givens.layout().rules().isEmpty()) {
                    record.put(RuleValues.FIELD, notation.apply(givens.layout().rules()));
                }
                if (entries != null) {
                    record.put("entries", entries.toString(notes.symbols()));
                }
                if (givens.hasMarks()) {
                    record.putCandidates(
                            "candidates",
                            report == Report.GAME
                                    ? StepBoard.asPlayed(new Content.Puzzle(givens, entries))
                                            .digits()
                                    : givens);
                }
            }
            case Content.Damaged(String text, var _) -> record.put("puzzle", text);
        }
        if (result.status() != null) {
            record.put("status", result.status().toString());
        } else {
            record.putAll(stillValidStatus(report, result));
        }
        if (result.error() != null) {
            record.put("error", result.error());
        }
        Grid answer = result.answer();
        if (answer != null) {
            record.put(ReportTraits.of(report).answerName(), answer.toString(notes.symbols()));
            String regions = answer.layout().shape().regions();
            if (regions != null
                    && entry.content() instanceof Content.Puzzle puzzle
                    && !puzzle.givens().layout().equals(answer.layout())) {
                record.put("result_regions", regions);
            }
            if (entry.content() instanceof Content.Puzzle puzzle
                    && !puzzle.givens().layout().rules().equals(answer.layout().rules())) {
                record.put(RESULT_RULES, notation.apply(answer.layout().rules()));
            }
            if (answer.hasMarks() && ReportTraits.of(report).rewritesPuzzle()) {
                record.putCandidates("result_candidates", answer);
            }
        }
        record.putAll(result.fields());
        String caveat = UnreadParts.caveat(result);
        return (caveat == null ? record : record.put(UnreadParts.CAVEAT, caveat)).build();
    }

    /** An earlier run's status and error, for a task that gave no status, if they are still valid. */
    private static Fields stillValidStatus(Report report, Result result) {
        Fields earlier = EarlierRunFields.statusFields(result.entry().notes().carried());
        String status = earlier.text("status").orElse("");
        // Every task finds out for itself what is invalid. A limit explains a missing answer until there is a new one.
        boolean outdated = status.equals(Status.INVALID.toString())
                || (status.equals(Status.LIMIT.toString()) && (report != Report.PUZZLE || result.answer() != null));
        return outdated ? Fields.NONE : earlier;
    }

    /**
     * {@link #shape} and the rules, as words that each start with a space: " variant=x box=3x2".
     *
     * @param nameBox whether to name the box even if it is the usual one for the size
     */
    public static String shapeWords(Grid grid, Symbols symbols, boolean symbolsInferable, boolean nameBox) {
        Fields fields = shape(grid, symbols, symbolsInferable);
        // Outside a record, four or nine cells look like one row of a larger grid.
        if (nameBox || grid.layout().size() < 4) {
            fields = Fields.builder()
                    .putAll(fields)
                    .put("box", grid.layout().shape().box().toString())
                    .build();
        }
        StringBuilder words = new StringBuilder();
        for (String name : fields.values().keySet()) {
            words.append(' ').append(name).append('=').append(fields.text(name).orElseThrow());
        }
        if (!grid.layout().rules().isEmpty()) {
            words.append(" rules=").append(Rule.toText(grid.layout().rules()));
        }
        return SafeText.of(words.toString());
    }

    /** The grid's pencil marks as one more such word; empty if they rule nothing out. */
    public static String marksWord(Grid grid, Symbols symbols) {
        String allowed = grid.hasMarks() ? WrittenMarks.allowedIn(grid, symbols) : "";
        return allowed.isEmpty() ? "" : " " + WrittenMarks.NAME + "=" + allowed;
    }

    /**
     * What a reader could not infer from the cells alone.
     *
     * @param symbolsInferable false if another grid that is written with this one needs the symbols named
     */
    private static Fields shape(Grid grid, Symbols symbols, boolean symbolsInferable) {
        Shape shape = grid.layout().shape();
        boolean named = !symbolsInferable || !Alphabet.canBeInferred(grid, symbols);
        if (grid.layout().isClassic() && !named) {
            return Fields.NONE;
        }
        Fields.Builder fields = Fields.builder();
        if (!shape.variants().isEmpty()) {
            fields.put("variant", shape.variantNames());
        }
        // A square grid may have as many cells as a variant's board has with its gaps filled.
        int size = shape.box().size();
        if (!shape.box().equals(Box.ofSize(size)) || VariantBoard.anyHasPlaces(size * size)) {
            fields.put("box", shape.box().toString());
        }
        if (shape.regions() != null) {
            fields.put("regions", shape.regions());
        }
        if (named) {
            fields.put("symbols", symbols.characters().substring(0, shape.box().size()));
        }
        return fields.build();
    }
}
