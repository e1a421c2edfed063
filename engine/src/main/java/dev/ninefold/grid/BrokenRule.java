package dev.ninefold.grid;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A rule that the digits of a grid break as they stand, whatever goes into its blanks.
 *
 * @param rule as {@link Rule#toString()} writes it, or the name of a variant such as {@code anti-knight}
 * @param cells the filled cells that break it, ascending
 */
public record BrokenRule(String rule, List<Integer> cells) {
    public BrokenRule {
        cells = List.copyOf(cells);
    }

    /** For example, "the rule anti-knight is broken in r1c1, r2c3". */
    public String describe(Layout layout) {
        return "the rule " + rule + " is broken in "
                + cells.stream().map(layout::cellName).collect(Collectors.joining(", "));
    }
}
