package dev.ninefold.grid;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The few words from which a {@link Layout} is built.
 *
 * @param variants none for classic rules
 * @param regions a jigsaw's map, one symbol a cell; a jigsaw that has none yet is only an order for the generator
 */
public record Shape(
        Set<Variant> variants, Box box, @Nullable String regions) {
    public static final Shape CLASSIC = new Shape(Set.of(), Box.CLASSIC, null);

    public Shape {
        Set<Variant> ordered = EnumSet.noneOf(Variant.class);
        ordered.addAll(variants);
        if (ordered.contains(Variant.X)
                || (ordered.contains(Variant.MAIN_DIAGONAL) && ordered.contains(Variant.RISING_DIAGONAL))) {
            ordered.add(Variant.X);
            ordered.remove(Variant.MAIN_DIAGONAL);
            ordered.remove(Variant.RISING_DIAGONAL);
        }
        variants = Collections.unmodifiableSet(ordered);
        requireCombinable(variants, box);
        if (regions != null && !variants.contains(Variant.JIGSAW)) {
            throw new IllegalArgumentException("only a jigsaw has regions");
        }
    }

    private static void requireCombinable(Set<Variant> variants, Box box) {
        for (Variant variant : variants) {
            for (Variant other : variants) {
                Optional<String> conflict = other == variant
                        ? Optional.empty()
                        : variant.definition().conflictWith(other.definition(), variant.toString(), other.toString());
                if (conflict.isPresent()) {
                    throw new IllegalArgumentException(conflict.get());
                }
            }
        }
        for (Variant variant : variants) {
            if (variant.board().isPresent() && !box.equals(Box.CLASSIC)) {
                throw new IllegalArgumentException(variant + " has 3x3 boxes");
            }
        }
    }

    /** A shape without regions. Throws {@link IllegalArgumentException} if the variants and the box do not combine. */
    public static Shape of(Box box, Variant... variants) {
        return new Shape(Set.copyOf(Arrays.asList(variants)), box, null);
    }

    public boolean has(Variant variant) {
        return variants.contains(variant);
    }

    /** The variants as flags and records write them: {@code classic}, {@code x,windoku}. */
    public String variantNames() {
        return variants.isEmpty()
                ? "classic"
                : variants.stream().map(Variant::toString).collect(Collectors.joining(","));
    }
}
