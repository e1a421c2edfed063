package dev.ninefold.jobs.task.grade;

import dev.ninefold.explain.Advice;
import dev.ninefold.explain.Cue;
import dev.ninefold.explain.Lesson;
import dev.ninefold.explain.Mistake;
import dev.ninefold.formats.record.Columns;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * An explanation or a hint as the fields of a record. Without spoilers, steps are written from their cues, which name
 * no digit.
 */
final class ExplanationFields {
    /** Shared field names for the small records of which an explanation has thousands. */
    private static final Columns CELL = new Columns(List.of("cell"));

    private static final Columns CANDIDATE = new Columns(List.of("cell", "digit"));
    private static final Columns LINK = new Columns(List.of("from", "to", "strong"));

    private final Layout layout;
    private final boolean spoilers;

    /** A long explanation names the same few things many thousand times, and shares one value for each. */
    private final Map<Candidate, Fields> candidates = new HashMap<>();

    private final Map<Advice.Link, Fields> links = new HashMap<>();
    private final Map<House, Fields> houses = new HashMap<>();
    private final Map<Integer, Value> cells = new HashMap<>();
    private final Map<Integer, Fields> cellsAlone = new HashMap<>();

    ExplanationFields(Layout layout, boolean spoilers) {
        this.layout = layout;
        this.spoilers = spoilers;
    }

    Fields of(Lesson lesson) {
        Fields.Builder fields = Fields.builder().put("mistakes", each(lesson.mistakes(), this::mistake));
        lesson.start().ifPresent(start -> {
            fields.put("solved", start.clues() == layout.cellCount());
            if (spoilers) {
                fields.putCandidates("start_candidates", start);
            }
        });
        return fields.put("steps", spoilers ? each(lesson.steps(), this::step) : each(lesson.walkthrough(), this::step))
                .build();
    }

    private Fields mistake(Mistake mistake) {
        return Fields.builder()
                .putAll(
                        spoilers
                                ? candidate(mistake.candidate())
                                : cellAlone(mistake.candidate().cell()))
                .put("kind", mistake.kind() == Mistake.Kind.WRONG_ENTRY ? "wrong-entry" : "removed-candidate")
                .put(
                        "text",
                        new Value.Prose(
                                spoilers
                                        ? mistake.sentences().text()
                                        : mistake.sentences().cue()))
                .build();
    }

    private Fields step(Cue cue) {
        return opening(cue, cue.sentences().text())
                .put("placements", each(cue.filled(), this::cellAlone))
                .put("eliminations", each(cue.narrowed(), this::cellAlone))
                .put("stages", stages(cue).build())
                .build();
    }

    private Fields step(Advice advice) {
        Step step = advice.step();
        Advice.Sentences words = advice.sentences();
        Fields.Builder fields = opening(advice.cue(), words.text())
                .put("placements", each(step.placements(), this::candidate))
                .put("eliminations", each(step.eliminations(), this::candidate))
                .put(
                        "stages",
                        stages(advice.cue())
                                .put("what", new Value.Prose(words.what()))
                                .build())
                .put("candidates", each(advice.candidates(), this::candidate))
                .put("groups", each(step.pattern().groups(), group -> new Value.Items(each(group, this::cell))))
                .put("cleared", each(advice.cleared(), this::candidate))
                .put("links", each(advice.links(), this::link));
        if (!words.eureka().isEmpty()) {
            fields.put("eureka", new Value.Prose(words.eureka()));
        }
        if (!words.proof().isEmpty()) {
            fields.put("proof", each(words.proof(), Value.Prose::new));
        }
        return fields.build();
    }

    private Fields.Builder opening(Cue cue, Sentence text) {
        Fields.Builder fields = Fields.builder()
                .put("technique", cue.technique().toString())
                .put("title", cue.title())
                .put("rating", cue.rating().value())
                .put("text", new Value.Prose(text))
                .put("cells", each(cue.cells(), this::cell))
                .put("houses", each(cue.houses().stream().distinct().toList(), this::house));
        return cue.rules().isEmpty() ? fields : fields.put("rules", each(cue.rules(), Value.Text::new));
    }

    private static Fields.Builder stages(Cue cue) {
        return Fields.builder()
                .put("where", new Value.Prose(cue.sentences().where()))
                .put("how", new Value.Prose(cue.sentences().how()));
    }

    private Value cell(int cell) {
        return cells.computeIfAbsent(cell, _ -> new Value.Text(layout.cellName(cell)));
    }

    private Fields cellAlone(int cell) {
        return cellsAlone.computeIfAbsent(cell, _ -> row(CELL, cell(cell)));
    }

    private Fields candidate(Candidate candidate) {
        return candidates.computeIfAbsent(
                candidate, _ -> row(CANDIDATE, cell(candidate.cell()), new Value.Whole(candidate.digit())));
    }

    private Fields link(Advice.Link link) {
        return links.computeIfAbsent(
                link,
                _ -> withGroups(
                        link, row(LINK, candidate(link.from()), candidate(link.to()), new Value.Flag(link.strong()))));
    }

    private Fields withGroups(Advice.Link link, Fields plain) {
        if (link.fromGroup().size() == 1 && link.toGroup().size() == 1) {
            return plain;
        }
        return Fields.builder()
                .putAll(plain)
                .put("from_group", each(link.fromGroup(), this::candidate))
                .put("to_group", each(link.toGroup(), this::candidate))
                .build();
    }

    private static Fields row(Columns columns, Value... values) {
        return columns.row(place -> values[place]);
    }

    private Fields house(House house) {
        return houses.computeIfAbsent(
                house,
                _ -> Fields.builder()
                        .put("name", house.name())
                        .put(
                                "cells",
                                IntStream.of(house.cells()).mapToObj(this::cell).toList())
                        .build());
    }

    private static <T> List<Value> each(List<T> items, Function<T, Value> value) {
        return items.stream().map(value).toList();
    }
}
