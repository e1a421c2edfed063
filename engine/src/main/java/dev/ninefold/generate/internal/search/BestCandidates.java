package dev.ninefold.generate.internal.search;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/** The puzzles that have come nearest to an order. A climb from several of them gets past peaks that would trap one. */
final class BestCandidates {
    record Scored(DigTarget target, Grid puzzle, int score) {}

    private static final int KEPT = 16;

    /** Nearest first, and the newest first among equals, so that a climb keeps moving on level ground. */
    private final List<Scored> nearest = new ArrayList<>();

    /** Keeps a miss if it is among the nearest. Returns whether it is nearer than all before it. */
    boolean add(Scored candidate) {
        boolean isBest = nearest.isEmpty() || candidate.score > nearest.getFirst().score;
        int rank = 0;
        while (rank < nearest.size() && nearest.get(rank).score > candidate.score) {
            rank++;
        }
        nearest.add(rank, candidate);
        if (nearest.size() > KEPT) {
            nearest.removeLast();
        }
        return isBest;
    }

    boolean has(Grid puzzle) {
        for (Scored candidate : nearest) {
            if (candidate.puzzle.equals(puzzle)) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return nearest.isEmpty();
    }

    /** One at random, the nearer the likelier. */
    Scored pick(SeededRandom random) {
        return nearest.get(random.nextInt(1 + random.nextInt(nearest.size())));
    }

    void clear() {
        nearest.clear();
    }
}
