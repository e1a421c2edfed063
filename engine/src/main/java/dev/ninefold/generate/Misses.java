package dev.ninefold.generate;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/** The puzzles that have come nearest to an order. A climb from several of them gets past peaks that would trap one. */
final class Misses {
    record Miss(Site site, Grid puzzle, int score) {}

    private static final int KEPT = 16;

    /** Nearest first, and the newest first among equals, so that a climb keeps moving on level ground. */
    private final List<Miss> nearest = new ArrayList<>();

    /** Keeps a miss if it is among the nearest. Returns whether it is nearer than all before it. */
    boolean add(Miss miss) {
        boolean record = nearest.isEmpty() || miss.score > nearest.getFirst().score;
        int rank = 0;
        while (rank < nearest.size() && nearest.get(rank).score > miss.score) {
            rank++;
        }
        nearest.add(rank, miss);
        if (nearest.size() > KEPT) {
            nearest.removeLast();
        }
        return record;
    }

    boolean has(Grid puzzle) {
        for (Miss miss : nearest) {
            if (miss.puzzle.equals(puzzle)) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return nearest.isEmpty();
    }

    /** One at random, the nearer the likelier. */
    Miss pick(SeededRandom random) {
        return nearest.get(random.nextInt(1 + random.nextInt(nearest.size())));
    }

    void clear() {
        nearest.clear();
    }
}
