package dev.ninefold.logic.internal.search;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;

/**
 * The search behind naked subsets, hidden subsets and fish: among some masks, choose n that have only n bits between
 * them. The masks are the candidates of a house's cells, the places of a house's digits, or the places of one digit in
 * parallel lines.
 */
public final class SubsetSearch {
    private final int[] masks = new int[Integer.SIZE];
    private final int[] labels = new int[Integer.SIZE];
    private final IntList found = new IntList();
    private int count;
    private int size;
    private int tried;

    /** Begins a search for subsets with this many bits. */
    public void start(int bits) {
        size = bits;
        count = 0;
    }

    /** Adds a mask, unless it is a single or too large to take part. */
    public void add(int index, int mask) {
        masks[count] = mask;
        labels[count] = 1 << index;
        int bits = Integer.bitCount(mask);
        count += ~((bits - 2) | (size - bits)) >>> 31;
    }

    /** Finds the subsets, of four masks at most, and returns their number. */
    public int search() {
        found.clear();
        if (count >= size) {
            extend(0, size, 0, 0);
        }
        return found.size() / 2;
    }

    /** Finds the ways to choose {@code members} masks that, with {@code seed}, have the right number of bits. */
    public int search(int members, int seed, StepCollector out) {
        found.clear();
        tried = 0;
        if (members > 0) {
            extend(0, members, 0, seed);
        } else if (Integer.bitCount(seed) == size) {
            found.add(0);
            found.add(seed);
        }
        return out.spend(tried) ? found.size() / 2 : 0;
    }

    /** Finds the naked subsets that some spots of a house form with an imagined cell, which holds {@code digits}. */
    public int nakedWith(CandidateState state, int house, int spots, int digits, int bits, StepCollector out) {
        start(bits);
        for (int rest = spots; rest != 0; rest &= rest - 1) {
            add(Bits.lowest(rest), state.candidates[state.tables.cellsOf[house][Bits.lowest(rest)]]);
        }
        return search(bits - 1, digits, out);
    }

    /** The indices of a subset's masks, as a mask. */
    public int members(int subset) {
        return found.get(2 * subset);
    }

    public int union(int subset) {
        return found.get(2 * subset + 1);
    }

    private void extend(int from, int wanted, int members, int union) {
        tried++;
        for (int i = from; i <= count - wanted; i++) {
            int wider = union | masks[i];
            int bits = Integer.bitCount(wider);
            if (bits > size) {
                continue;
            }
            if (wanted > 1) {
                extend(i + 1, wanted - 1, members | labels[i], wider);
            } else if (bits == size) {
                found.add(members | labels[i]);
                found.add(wider);
            }
        }
    }
}
