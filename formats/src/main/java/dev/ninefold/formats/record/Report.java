package dev.ninefold.formats.record;

import java.util.List;

/**
 * What a job's results are about. A format that shows less than the whole record needs this to choose, and a table
 * needs it to name its columns before it has seen them all.
 */
public enum Report {
    /** The answer is a solution. */
    SOLUTION(Subject.SOLVED, "solution", List.of("status", "error", "solution")),
    /** The fields are a {@code regex} that solves the puzzle, and the {@code subject} that it matches. */
    REGEX(Subject.WORDS, "solution", List.of("status", "error", "regex", "subject")),
    /** The fields are {@code count} and {@code exact}, or an {@code estimate} between {@code low} and {@code high}. */
    COUNT(Subject.WORDS, "solution", List.of("status", "error", "count", "exact")),
    /** The fields say what is right or wrong with a puzzle, and {@code text} says so in words. */
    CHECK(
            Subject.WORDS,
            "solution",
            List.of(
                    "status",
                    "error",
                    "clues",
                    "symmetry",
                    "minimal",
                    "spare",
                    "conflicts",
                    "suspects",
                    "ambiguous",
                    "swaps",
                    "additions",
                    "text")),
    /** The fields are a grade. A puzzle that could not be rated has no {@code rating}. */
    GRADE(
            Subject.PUZZLE,
            "solution",
            List.of(
                    "status",
                    "error",
                    "rating",
                    "pearl",
                    "diamond",
                    "level",
                    "hardest",
                    "techniques",
                    "effort",
                    "clues",
                    "scale")),
    /** The entry itself is the news. The answer is its solution if that is known, and the fields may hold a grade. */
    PUZZLE(Subject.PUZZLE, "solution", List.of("status", "error")),
    /** The fields are {@code mistakes}, and {@code steps} that follow one another. */
    EXPLANATION(
            Subject.WORDS, "solution", List.of("status", "error", "mistakes", "solved", "start_candidates", "steps")),
    /** The same fields, with one step at most. */
    HINT(Subject.WORDS, "solution", EXPLANATION.columns),
    /** The same fields, with steps that all start from one position. */
    OPEN_STEPS(Subject.WORDS, "solution", EXPLANATION.columns),
    /** The answer is the puzzle, rewritten. */
    REWRITE(Subject.REWRITTEN, "result", List.of("status", "error", "result", "result_regions"));

    /** The grid that a format draws when it has room for one. */
    public enum Subject {
        /** The result is its words. A text format shows those alone, and a page shows them under the puzzle. */
        WORDS,
        PUZZLE,
        /** The puzzle, filled in with the answer. */
        SOLVED,
        /** The answer, as a puzzle in its own right. */
        REWRITTEN
    }

    private final Subject subject;
    private final String answerName;

    @SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
    private final List<String> columns;

    Report(Subject subject, String answerName, List<String> columns) {
        this.subject = subject;
        this.answerName = answerName;
        this.columns = columns;
    }

    public Subject subject() {
        return subject;
    }

    /** Whether the results are lessons, with {@code mistakes} and {@code steps}. */
    public boolean hasSteps() {
        return columns.contains("steps");
    }

    /** The field under which a result's answer is written. */
    public String answerName() {
        return answerName;
    }

    /** The fields that a table always has columns for. It adds any others that its first result has. */
    public List<String> columns() {
        return columns;
    }
}
