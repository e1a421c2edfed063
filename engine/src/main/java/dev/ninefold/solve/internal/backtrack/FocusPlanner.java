package dev.ninefold.solve.internal.backtrack;

import dev.ninefold.solve.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Chooses where in the grid a long search should work first. On a hard killer, the best corner can take a tenth of the
 * guesses that another does. A <i>plan</i> prefers the cells near a focus, or those that have led to conflicts, or goes
 * digit by digit. The planner samples the tree of each plan, and gives more samples to those that look best.
 */
public final class FocusPlanner {
    /** The foci are this many rows by as many columns, spread from edge to edge. */
    private static final int SPREAD = 3;

    /** What the distance from the focus, in sides of the grid, takes off the logarithm of a cell's preference. */
    private static final double FALL_WITH_DISTANCE = 7;

    /** The search starts over only if that looks this many times shorter than what it has left. */
    private static final double WORTH_A_RESTART = 1.3;

    private static final int ROUNDS = 3;
    private static final int FEWEST_STRATA = 40;
    private static final int MOST_STRATA = 4000;

    /** Bounds the memory of a sample, which may hold a position in each stratum, at 8 MB. */
    private static final int MOST_INTS = 2_000_000;

    private static final class Plan {
        final GuessOrder order;
        /** The sum of the samples, each times its number of strata. */
        double sum;

        long strata;

        Plan(GuessOrder order) {
            this.order = order;
        }

        double size() {
            return sum / strata;
        }
    }

    private final BacktrackingSearch search;
    private final int side;
    private final TreeSizeSampler sampler;
    private final List<Plan> plans = new ArrayList<>();

    private Plan current;
    private long guessesAtRestart;

    /** From now on, the search keeps to the order that it has. */
    public FocusPlanner(BacktrackingSearch search, int side) {
        this.search = search;
        this.side = side;
        sampler = new TreeSizeSampler(search, side * side);
        current = new Plan(search.byBlame());
        search.follow(current.order);
    }

    /** The guesses that planning has taken. */
    public long guesses() {
        return sampler.guesses();
    }

    /** Takes one more sample, and returns about how many guesses the search takes from its last start to its end. */
    public double estimate(long effort, Cancellation cancellation) {
        sample(current, effort, cancellation);
        return current.size();
    }

    /** Spends about so many guesses, if that is enough to compare plans, and may start the search over. */
    public void plan(long effort, Cancellation cancellation) {
        if (effort < ROUNDS * (SPREAD * SPREAD + 4) * FEWEST_STRATA) {
            return;
        }
        if (plans.isEmpty()) {
            plans.add(current);
            plans.add(new Plan(GuessOrder.ByDigit.RISING));
            plans.add(new Plan(GuessOrder.ByDigit.FALLING));
            for (int row = 0; row < SPREAD; row++) {
                for (int column = 0; column < SPREAD; column++) {
                    plans.add(new Plan(around(row / (SPREAD - 1.0), column / (SPREAD - 1.0))));
                }
            }
        }
        plans.add(new Plan(search.byBlame()));
        for (int round = 0, left = plans.size(); round < ROUNDS; round++, left = (left + 1) / 2) {
            for (Plan plan : plans.subList(0, left)) {
                sample(plan, effort / ROUNDS / left, cancellation);
            }
            plans.sort(Comparator.comparingDouble(Plan::size));
        }
        long spent = search.guesses() - guessesAtRestart;
        // A search that has outlasted its estimate is likely to have some way to go yet.
        double toGo = Math.max(current.size() - spent, spent / 2.0);
        if (!plans.getFirst().equals(current)
                && WORTH_A_RESTART * plans.getFirst().size() < toGo) {
            current = plans.getFirst();
            guessesAtRestart = search.guesses();
            search.follow(current.order);
            search.restart();
        }
    }

    /** Prefers the cells around a focus, whose place is given in sides of the grid. */
    private GuessOrder around(double row, double column) {
        float[] preferences = new float[side * side];
        for (int cell = 0; cell < preferences.length; cell++) {
            double down = Math.floorDiv(cell, side) / (side - 1.0) - row;
            double across = cell % side / (side - 1.0) - column;
            preferences[cell] = (float) StrictMath.exp(-FALL_WITH_DISTANCE * Math.sqrt(down * down + across * across));
        }
        return new GuessOrder.ByCell(preferences);
    }

    private void sample(Plan plan, long effort, Cancellation cancellation) {
        int strata = Math.clamp(effort, FEWEST_STRATA, Math.min(MOST_STRATA, MOST_INTS / search.root.length));
        plan.sum += strata * sampler.sample(plan.order, strata, cancellation);
        plan.strata += strata;
    }
}
