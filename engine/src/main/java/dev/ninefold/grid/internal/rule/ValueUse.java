package dev.ninefold.grid.internal.rule;

import java.util.List;

/** Whether a rule takes a value. */
public enum ValueUse {
    NONE(0, 0, "it takes no value"),
    OPTIONAL(0, 1, "it takes one value at most"),
    REQUIRED(1, 1, "it needs one value"),
    DIGITS(1, 4, "it needs one to four digits as its value");

    private final int fewest;
    private final int most;
    private final String complaint;

    ValueUse(int fewest, int most, String complaint) {
        this.fewest = fewest;
        this.most = most;
        this.complaint = complaint;
    }

    /** Throws {@link IllegalArgumentException} unless the values suit. */
    public void check(List<Integer> values) {
        CellPattern.require(values.size() >= fewest && values.size() <= most, complaint);
        for (int value : values) {
            CellPattern.require(value >= 0, "its value cannot be negative");
        }
    }
}
