package dev.ninefold.formats.internal.cells;

import java.util.List;
import java.util.Locale;

/** A comment above a grid is its label, unless it means something else there. Such a label follows {@link #NAME}. */
public final class Labels {
    public static final String NAME = "label=";

    private static final List<String> OPENINGS = List.of("layer", "slice", "[");

    private Labels() {}

    public static boolean needsName(String label) {
        String lower = label.strip().toLowerCase(Locale.ROOT);
        return label.indexOf('=') > 0
                || OPENINGS.stream().anyMatch(lower::startsWith)
                || Cells.words(label).isEmpty();
    }
}
