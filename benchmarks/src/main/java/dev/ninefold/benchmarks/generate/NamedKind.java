package dev.ninefold.benchmarks.generate;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.Recipe;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One of the things that give generated puzzles rules: a kind, or a variant that is a rule of the whole grid. */
public record NamedKind(String name, Set<PuzzleKind> kinds, Set<Variant> variants) {

    public static List<NamedKind> all() {
        return Stream.concat(
                        Stream.of(PuzzleKind.values())
                                .map(kind -> new NamedKind(kind.toString(), Set.of(kind), Set.of())),
                        Stream.of(Variant.values())
                                .filter(Variant::isRule)
                                .map(variant -> new NamedKind(variant.toString(), Set.of(), Set.of(variant))))
                .toList();
    }

    public NamedKind and(NamedKind other) {
        return new NamedKind(name + "," + other.name, union(kinds, other.kinds), union(variants, other.variants));
    }

    private static <T> Set<T> union(Set<T> first, Set<T> second) {
        return Stream.concat(first.stream(), second.stream()).collect(Collectors.toSet());
    }

    /** An order for 9x9 puzzles of it. */
    public Recipe.Builder order() {
        return Recipe.builder().kinds(kinds.toArray(PuzzleKind[]::new)).shape(new Shape(variants, Box.CLASSIC, null));
    }
}
