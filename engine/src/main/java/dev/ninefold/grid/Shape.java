package dev.ninefold.grid;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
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
        variants = Collections.unmodifiableSet(ordered);
        boolean cube = variants.contains(Variant.CUBE) || variants.contains(Variant.CUBE_X);
        if (cube && variants.size() > 1) {
            throw new IllegalArgumentException("a cube combines with no other variant");
        }
        if (variants.contains(Variant.SAMURAI) && variants.contains(Variant.JIGSAW)) {
            throw new IllegalArgumentException("samurai does not combine with jigsaw");
        }
        if ((cube || variants.contains(Variant.SAMURAI)) && !box.equals(Box.CLASSIC)) {
            throw new IllegalArgumentException("samurai and the cubes have 3x3 boxes");
        }
        if (regions != null && !variants.contains(Variant.JIGSAW)) {
            throw new IllegalArgumentException("only a jigsaw has regions");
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
