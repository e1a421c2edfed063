package dev.ninefold.symmetry;

import dev.ninefold.grid.Grid;

/**
 * A number that a puzzle of any layout shares with all its disguises: those that {@link Shuffle} makes, and any other
 * way to move its cells and relabel its digits that keeps its houses and rules. Two puzzles that are not equivalent
 * share one about as often as two random numbers of 64 bits are equal. The numbers may change between releases, so they
 * are not for storing.
 */
public final class Fingerprint {

    private Fingerprint() {}

    public static long of(Grid puzzle) {
        if (Canonical.supports(puzzle.layout()) && !puzzle.hasMarks()) {
            long hash = 0;
            for (byte digit : Canonical.of(puzzle).digits()) {
                hash = PuzzleGraph.mix(hash, digit);
            }
            return hash;
        }
        PuzzleGraph graph = new PuzzleGraph(puzzle);
        int size = puzzle.layout().size();
        return switch (Shuffle.allowedRelabelling(puzzle.layout())) {
            case ANY -> graph.hash(_ -> 0);
            case NONE -> graph.hash(digit -> digit);
            case REVERSAL -> Math.min(graph.hash(digit -> digit), graph.hash(digit -> size + 1 - digit));
        };
    }
}
