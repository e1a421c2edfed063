package dev.ninefold.logic;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;

/** Positions from the middle of a real puzzle. */
public final class Positions {
    private Positions() {}

    /** The position in which the easiest step is first one of this technique. */
    public static Position justBefore(Grid puzzle, Technique technique) {
        Position position = Position.ofProperUnoriented(puzzle);
        Reasoner reasoner = new Reasoner(Order.SCALE, Budget.of(Long.MAX_VALUE));
        for (Step step = reasoner.next(position).orElseThrow();
                step.technique() != technique;
                step = reasoner.next(position).orElseThrow()) {
            position.apply(step);
        }
        return position;
    }
}
