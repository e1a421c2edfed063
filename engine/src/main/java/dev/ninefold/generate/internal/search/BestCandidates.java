package dev.ninefold.generate.internal.search;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/** The puzzles that have come closest to an order. Hill climbing from several of them escapes local optima. */
final class BestCandidates {
    record Scored(DigTarget target, Grid puzzle, int score) {}

    private static final int KEPT = 16;

    /** The best first, and the newest first among equals, so that the search keeps moving on a plateau. */
    private final List<Scored> ranked = new ArrayList<>();

    /** Keeps a candidate if it is among the best. Returns whether it beats all before it. */
    boolean add(Scored candidate) {
        boolean isBest = ranked.isEmpty() || candidate.score > ranked.getFirst().score;
        int rank = 0;
        while (rank < ranked.size() && ranked.get(rank).score > candidate.score) {
            rank++;
        }
        ranked.add(rank, candidate);
        if (ranked.size() > KEPT) {
            ranked.removeLast();
        }
        return isBest;
    }

    boolean has(Grid puzzle) {
        for (Scored candidate : ranked) {
            if (candidate.puzzle.equals(puzzle)) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return ranked.isEmpty();
    }

    /** One at random, the better the likelier. */
    Scored pick(SeededRandom random) {
        return ranked.get(random.nextInt(1 + random.nextInt(ranked.size())));
    }

    void clear() {
        ranked.clear();
    }
}
