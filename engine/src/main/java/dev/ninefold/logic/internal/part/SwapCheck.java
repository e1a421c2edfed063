package dev.ninefold.logic.internal.part;

import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.Constraints;
import java.util.Arrays;

/**
 * Decides whether constraints hold just as well when two digits change places in some cells, whatever the rest hold.
 */
final class SwapCheck implements Constraints {
    /** For each cell, 1 if it holds one of the digits, -1 if the other, and otherwise 0. */
    private final int[] sides;

    private final int pair;
    private final int size;
    private boolean passed = true;

    SwapCheck(int[] sides, int pair, int size) {
        this.sides = sides;
        this.pair = pair;
        this.size = size;
    }

    boolean passed() {
        return passed;
    }

    @Override
    public void restrict(int cell, int digits) {
        passed &= sides[cell] == 0 || (digits & pair) == pair;
    }

    @Override
    public void allDifferent(int... cells) {
        sum(cells, 0);
    }

    @Override
    public void digitSet(int[] cells, int[] sets) {
        allDifferent(cells);
    }

    @Override
    public void pair(int first, int second, Relation relation) {
        for (int other = 1; (sides[first] != 0 || sides[second] != 0) && other <= size; other++) {
            passed &= relation.holds(digit(sides[first], other), digit(sides[second], other))
                    == relation.holds(digit(-sides[first], other), digit(-sides[second], other));
        }
    }

    private int digit(int side, int otherwise) {
        return side == 0 ? otherwise : 1 + Integer.numberOfTrailingZeros(side > 0 ? pair : pair & (pair - 1));
    }

    @Override
    public void sum(int[] cells, int[] weights, int total) {
        int balance = 0;
        for (int i = 0; i < cells.length; i++) {
            balance += sides[cells[i]] * weights[i];
        }
        passed &= balance == 0;
    }

    @Override
    public void automaton(int[] cells, Automaton automaton) {
        passed &= Arrays.stream(cells).allMatch(cell -> sides[cell] == 0);
    }
}
