package dev.ninefold.solve.internal.backtrack;

import dev.ninefold.solve.internal.constraint.Propagator;

/** The cells of a position that have several candidates, and how many of them each propagator has. */
final class OpenCells {
    final long[] bits;
    private final int cellCount;
    /** The cells of each propagator, in as many longs as {@link #bits} has. */
    private final long[] scopes;

    OpenCells(Propagator[] propagators, int cellCount) {
        this.cellCount = cellCount;
        bits = new long[Math.max(2, Math.ceilDiv(cellCount, Long.SIZE))];
        scopes = new long[propagators.length * bits.length];
        for (int i = 0; i < propagators.length; i++) {
            for (int cell : propagators[i].cells) {
                scopes[i * bits.length + (cell >> 6)] |= 1L << cell;
            }
        }
    }

    void read(int[] position) {
        for (int word = 0; word < bits.length; word++) {
            long open = 0;
            for (int cell = Math.min(cellCount, (word + 1) << 6) - 1; cell >= word << 6; cell--) {
                open = open << 1 | (1 - Integer.bitCount(position[cell])) >>> 31;
            }
            bits[word] = open;
        }
    }

    void close(int cell) {
        bits[cell >> 6] &= ~(1L << cell);
    }

    int countIn(int propagator) {
        int first = propagator * bits.length;
        int count = Long.bitCount(bits[0] & scopes[first]) + Long.bitCount(bits[1] & scopes[first + 1]);
        for (int word = 2; word < bits.length; word++) {
            count += Long.bitCount(bits[word] & scopes[first + word]);
        }
        return count;
    }
}
