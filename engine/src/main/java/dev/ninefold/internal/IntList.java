package dev.ninefold.internal;

import java.util.Arrays;

/** A list of ints that keeps its memory when cleared. Hot loops may use its fields directly. */
public final class IntList {
    public int[] values;
    public int length;

    public IntList() {
        this(16);
    }

    public IntList(int capacity) {
        values = new int[capacity];
    }

    /** A copy of an array with one more value, for short tables that are built once. */
    public static int[] appended(int[] values, int value) {
        int[] longer = Arrays.copyOf(values, values.length + 1);
        longer[values.length] = value;
        return longer;
    }

    public int size() {
        return length;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        if (length == values.length) {
            values = Arrays.copyOf(values, 2 * length);
        }
        values[length++] = value;
    }

    /** Adds a value until the list has a length. */
    public void padTo(int wanted, int value) {
        while (length < wanted) {
            add(value);
        }
    }

    public void truncate(int kept) {
        length = kept;
    }

    public void clear() {
        length = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, length);
    }
}
