package dev.ninefold.internal;

import dev.ninefold.grid.Sentence;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Builds sentences from templates. Equal pieces of text are one object, since a long proof repeats each many times. */
public final class Templates {
    /** A template cut at its blanks: {@code texts} has one more entry than {@code arguments}. */
    private record Parsed(List<Sentence> texts, List<Integer> arguments) {}

    private static final Map<String, Parsed> PARSED = new ConcurrentHashMap<>();

    private Templates() {}

    /**
     * Fills in a template's blanks: <code>{}</code> takes the next argument, and <code>{0}</code> to <code>{9}</code>
     * the one with that number. Templates are remembered for ever, so each must be one of a fixed few.
     */
    public static Sentence format(String template, Sentence... arguments) {
        Parsed parsed = PARSED.computeIfAbsent(template, Templates::parse);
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
        for (Sentence item : items) {
            parts.addAll(parts.isEmpty() ? List.of() : between);
            parts.addAll(item.parts());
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
            char number = template.charAt(open + 1);
            arguments.add(number == '}' ? arguments.size() : number - '0');
            from = template.indexOf('}', open) + 1;
        }
        texts.add(Sentence.text(template.substring(from)));
        return new Parsed(texts, arguments);
    }
}
