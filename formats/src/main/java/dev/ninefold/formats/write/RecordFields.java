package dev.ninefold.formats.write;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Shape;

/** Names every part of a result, for the formats that show the whole record. */
final class RecordFields {
    private RecordFields() {}

    static Fields of(Report report, Result result) {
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
            case Content.Puzzle(Grid givens, var _) ->
                record.put("puzzle", givens.toString(notes.symbols()))
                        .putAll(shape(givens.layout().shape()));
            case Content.Damaged(String text, var _) -> record.put("puzzle", text);
        }
        if (result.status() != null) {
            record.put("status", result.status().toString());
        }
        if (result.error() != null) {
            record.put("error", result.error());
        }
        Grid answer = result.answer();
        if (answer != null) {
            record.put(report.answerName(), answer.toString(notes.symbols()));
            String regions = answer.layout().shape().regions();
            if (regions != null
                    && entry.content() instanceof Content.Puzzle puzzle
                    && !puzzle.givens().layout().equals(answer.layout())) {
                record.put("result_regions", regions);
            }
        }
        return record.putAll(result.fields()).build();
    }

    /** {@link #shape} as words that each start with a space: " variant=x box=3x2". */
    static String shapeWords(Shape shape) {
        Fields fields = shape(shape);
        StringBuilder words = new StringBuilder();
        for (String name : fields.values().keySet()) {
            words.append(' ').append(name).append('=').append(fields.text(name).orElseThrow());
        }
        return TextBuffer.harmless(words.toString());
    }

    /** What a reader could not infer from the cells alone. */
    static Fields shape(Shape shape) {
        if (shape.equals(Shape.CLASSIC)) {
            return Fields.NONE;
        }
        Fields.Builder fields = Fields.builder();
        if (!shape.variants().isEmpty()) {
            fields.put("variant", shape.variantNames());
        }
        if (!shape.box().equals(Box.ofSize(shape.box().size()))) {
            fields.put("box", shape.box().toString());
        }
        if (shape.regions() != null) {
            fields.put("regions", shape.regions());
        }
        return fields.build();
    }
}
