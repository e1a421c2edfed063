package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.internal.cells.Labels;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the titles and comments above a grid say about it.
 *
 * @param layer which slice of a cube follows, from 1; 0 for none
 */
record Heading(@Nullable String label, Rules rules, int layer, Section section) {
    /** The parts of an {@code .sdk} file. */
    enum Section {
        NONE,
        PUZZLE,
        STATE,
        OTHER
    }

    private static final List<String> LAYER_WORDS = List.of("layer", "slice");
    private static final List<String> OTHER_SECTIONS = List.of("[solution]", "[pencilmarks]", "[colours]", "[colors]");

    Heading(Rules rules) {
        this(null, rules, 0, Section.NONE);
    }

    /** This heading with one more line, without any comment mark. */
    Heading with(String line) {
        if (line.startsWith(Labels.NAME)) {
            return withLabel(line.substring(Labels.NAME.length()));
        }
        String lower = line.toLowerCase(Locale.ROOT);
        if (lower.equals("[puzzle]") || lower.equals("[state]") || OTHER_SECTIONS.contains(lower)) {
            Section named =
                    lower.equals("[puzzle]") ? Section.PUZZLE : lower.equals("[state]") ? Section.STATE : Section.OTHER;
            return new Heading(label, rules, layer, named);
        }
        List<String> words = Cells.words(lower);
        if (words.size() == 2
                && LAYER_WORDS.contains(words.getFirst())
                && words.getLast().length() == 1
                && Cells.isNumber(words.getLast())) {
            return new Heading(label, rules, Integer.parseInt(words.getLast()), section);
        }
        List<String> settings = PuzzleLine.spaced(line);
        if (!settings.isEmpty() && settings.stream().allMatch(Rules::isSetting)) {
            Rules said = rules;
            for (String setting : settings) {
                said = said.with(setting);
            }
            return new Heading(label, said, layer, section);
        }
        return words.isEmpty() ? this : withLabel(line);
    }

    Heading withLabel(@Nullable String name) {
        return new Heading(name, rules, layer, section);
    }

    Heading withRules(Rules others) {
        return new Heading(label, others, layer, section);
    }

    boolean announcesSolution() {
        return label != null && label.regionMatches(true, 0, "solution", 0, "solution".length());
    }
}
