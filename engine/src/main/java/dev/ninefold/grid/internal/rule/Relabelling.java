package dev.ninefold.grid.internal.rule;

/** Which changes of digits keep a rule. Each includes those before it. */
public enum Relabelling {
    NONE,
    /** The lowest digit for the highest, the second lowest for the second highest, and so on. */
    REVERSAL,
    ANY
}
