package dev.ninefold.solve.internal.backtrack;

/** What a search likes to guess first. */
sealed interface GuessOrder {
    /** The best score, after each cell's is multiplied by its positive factor. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record ByCell(float[] preferences) implements GuessOrder {}

    /** All places of one digit and then of the next, which suits rules about neighbouring digits. */
    enum ByDigit implements GuessOrder {
        RISING,
        FALLING
    }
}
