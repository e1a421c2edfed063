package dev.ninefold.formats.internal.fields;

import java.util.List;

/** The fields that a task writes together. A group is recognised by its first few fields, which it always has. */
public enum FieldGroup {
    STATUS(1, "status", "error"),
    SOLUTION(1, "solution"),
    GRADE(3, "scale", "pearl", "diamond", "rating", "level", "hardest", "techniques", "effort"),
    GENERATOR(2, "generator", "seed", "requires", "choices"),
    CLUES(1, "clues"),
    ORDINAL(1, "ordinal"),
    GUESSES(1, "guesses"),
    REGEX(2, "regex", "subject"),
    COUNT(1, "exact", "count"),
    ESTIMATE(3, "estimate", "low", "high", "seed"),
    CHECK(
            2,
            "symmetry",
            "text",
            "minimal",
            "spare",
            "conflicts",
            "suspects",
            "ambiguous",
            "swaps",
            "additions",
            "conflicting_rules",
            "suspect_rules"),
    MARKING(2, "correct", "cells_right", "blanks", "fault"),
    STEPS(1, "mistakes", "solved", "start_candidates", "steps"),
    FORM(1, "form"),
    CAVEAT(1, UnreadParts.CAVEAT);

    private final int requiredCount;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    FieldGroup(int requiredCount, String... names) {
        this.requiredCount = requiredCount;
        this.names = List.of(names);
    }

    public List<String> names() {
        return names;
    }

    /** The fields that are never missing from it. */
    List<String> requiredNames() {
        return names.subList(0, requiredCount);
    }

    /** Whether it describes the puzzle and so stays true through later commands, unlike one command's answer. */
    public boolean describesPuzzle() {
        return this == SOLUTION || this == GRADE || this == GENERATOR || this == CLUES || this == FORM;
    }
}
