package dev.ninefold.solve;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.internal.count.RandomProbes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Estimates counts that are beyond counting, by Knuth's random probes. It stops when the interval is within 0.5% of the
 * estimate, or else when its {@link Budget} of guesses is spent, with a wider interval.
 */
public final class Estimator {
    private static final double Z_95 = 1.96;
    private static final double PRECISION = 0.005;
    private static final int BATCH = 1024;

    /** With fewer, the mean of such skewed weights is not near enough to normal for the interval to be trusted. */
    private static final int LEAST_EFFECTIVE_PROBES = 400;

    private static final int SIGNIFICANT_DIGITS = 5;
    private static final long DEFAULT_CELLS = 1_000_000_000;

    /** A real count gets this fraction of the budget first. Probes are at their worst where solutions are few. */
    private static final int COUNTING_SHARE = 100;

    private final Budget budget;

    public Estimator(Budget budget) {
        this.budget = budget;
    }

    /** A budget of some seconds. A guess takes longer on a larger grid. */
    public static long defaultMaxSteps(Layout layout) {
        return DEFAULT_CELLS / Math.max(layout.cellCount(), Layout.classic().cellCount());
    }

    /** The same seed gives the same estimate. The status is {@link Status#LIMIT} if too few probes found a solution. */
    public Estimate estimate(Grid puzzle, long seed) {
        Status status = new Solver(budget).count(puzzle, 1).status();
        if (status != Status.MULTIPLE) {
            return known(status, status == Status.UNIQUE ? 1 : 0);
        }
        Budget share = new Budget(budget.maxSteps() / COUNTING_SHARE, budget.cancellation());
        Count count = new Solver(share).count(puzzle, Long.MAX_VALUE);
        if (count.exact()) {
            return known(status, count.solutions());
        }
        RandomProbes probes = new RandomProbes(puzzle, seed);
        while (probes.guesses() < budget.maxSteps() && !isPrecise(probes)) {
            budget.cancellation().throwIfCancelled();
            probes.probe();
        }
        if (probes.effectiveCount() < LEAST_EFFECTIVE_PROBES) {
            return known(Status.LIMIT, 0);
        }
        double margin = Z_95 * probes.error();
        return new Estimate(
                status,
                rounded(probes.mean(), probes.scale(), RoundingMode.HALF_EVEN),
                rounded(probes.mean() - margin, probes.scale(), RoundingMode.FLOOR),
                rounded(probes.mean() + margin, probes.scale(), RoundingMode.CEILING),
                false);
    }

    private static boolean isPrecise(RandomProbes probes) {
        return probes.count() % BATCH == 0
                && probes.effectiveCount() >= LEAST_EFFECTIVE_PROBES
                && Z_95 * probes.error() <= PRECISION * probes.mean();
    }

    private static Estimate known(Status status, long solutions) {
        BigInteger count = BigInteger.valueOf(solutions);
        return new Estimate(status, count, count, count, status != Status.LIMIT);
    }

    private static BigInteger rounded(double value, int powerOfTwo, RoundingMode mode) {
        return new BigDecimal(value)
                .multiply(BigDecimal.TWO.pow(powerOfTwo), new MathContext(SIGNIFICANT_DIGITS, mode))
                .setScale(0, mode)
                .toBigInteger();
    }
}
