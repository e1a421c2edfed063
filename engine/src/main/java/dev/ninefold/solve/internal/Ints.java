package dev.ninefold.solve.internal;

import java.util.Arrays;

/** A growing list of ints, whose array hot loops may use directly. */
final class Ints {
    int[] values = new int[8];
    int length;

    void add(int value) {
        if (length == values.length) {
            values = Arrays.copyOf(values, 2 * length);
        }
        values[length++] = value;
    }
}
