package dev.ninefold.formats.internal;

import java.util.List;

/** The fields that a task writes together. A group is known again by its first few, which it always has. */
public enum FieldGroup {
    VERDICT(1, "status", "error"),
    SOLUTION(1, "solution"),
    GRADE(3, "scale", "pearl", "diamond", "rating", "level", "hardest", "techniques", "effort"),
    ORIGIN(2, "generator", "seed", "requires", "choices"),
    CLUES(1, "clues"),
    ORDINAL(1, "ordinal"),
    GUESSES(1, "guesses"),
    REGEX(2, "regex", "subject"),
    COUNT(1, "exact", "count"),
    ESTIMATE(3, "estimate", "low", "high", "seed"),
    CHECK(2, "symmetry", "text", "minimal", "spare", "conflicts", "suspects", "ambiguous", "swaps", "additions"),
    LESSON(1, "mistakes", "solved", "start_candidates", "steps"),
    FORM(1, "form");

    private final int constant;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    FieldGroup(int constant, String... names) {
        this.constant = constant;
        this.names = List.of(names);
    }

    public List<String> names() {
        return names;
    }

    /** The fields that are never missing from it. */
    List<String> constantNames() {
        return names.subList(0, constant);
    }

    /** Whether it describes the puzzle, and so outlasts the run, and is not just one command's answer. */
    public boolean isLasting() {
        return this == SOLUTION || this == GRADE || this == ORIGIN || this == CLUES || this == FORM;
    }
}
