package dev.ninefold.logic.internal.graph;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.internal.search.MemoryMeter;
import dev.ninefold.logic.internal.state.Bits;
import java.util.Arrays;

/** A stack of rows, each with the facts that follow from one assumption and the lengths of their proofs. */
final class ConsequenceTable {
    /** 4 MB each. Powers of two, which is how both arrays grow. */
    private static final int MOST_WORDS = 1 << 19;

    private static final int MOST_LENGTHS = 1 << 20;

    private final CandidateGraph graph;
    private final MemoryMeter.Claim claim = new MemoryMeter.Claim();

    /** At {@code row * 2 * words}, a set of facts. */
    private long[] facts = {};

    /** The lengths of a row's proofs, in the order of its facts, from {@code firstLength[row]}. */
    private final IntList lengths = new IntList();

    private final IntList firstLength = new IntList();

    ConsequenceTable(CandidateGraph graph) {
        this.graph = graph;
    }

    int rows() {
        return firstLength.size();
    }

    /** Whether so many more rows are sure to fit. Only a contradiction has more facts than nodes, and then by one. */
    boolean hasRoomFor(int more) {
        return (rows() + more) * 2 * graph.words <= MOST_WORDS
                && lengths.size() + more * (graph.nodes + 1) <= MOST_LENGTHS;
    }

    /** Adds a row for an assumption whose proofs have been measured, and returns its number. */
    int add(Assumption assumption, ProofTrace proofs) {
        int row = rows();
        int width = 2 * graph.words;
        int end = (row + 1) * width;
        if (facts.length < end) {
            facts = Arrays.copyOf(facts, capacity(end));
        }
        System.arraycopy(assumption.facts, 0, facts, row * width, width);
        firstLength.add(lengths.size());
        for (int w = 0; w < width; w++) {
            for (long rest = assumption.facts[w]; rest != 0; rest &= rest - 1) {
                lengths.add(proofs.length(Bits.lowest(w, rest)));
            }
        }
        graph.memory.raise(claim, (long) Long.BYTES * capacity(end) + (long) Integer.BYTES * capacity(lengths.size()));
        return row;
    }

    private static int capacity(int entries) {
        return Integer.highestOneBit(2 * entries - 1);
    }

    /** Drops the rows from this number on. */
    void truncate(int kept) {
        if (kept < rows()) {
            lengths.truncate(firstLength.get(kept));
            firstLength.truncate(kept);
        }
    }

    /** Word w of a row's facts. */
    long facts(int row, int w) {
        return facts[row * 2 * graph.words + w];
    }

    /** The length of the proof of one of a row's facts. */
    int length(int row, int fact) {
        int at = row * 2 * graph.words;
        int rank = Long.bitCount(facts[at + (fact >> 6)] & ((1L << fact) - 1));
        for (int w = 0; w < fact >> 6; w++) {
            rank += Long.bitCount(facts[at + w]);
        }
        return lengths.get(firstLength.get(row) + rank);
    }
}
