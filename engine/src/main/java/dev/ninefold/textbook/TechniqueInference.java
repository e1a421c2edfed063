package dev.ninefold.textbook;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.textbook.csp.Domains;
import dev.ninefold.textbook.csp.Inference;
import java.util.List;

/** Reads the domains as a player's pencil marks, and makes one step of a technique if there is one. */
final class TechniqueInference implements Inference<Integer> {
    private final Layout layout;
    private final boolean unique;
    private final Reasoner reasoner;

    /** @param unique whether the puzzle has one solution. If not, techniques that assume so find nothing. */
    TechniqueInference(Technique technique, Layout layout, boolean unique, Budget budget) {
        this.layout = layout;
        this.unique = unique;
        Order order = technique.isIn(Order.TEACHING) ? Order.TEACHING : Order.SCALE;
        reasoner = new Reasoner(order, List.of(technique), budget);
    }

    /** Once this is true, {@link #narrow} has cut the search short, and what it found means nothing. */
    boolean isExhausted() {
        return reasoner.isExhausted();
    }

    boolean isOutOfMemory() {
        return reasoner.isOutOfMemory();
    }

    @Override
    public boolean narrow(Domains<Integer> domains, List<Integer> changed) {
        Position position = unique ? Position.ofProper(toGrid(domains)) : Position.of(toGrid(domains));
        if (position.isBroken()) {
            return false;
        }
        if (!position.isSolved() && reasoner.advance(position, Rating.MAX).isPresent()) {
            for (int cell = 0; cell < layout.cellCount(); cell++) {
                int left = position.digit(cell) == 0 ? position.candidates(cell) : bit(position.digit(cell));
                domains.retain(cell, digit -> (left & bit(digit)) != 0);
            }
        }
        return !position.isBroken() && !isExhausted();
    }

    private Grid toGrid(Domains<Integer> domains) {
        byte[] digits = new byte[layout.cellCount()];
        int[] marks = new int[digits.length];
        for (int cell = 0; cell < digits.length; cell++) {
            List<Integer> values = domains.of(cell);
            digits[cell] = values.size() == 1 ? values.getFirst().byteValue() : 0;
            for (int digit : values) {
                marks[cell] |= bit(digit);
            }
        }
        return Grid.of(layout, digits).withMarks(marks);
    }

    private static int bit(int digit) {
        return 1 << (digit - 1);
    }
}
