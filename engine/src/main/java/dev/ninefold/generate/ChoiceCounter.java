package dev.ninefold.generate;

import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Measures how many ways forward a puzzle offers: the number of cells that a single could fill, averaged over the
 * moments at which a solver who always takes the easiest step fills one. A moment with no single counts as one way.
 * Where no step rated up to 4.4 is open, the cell with the fewest candidates is filled from the solution.
 *
 * <p>It keeps working memory between calls, so each thread needs its own.
 */
public final class ChoiceCounter {
    private record Houses(List<int[]> cells) {
        Houses(Layout layout) {
            this(layout.fullHouses().stream().map(House::cells).toList());
        }
    }

    private final Budget budget;
    private final Map<Order, Reasoner> reasoners = new EnumMap<>(Order.class);

    public ChoiceCounter() {
        this(Cancellation.NEVER);
    }

    public ChoiceCounter(Cancellation cancellation) {
        budget = new Budget(Long.MAX_VALUE, cancellation);
    }

    /** For a puzzle and its only solution: 1 if there is never a choice, and about 6 for an ordinary medium puzzle. */
    public double of(Grid puzzle, Grid solution) {
        Reasoner reasoner =
                reasoners.computeIfAbsent(Order.ofRatings(puzzle.layout()), order -> new Reasoner(order, budget));
        Position position = Position.ofProper(puzzle);
        List<int[]> houses =
                puzzle.layout().base().tables(Houses.class, Houses::new).cells();
        int[] candidates = new int[puzzle.layout().cellCount()];
        int moments = position.blanks();
        int ways = 0;
        while (position.blanks() > 0) {
            int blanks = position.blanks();
            for (int cell = 0; cell < candidates.length; cell++) {
                candidates[cell] = position.candidates(cell);
            }
            if (reasoner.advance(position, Level.DIFFICULT.highest()).isEmpty()) {
                int cell = cellWithFewest(candidates);
                position.place(cell, solution.digit(cell));
            }
            if (position.blanks() < blanks) {
                ways += Math.max(1, singles(candidates, houses));
            }
        }
        return moments == 0 ? 1 : (double) ways / moments;
    }

    private static int singles(int[] candidates, List<int[]> houses) {
        int[] hidden = new int[candidates.length];
        for (int[] house : houses) {
            int once = 0;
            int twice = 0;
            for (int cell : house) {
                twice |= once & candidates[cell];
                once |= candidates[cell];
            }
            for (int cell : house) {
                hidden[cell] |= candidates[cell] & ~twice;
            }
        }
        int singles = 0;
        for (int cell = 0; cell < candidates.length; cell++) {
            singles += hidden[cell] != 0 || Integer.bitCount(candidates[cell]) == 1 ? 1 : 0;
        }
        return singles;
    }

    private static int cellWithFewest(int[] candidates) {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < candidates.length; cell++) {
            int count = Integer.bitCount(candidates[cell]);
            if (count > 0 && count < fewest) {
                fewest = count;
                best = cell;
            }
        }
        return best;
    }
}
