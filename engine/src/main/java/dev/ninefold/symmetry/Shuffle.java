package dev.ninefold.symmetry;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.internal.Permutations;
import dev.ninefold.internal.SeededRandom;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Disguises a puzzle on any layout: relabels its digits, and moves its lines in a way that the layout's houses allow. A
 * jigsaw is turned or mirrored together with its regions, and a puzzle with rules together with those. Its digits are
 * relabelled only as far as every rule allows.
 *
 * <p>The result depends only on the grid, the seed and the index, on every machine and JDK. The index, such as a
 * puzzle's place in its file, lets one seed shuffle each of many puzzles differently.
 */
public final class Shuffle {
    private Shuffle() {}

    /** A random equivalent of a grid, with its marks carried along. */
    public static Grid of(Grid grid, long seed, long index) {
        return mapping(grid.layout(), seed, index).apply(grid);
    }

    /** The mapping that {@link #of} applies, for taking a solution along with its puzzle or for going back. */
    public static Mapping mapping(Layout layout, long seed, long index) {
        SeededRandom random = new SeededRandom(seed, index);
        int[] order = relabelling(layout, random);
        int[] digits = new int[order.length + 1];
        for (int i = 0; i < order.length; i++) {
            digits[i + 1] = order[i] + 1;
        }
        // A jigsaw's disjoint groups follow from its regions, so whether a turn keeps them depends on the regions.
        boolean onlyTurns = layout.hasRules()
                || (layout.shape().has(Variant.JIGSAW) && layout.shape().has(Variant.DISJOINT));
        int[] cells = onlyTurns
                ? BoardTurns.random(layout, random)
                : layout.tables(LinePermutations.class, LinePermutations::new).random(random);
        return new Mapping(layout, BoardTurns.moved(layout, cells), cells, digits);
    }

    /** A random order of the digits, counted from 0, among those that every rule allows. */
    private static int[] relabelling(Layout layout, SeededRandom random) {
        Relabelling allowed = allowedRelabelling(layout);
        int size = layout.size();
        if (allowed == Relabelling.ANY) {
            return random.permutation(size);
        }
        return allowed == Relabelling.REVERSAL && random.nextInt(2) == 1
                ? IntStream.range(0, size).map(digit -> size - 1 - digit).toArray()
                : Permutations.identity(size);
    }

    static Relabelling allowedRelabelling(Layout layout) {
        return ActiveRule.of(layout).stream()
                .map(ActiveRule::relabelling)
                .min(Comparator.naturalOrder())
                .orElse(Relabelling.ANY);
    }
}
