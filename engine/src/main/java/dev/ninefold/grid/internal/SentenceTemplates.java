package dev.ninefold.grid.internal;

import dev.ninefold.grid.Sentence;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Builds sentences from templates. Equal pieces of text are one object, since a long proof repeats each many times. */
public final class SentenceTemplates {
    /** A template cut at its blanks: {@code texts} has one more entry than {@code arguments}. */
    private record Parsed(List<Sentence> texts, List<Integer> arguments) {}

    private static final Map<String, Parsed> PARSED = new ConcurrentHashMap<>();

    private SentenceTemplates() {}

    /**
     * Fills in a template's blanks: <code>{}</code> takes the next argument, and <code>{0}</code>, <code>{1}</code> and
     * so on the one with that number. Any other brace is an error. Templates are remembered for ever, so each must be
     * one of a fixed few.
     */
    public static Sentence format(String template, Sentence... arguments) {
        Parsed parsed = PARSED.computeIfAbsent(template, SentenceTemplates::parse);
        if (parsed.arguments().isEmpty()) {
            return parsed.texts().getFirst();
        }
        List<Sentence.Part> parts = new ArrayList<>(parsed.texts().getFirst().parts());
        for (int i = 0; i < parsed.arguments().size(); i++) {
            parts.addAll(arguments[parsed.arguments().get(i)].parts());
            parts.addAll(parsed.texts().get(i + 1).parts());
        }
        return Sentence.of(parts);
    }

    public static Sentence join(String separator, Collection<Sentence> items) {
        List<Sentence.Part> between = format(separator).parts();
        List<Sentence.Part> parts = new ArrayList<>();
        for (Iterator<Sentence> rest = items.iterator(); rest.hasNext(); ) {
            parts.addAll(rest.next().parts());
            parts.addAll(rest.hasNext() ? between : List.of());
        }
        return Sentence.of(parts);
    }

    /** "a, b and c", or with another word for "and". */
    public static Sentence list(List<Sentence> items, String word) {
        return items.size() < 2
                ? join("", items)
                : format("{} {} {}", join(", ", items.subList(0, items.size() - 1)), format(word), items.getLast());
    }

    private static Parsed parse(String template) {
        List<Sentence> texts = new ArrayList<>();
        List<Integer> arguments = new ArrayList<>();
        int from = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
            texts.add(Sentence.text(template.substring(from, open)));
            from = template.indexOf('}', open) + 1;
            String number = template.substring(open + 1, from - 1);
            arguments.add(number.isEmpty() ? arguments.size() : Integer.parseInt(number));
        }
        texts.add(Sentence.text(template.substring(from)));
        return new Parsed(texts, arguments);
    }
}
