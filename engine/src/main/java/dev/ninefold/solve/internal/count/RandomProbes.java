package dev.ninefold.solve.internal.count;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;

/**
 * Knuth's estimate of the size of a tree. A probe walks down from the root, taking a random child at each position. If
 * it ends at a solution, its weight is the product of the numbers of children on the way, and otherwise it is 0. Each
 * solution is thus reached with a chance of one in its weight, so the mean weight is the number of solutions.
 */
public final class RandomProbes {
    private final SearchTree tree;
    private final boolean alive;
    private final SeededRandom random;

    /** Weights are kept as multiples of 2 to this power, since those of a 25x25 grid would overflow a double. */
    private int scale = -1;

    private long count;
    private long guesses;
    private double sum;
    private double sumOfSquares;

    public RandomProbes(Grid puzzle, long seed) {
        tree = SearchTree.of(puzzle.layout());
        alive = tree.load(puzzle);
        random = new SeededRandom(seed, 0);
    }

    public void probe() {
        count++;
        double weight = 1;
        int exponent = 0;
        for (int depth = 0; alive; depth++) {
            int cell = tree.choose(depth);
            if (cell == SearchTree.SOLVED) {
                scale = scale < 0 ? exponent : scale;
                weight = Math.scalb(weight, exponent - scale);
                sum += weight;
                sumOfSquares += weight * weight;
                return;
            }
            int digits = tree.candidates(depth, cell);
            weight *= Integer.bitCount(digits);
            int excess = Math.getExponent(weight);
            weight = Math.scalb(weight, -excess);
            exponent += excess;
            guesses++;
            int digit = Integer.expand(1 << random.nextInt(Integer.bitCount(digits)), digits);
            if (!tree.descend(depth, cell, Integer.numberOfTrailingZeros(digit))) {
                return;
            }
        }
    }

    public long count() {
        return count;
    }

    public long guesses() {
        return guesses;
    }

    /** The mean weight is {@link #mean} times 2 to this power. */
    public int scale() {
        return Math.max(0, scale);
    }

    public double mean() {
        return sum / count;
    }

    /** The standard error of {@link #mean}, on the same scale. */
    public double error() {
        return Math.sqrt(Math.max(0, sumOfSquares / count - mean() * mean()) / (count - 1));
    }

    /** How many probes of equal weight would tell as much. It is small when a few weights make up most of the sum. */
    public double effectiveCount() {
        return sum == 0 ? 0 : sum * sum / sumOfSquares;
    }
}
