package dev.ninefold.grid.internal.canvas;

/** The order in which marks are painted, whatever the order of their rules. */
public enum Depth {
    TINT,
    PATTERN,
    /** The rims of circles and pills that lines start from. */
    RIM,
    /** The insides of those. */
    BULB,
    /** Shapes behind a digit. */
    SHAPE,
    /** The edges of lines. They come before all lines, so that a line that forks is of one piece. */
    CASING,
    LINE,
    /** Patterns within a line. */
    INLAY,
    /** This and all that follow lie over the grid's lines. */
    OUTLINE,
    SIGN;

    boolean isOverLines() {
        return compareTo(OUTLINE) >= 0;
    }
}
