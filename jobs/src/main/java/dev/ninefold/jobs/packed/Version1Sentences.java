package dev.ninefold.jobs.packed;

import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Sentence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Version 1 stored a lesson's sentences as finished text. This finds the cells and columns in them again, so that a
 * stored lesson can still be written with a legend's names.
 */
final class Version1Sentences {
    private static final Set<String> LISTS = Set.of("mistakes", "steps");
    private static final Set<String> SENTENCES = Set.of("text", "eureka", "proof");
    private static final Pattern NAMED = Pattern.compile("\\b(?:l(?<layer>\\d\\d?))?r(?<row>\\d\\d?)c(?<column>\\d\\d?)"
            // A number after "column", "columns", or the numbers that follow that.
            + "|(?=\\d)(?<=\\bcolumn |\\bcolumns |\\bcolumns [\\d, ]{1,99}(?:, | and ))\\d\\d?");

    /** Equal parts are one object, or a long proof would take many times the room of its text. */
    private final Map<Sentence.Part, Sentence.Part> known = new HashMap<>();

    private Version1Sentences() {}

    /** A result's own fields, with the sentences of its mistakes and steps as parts. */
    static Fields upgrade(Fields result) {
        if (LISTS.stream().noneMatch(result.values()::containsKey)) {
            return result;
        }
        Version1Sentences sentences = new Version1Sentences();
        return change(
                result,
                LISTS,
                item -> item instanceof Fields fields ? change(fields, SENTENCES, sentences::parse) : item);
    }

    /** Changes the fields of some names or, where such a field is a list, its items. */
    private static Fields change(Fields fields, Set<String> names, UnaryOperator<Value> change) {
        Fields.Builder changed = Fields.builder();
        fields.values().forEach((name, value) -> {
            if (!names.contains(name)) {
                changed.put(name, value);
            } else if (value instanceof Value.Items(List<Value> items)) {
                changed.put(name, items.stream().map(change).toList());
            } else {
                changed.put(name, change.apply(value));
            }
        });
        return changed.build();
    }

    private Value parse(Value value) {
        if (!(value instanceof Value.Text(String text))) {
            return value;
        }
        List<Sentence.Part> parts = new ArrayList<>();
        int from = 0;
        for (Matcher named = NAMED.matcher(text); named.find(); from = named.end()) {
            parts.add(new Sentence.Text(text.substring(from, named.start())));
            parts.add(named.group("row") == null ? new Sentence.Column(index(named.group())) : cell(named));
        }
        parts.add(new Sentence.Text(text.substring(from)));
        parts.replaceAll(part -> known.computeIfAbsent(part, _ -> part));
        return new Value.Prose(Sentence.of(parts));
    }

    private static Sentence.Cell cell(Matcher name) {
        String layer = name.group("layer");
        Place place =
                new Place(layer == null ? 0 : index(layer), index(name.group("row")), index(name.group("column")));
        return new Sentence.Cell(place, layer != null);
    }

    private static int index(String number) {
        return Integer.parseInt(number) - 1;
    }
}
