package dev.ninefold.formats.record;

/**
 * What a job's results are about. A format that shows less than the whole record needs this to choose, and a table
 * needs it to name its columns before it has seen them all. Later releases may add reports.
 */
public enum Report {
    /** The answer is a solution. */
    SOLUTION,
    /** The fields are a {@code regex} that solves the puzzle, and the {@code subject} that it matches. */
    REGEX,
    /** The fields are {@code count} and {@code exact}, or an {@code estimate} between {@code low} and {@code high}. */
    COUNT,
    /** The fields say what is right or wrong with a puzzle, and {@code text} says so in words. */
    CHECK,
    /** The fields mark an answer that came with the puzzle: {@code correct}, {@code cells_right} and more. */
    MARKING,
    /** The fields are a grade. A puzzle that could not be rated has no {@code rating}. */
    GRADE,
    /**
     * The result is the entry's puzzle itself. The answer is its solution if that is known, and the fields may hold a
     * grade.
     */
    PUZZLE,
    /** The fields are {@code mistakes}, and {@code steps} that follow one another. */
    EXPLANATION,
    /** The same fields, with one step at most. */
    HINT,
    /** The same fields, with steps that all start from one position. */
    OPEN_STEPS,
    /** The result is the entry's game itself, with its entries and candidates. */
    GAME,
    /** The answer is the puzzle, rewritten. The field {@code result_solution} is its solution, if that is known. */
    REWRITE;

    /** Whether the results are explanations or hints, with {@code mistakes} and {@code steps}. */
    public boolean hasSteps() {
        return this == EXPLANATION || this == HINT || this == OPEN_STEPS;
    }
}
