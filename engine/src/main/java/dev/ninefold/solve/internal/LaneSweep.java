package dev.ninefold.solve.internal;

import dev.ninefold.solve.internal.classic.BandPropagation;

/**
 * One pass of {@link BandPropagation}'s rules over {@link #LANES} positions, whose words are interleaved: a lane's word
 * {@code i} is at {@code i * LANES + lane}. The interface keeps the vector module out of every class but one.
 */
public interface LaneSweep {
    /** More than any vector holds, so that work on one vector can hide the latency of the last. */
    int LANES = 32;

    /** The words of a lane: its position, and then working space for the pass. */
    int WORDS = Bands.SIZE + 7;

    /** What a pass found, each as a mask of lanes. Lanes in neither need another pass. */
    final class Events {
        /** Positions with a contradiction. */
        public int dead;
        /** Positions that no rule changes, if they are not dead. */
        public int settled;
        /** Positions with no open cell. */
        public int full;
    }

    /** The number of positions in one vector. */
    int width();

    /** Passes over every lane. A free one may hold anything. */
    void pass(int[] words, Events events);
}
