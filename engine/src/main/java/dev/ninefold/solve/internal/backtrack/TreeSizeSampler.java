package dev.ninefold.solve.internal.backtrack;

import dev.ninefold.grid.Box;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Cancellation;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how many guesses a backtracking search will take, by Chen's stratified sampling. Positions with about as
 * many candidates left form a stratum, in which one of them, drawn at random, stands for all. The estimate is right on
 * average, but one sample is often out by a factor of two or more.
 */
final class TreeSizeSampler {
    /** Sixteen times the binary logarithm of a number of candidates. */
    private static final int[] BITS = new int[Box.MAX_SIZE + 1];

    static {
        for (int count = 1; count < BITS.length; count++) {
            BITS[count] = (int) Math.round(16 * StrictMath.log(count) / StrictMath.log(2));
        }
    }

    private final BacktrackingSearch search;
    private final int cellCount;
    private final SeededRandom random = new SeededRandom(0, 0);
    private final Guess guess = new Guess();
    private long guesses;

    TreeSizeSampler(BacktrackingSearch search, int cellCount) {
        this.cellCount = cellCount;
        this.search = search;
    }

    /** The guesses that all samples have taken. */
    long guesses() {
        return guesses;
    }

    /** For a search in this order. It takes about one guess for each stratum, and more where a guess settles little. */
    double sample(GuessOrder order, int strata, Cancellation cancellation) {
        int[] @Nullable [] positions = new int[strata + 1][];
        double[] weights = new double[strata + 1];
        int whole = Math.max(1, breadth(search.root));
        positions[strata] = search.root.clone();
        weights[strata] = 1;
        double size = 0;
        for (int stratum = strata; stratum > 0; ) {
            int[] position = positions[stratum];
            if (position == null) {
                stratum--;
                continue;
            }
            cancellation.throwIfCancelled();
            double weight = weights[stratum];
            positions[stratum] = null;
            weights[stratum] = 0;
            search.propagation.openCells().read(position);
            search.selection.choose(position, order, guess);
            size += weight * (guess.cases - 1);
            guesses += guess.cases - 1;
            for (int i = 0; i < guess.cases; i++) {
                int[] child = position.clone();
                if (search.propagation.narrow(child, guess, i)) {
                    int next = (int) ((long) breadth(child) * strata / whole);
                    weights[next] += weight;
                    if (random.nextInt(1 << 24) * weights[next] < weight * (1 << 24)) {
                        positions[next] = child;
                    }
                }
            }
        }
        return size;
    }

    private int breadth(int[] position) {
        int breadth = 0;
        for (int cell = 0; cell < cellCount; cell++) {
            breadth += BITS[Integer.bitCount(position[cell])];
        }
        return breadth;
    }
}
