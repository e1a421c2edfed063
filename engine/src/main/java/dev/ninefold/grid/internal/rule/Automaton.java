package dev.ninefold.grid.internal.rule;

import java.util.List;
import java.util.Optional;

/**
 * A deterministic automaton that reads digits. States are any numbers from 0, at most 65,536 of them, and it starts in
 * 0. Implement it as a record: automata that are equal share one table.
 */
public interface Automaton {
    int REJECT = -1;

    /** The state after a digit, counted from 1, or {@link #REJECT}. */
    int next(int state, int digit);

    boolean accepts(int state);

    /**
     * The same demand as a list of cases, if it reads a whole house and they are not too many. A case has a mask for
     * each cell. It accepts the different digits of a house exactly if they fit one of the cases.
     */
    default Optional<List<int[]>> cases(int most) {
        return Optional.empty();
    }

    /** A mask of digits that are in everything it accepts. It need not list them all. */
    default int requiredDigits() {
        return 0;
    }

    /** A mask of digits whose places decide much of the rest, so that a search should settle them early. */
    default int keyDigits() {
        return 0;
    }
}
