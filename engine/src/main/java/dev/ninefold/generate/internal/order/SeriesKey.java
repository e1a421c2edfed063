package dev.ninefold.generate.internal.order;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Technique;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A digest of everything in a recipe that steers the search. It is mixed into the seed, since two recipes that drew the
 * same random numbers would dig their puzzles from the same full grids.
 *
 * <p>It is taken from the settings as they are resolved, so two spellings of one order agree, and from their names in
 * flags, which no JVM changes. An absent setting adds nothing, so a new one leaves the existing series alone.
 */
public final class SeriesKey {
    private static final long FNV_BASIS = 0xCBF29CE484222325L;
    private static final long FNV_PRIME = 0x100000001B3L;

    private final StringJoiner settings = new StringJoiner(" ");
    private final long digest;

    public SeriesKey(ResolvedRecipe recipe) {
        // These patterns stop compiling when a record gains a component. SeriesKeyTest watches the recipe's own.
        if (recipe.recipeShape().shape() instanceof Shape(Set<Variant> variants, Box box, String regions)) {
            variants.stream().map(Variant::toString).sorted().forEach(name -> add("variant", name));
            add("box", box);
            add("regions", regions);
        }
        if (recipe.difficulty()
                instanceof DifficultyRange(int lowest, int highest, boolean ranged, Technique required)) {
            add("rating", ranged ? lowest + ".." + highest : null);
            add("requires", required);
        }
        if (recipe.clues() instanceof ClueRange(int fewest, int most, int lowestAim, int highestAim, int percentBack)) {
            add("clues", fewest + ".." + most);
            add("aim", lowestAim + ".." + highestAim);
            add("back", percentBack);
        }
        recipe.kinds().stream().map(PuzzleKind::toString).sorted().forEach(name -> add("kind", name));
        add("symmetry", recipe.symmetry());
        add("twist", recipe.twist());
        add("minimal", recipe.minimal() ? "on" : null);
        add("single-path", recipe.singlePath() ? "on" : null);
        add("pattern", recipe.pattern().isEmpty() ? null : recipe.pattern());
        digest = fnv1a(settings.toString());
    }

    private void add(String name, @Nullable Object value) {
        if (value != null) {
            settings.add(name + "=" + value);
        }
    }

    private static long fnv1a(String text) {
        long hash = FNV_BASIS;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        return hash;
    }

    /** The random numbers for one puzzle of a seed's series. */
    public SeededRandom random(long seed, long number) {
        return new SeededRandom(new SeededRandom(seed, digest).nextLong(), number);
    }
}
