package dev.ninefold.solve;

/**
 * How much work one puzzle may take. It is counted in steps and never in seconds, so that an answer is the same on
 * every machine. Each operation says what its step is.
 */
public record Budget(long maxSteps, Cancellation cancellation) {
    public Budget {
        if (maxSteps < 0) {
            throw new IllegalArgumentException("a budget cannot be negative");
        }
    }

    public static Budget of(long maxSteps) {
        return new Budget(maxSteps, Cancellation.NEVER);
    }
}
