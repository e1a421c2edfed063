package dev.ninefold.logic.internal.graph;

import dev.ninefold.internal.IntList;
import java.util.Arrays;

/** The facts that a search has proved, each with the shortest proof so far. */
public final class ProvedFacts {
    /** The origin of a proof that the opposite fact leads to a contradiction. */
    public static final int CONTRADICTION = -1;

    private final IntList facts = new IntList();
    private int[] lengths = {};
    private int[] origins = {};
    private long[] sorted = {};
    private boolean onlyShortest;
    private int bound;

    /** Starts again. With {@code shortest}, only the shortest proof of all is wanted, so each one lowers the bound. */
    public void clear(CandidateGraph graph, boolean shortest) {
        for (int i = 0; i < facts.size(); i++) {
            lengths[facts.get(i)] = 0;
        }
        facts.clear();
        if (lengths.length < 2 * graph.room()) {
            lengths = new int[2 * graph.room()];
            origins = new int[lengths.length];
            sorted = new long[lengths.length];
        }
        onlyShortest = shortest;
        bound = Integer.MAX_VALUE;
    }

    /** Only proofs shorter than this are of use. */
    int bound() {
        return bound;
    }

    int bound(int fact) {
        return lengths[fact] == 0 ? bound : Math.min(bound, lengths[fact]);
    }

    /** @param origin the group whose members are the branches, or a negative code */
    void add(int fact, int length, int origin) {
        if (length >= bound(fact)) {
            return;
        }
        if (lengths[fact] == 0) {
            facts.add(fact);
        }
        lengths[fact] = length;
        origins[fact] = origin;
        if (onlyShortest) {
            bound = length;
        }
    }

    /** Puts the facts in order of length, and returns how many are wanted. */
    public int sort() {
        for (int i = 0; i < facts.size(); i++) {
            sorted[i] = (long) lengths[facts.get(i)] << 32 | facts.get(i);
        }
        Arrays.sort(sorted, 0, facts.size());
        return onlyShortest ? Math.min(1, facts.size()) : facts.size();
    }

    public int fact(int rank) {
        return (int) sorted[rank];
    }

    public int length(int fact) {
        return lengths[fact];
    }

    public int origin(int fact) {
        return origins[fact];
    }
}
