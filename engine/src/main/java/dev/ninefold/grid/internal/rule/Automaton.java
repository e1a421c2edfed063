package dev.ninefold.grid.internal.rule;

/**
 * A deterministic automaton that reads digits. States are any numbers from 0, and it starts in 0. Implement it as a
 * record: automata that are equal share one table.
 */
public interface Automaton {
    int REJECT = -1;

    /** The state after a digit, counted from 1, or {@link #REJECT}. */
    int next(int state, int digit);

    boolean accepts(int state);
}
