package dev.ninefold.grid.internal.rule;

import java.util.Arrays;

/** Takes the few kinds of constraint that every rule compiles to. Digits count from 1. No array is changed later. */
public interface Constraints {
    /** A condition on the digits of two cells. Relations that are equal share one table. */
    @FunctionalInterface
    interface Relation {
        boolean holds(int first, int second);
    }

    /** A cell holds one of the digits of a mask, in which bit 0 stands for the digit 1. */
    void restrict(int cell, int digits);

    /** No digit stands twice in these cells, none of which is listed twice. */
    void allDifferent(int... cells);

    /** As {@link #allDifferent}, and their digits together are one of these masks, each with a bit for every cell. */
    void digitSet(int[] cells, int[] sets);

    /** The relation holds between two cells, which may be the same one. */
    void pair(int first, int second, Relation relation);

    /** The digits, each times its weight, add up to the total. A cell that is listed twice counts twice. */
    void sum(int[] cells, int[] weights, int total);

    /** The automaton accepts the digits of the cells, read in this order. No cell is listed twice. */
    void automaton(int[] cells, Automaton automaton);

    /** The digits add up to the total. */
    default void sum(int[] cells, int total) {
        int[] weights = new int[cells.length];
        Arrays.fill(weights, 1);
        sum(cells, weights, total);
    }

    /** The digits of one list of cells add up to the same as those of another. */
    default void equalSums(int[] left, int[] right) {
        int[] cells = Arrays.copyOf(left, left.length + right.length);
        System.arraycopy(right, 0, cells, left.length, right.length);
        int[] weights = new int[cells.length];
        Arrays.setAll(weights, i -> i < left.length ? 1 : -1);
        sum(cells, weights, 0);
    }

    /** The relation holds from each cell of a line to the one that is {@code distance} further along. */
    default void along(int[] line, int distance, Relation relation) {
        for (int i = 0; i + distance < line.length; i++) {
            pair(line[i], line[i + distance], relation);
        }
    }
}
