package dev.ninefold.formats.internal.cells;

import java.util.List;
import java.util.Locale;

/**
 * A comment above a grid is its label. A label that would be read as something else there, such as a setting or a
 * layer's heading, is written after {@link #NAME}.
 */
public final class LabelComments {
    public static final String NAME = "label=";

    private static final List<String> OPENINGS = List.of("layer", "slice", "[");

    private LabelComments() {}

    public static boolean needsName(String label) {
        String lower = label.strip().toLowerCase(Locale.ROOT);
        return label.indexOf('=') > 0
                || OPENINGS.stream().anyMatch(lower::startsWith)
                || CellText.words(label).isEmpty();
    }
}
