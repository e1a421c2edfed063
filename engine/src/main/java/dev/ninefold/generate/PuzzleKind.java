package dev.ninefold.generate;

import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * A kind of puzzle whose {@linkplain Rule rules} the generator sets. Kinds combine with each other and with variants.
 */
public enum PuzzleKind {
    /** Cages with sums cover the grid. */
    KILLER,
    THERMO,
    ARROW,
    /** White dots between consecutive digits, and black ones where one is twice the other. */
    KROPKI,
    XV,
    GREATER_THAN,
    ODD_EVEN,
    SANDWICH,
    LITTLE_KILLER,
    WHISPER,
    RENBAN;

    /** The kind with this name in flags and records. */
    public static Optional<PuzzleKind> named(String name) {
        return Arrays.stream(values())
                .filter(kind -> kind.toString().equalsIgnoreCase(name.replace('_', '-')))
                .findFirst();
    }

    /**
     * Whether a variant does not hold for the pairs that have this kind's marks. With both, every such mark is drawn.
     */
    public boolean spares(Variant variant) {
        return switch (variant) {
            case NON_CONSECUTIVE, NON_RATIO -> this == KROPKI;
            case NON_XV -> this == XV;
            default -> false;
        };
    }

    /** The name used in flags and records. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
