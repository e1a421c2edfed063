package dev.ninefold.logic.internal.aic;

import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.search.MemoryMeter;
import dev.ninefold.logic.internal.state.Bits;
import java.util.Arrays;

/** A numbered list of sets of a {@link CandidateGraph}'s nodes, in one array that is used again and again. */
final class NodeSets {

    private long[] values = new long[64];
    private int words;
    private int count;
    private MemoryMeter memory = new MemoryMeter();

    void clear(CandidateGraph graph) {
        words = graph.words;
        memory = graph.memory;
        count = 0;
    }

    int count() {
        return count;
    }

    /** Copies a set, and returns its number. */
    int add(long[] set) {
        // The array may be twice as large as what it holds.
        memory.add(2L * Long.BYTES * words);
        if ((count + 1) * words > values.length) {
            values = Arrays.copyOf(values, 2 * (count + 1) * words);
        }
        System.arraycopy(set, 0, values, count * words, words);
        return count++;
    }

    long word(int set, int w) {
        return values[set * words + w];
    }

    long[] get(int set) {
        return Arrays.copyOfRange(values, set * words, (set + 1) * words);
    }

    boolean has(int set, int node) {
        return Bits.has(values, set * words, node);
    }

    boolean isEqualTo(int set, long[] other) {
        return Arrays.equals(values, set * words, (set + 1) * words, other, 0, words);
    }

    boolean isWithin(int set, long[] other) {
        return isWithin(set, other, 0);
    }

    boolean isWithin(int set, int other) {
        return isWithin(set, values, other * words);
    }

    private boolean isWithin(int set, long[] others, int at) {
        for (int w = 0; w < words; w++) {
            if ((values[set * words + w] & ~others[at + w]) != 0) {
                return false;
            }
        }
        return true;
    }

    /** The members of any of the sets. */
    long[] union() {
        long[] union = new long[words];
        for (int at = 0; at < count * words; at += words) {
            for (int w = 0; w < words; w++) {
                union[w] |= values[at + w];
            }
        }
        return union;
    }
}
