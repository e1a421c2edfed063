package dev.ninefold.solve.internal.constraint;

import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.internal.IntList;
import java.util.HashMap;
import java.util.Map;

/** An automaton with its states numbered from 0, and without the moves from which it can no longer accept. */
final class AutomatonTable {
    final int size;
    /** The state after each {@code state * size + digit} that is {@link #readable}. */
    final char[] next;
    /** The digits that each state can read. */
    final int[] readable;

    final boolean[] accepts;
    final int requiredDigits;
    final int keyDigits;

    AutomatonTable(Automaton automaton, int size) {
        this.size = size;
        requiredDigits = automaton.requiredDigits();
        keyDigits = automaton.keyDigits();
        Map<Integer, Integer> numbers = new HashMap<>(Map.of(0, 0));
        IntList states = new IntList();
        IntList moves = new IntList();
        states.add(0);
        for (int i = 0; i < states.length; i++) {
            for (int digit = 1; digit <= size; digit++) {
                int state = automaton.next(states.get(i), digit);
                if (state != Automaton.REJECT && numbers.putIfAbsent(state, states.length) == null) {
                    states.add(state);
                }
                moves.add(numbers.getOrDefault(state, Automaton.REJECT));
            }
        }
        next = new char[moves.length];
        readable = new int[states.length];
        accepts = new boolean[states.length];
        for (int state = 0; state < accepts.length; state++) {
            accepts[state] = automaton.accepts(states.get(state));
        }
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int move = next.length - 1; move >= 0; move--) {
                int to = moves.get(move);
                int bit = 1 << (move % size);
                if (to != Automaton.REJECT
                        && (accepts[to] || readable[to] != 0)
                        && (readable[move / size] & bit) == 0) {
                    readable[move / size] |= bit;
                    next[move] = (char) to;
                    grew = true;
                }
            }
        }
    }
}
