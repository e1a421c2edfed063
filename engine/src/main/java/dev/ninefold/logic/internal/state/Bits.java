package dev.ninefold.logic.internal.state;

import java.util.BitSet;
import java.util.stream.IntStream;

/** Masks in an {@code int}, and larger sets as runs of words in a {@code long[]}, starting at index {@code at}. */
public final class Bits {
    private Bits() {}

    public static int lowest(int mask) {
        return Integer.numberOfTrailingZeros(mask);
    }

    /** The lowest member in word number {@code w} of a set. */
    public static int lowest(int w, long word) {
        return (w << 6) + Long.numberOfTrailingZeros(word);
    }

    public static int words(int members) {
        return (members + 63) >> 6;
    }

    public static boolean has(long[] set, int at, int member) {
        return (set[at + (member >> 6)] >>> member & 1) != 0;
    }

    public static void add(long[] set, int at, int member) {
        set[at + (member >> 6)] |= 1L << member;
    }

    public static void remove(long[] set, int at, int member) {
        set[at + (member >> 6)] &= ~(1L << member);
    }

    /** The first member of a set from some number on, or -1. */
    public static int next(long[] set, int from) {
        long mask = -1L << from;
        for (int w = from >> 6; w < set.length; w++, mask = -1) {
            if ((set[w] & mask) != 0) {
                return lowest(w, set[w] & mask);
            }
        }
        return -1;
    }

    /** Adds the members of another set. */
    public static void addAll(long[] set, long[] more) {
        for (int w = 0; w < set.length; w++) {
            set[w] |= more[w];
        }
    }

    /** The members of a set, ascending. */
    public static IntStream members(long[] set) {
        return BitSet.valueOf(set).stream();
    }

    /** The only member of a set, or -1. */
    public static int onlyMember(long[] set) {
        int first = next(set, 0);
        return first >= 0 && next(set, first + 1) < 0 ? first : -1;
    }
}
