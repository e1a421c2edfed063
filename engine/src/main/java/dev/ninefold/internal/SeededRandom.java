package dev.ninefold.internal;

/**
 * SplitMix64, with bounded numbers and a shuffle of its own. People keep seeds, and the JDK does not promise that its
 * generators draw the same numbers in every release. Any change here changes what every seed makes.
 */
public final class SeededRandom {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    /** Stream number {@code index} of a seed. Neighbouring seeds and indexes give unrelated streams. */
    public SeededRandom(long seed, long index) {
        state = mix(mix(seed) + index * GOLDEN_GAMMA);
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    /** A number from 0 up to but not including {@code bound}. Scaling 64 bits leaves a bias below 2^-33. */
    public int nextInt(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("the bound must be at least 1");
        }
        return (int) Math.unsignedMultiplyHigh(nextLong(), bound);
    }

    /** One of the bits of a mask that is not empty. */
    public int oneBitOf(int mask) {
        int rest = mask;
        for (int skipped = nextInt(Integer.bitCount(mask)); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return rest & -rest;
    }

    public void shuffle(int[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            int other = nextInt(i + 1);
            int value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
    }

    /** The numbers below {@code length}, in random order. */
    public int[] permutation(int length) {
        int[] values = new int[length];
        for (int i = 0; i < length; i++) {
            values[i] = i;
        }
        shuffle(values);
        return values;
    }

    /** SplitMix64's finalizer. */
    public static long mix(long bits) {
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
