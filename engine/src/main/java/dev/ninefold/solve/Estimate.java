package dev.ninefold.solve;

import java.math.BigInteger;

/**
 * About how many solutions a puzzle has. The numbers are 0 for {@link Status#LIMIT}.
 *
 * @param low with {@code high}, an interval that holds the true count for 95% of seeds
 * @param exact whether the solutions proved few enough to count, so that all three numbers are the count
 */
public record Estimate(Status status, BigInteger solutions, BigInteger low, BigInteger high, boolean exact) {}
