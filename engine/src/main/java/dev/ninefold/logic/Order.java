package dev.ninefold.logic;

import dev.ninefold.grid.Layout;
import java.util.Arrays;
import java.util.List;

/** A list of techniques, easiest first. */
public enum Order {
    /** The techniques that ratings come from, each only as strong as the scale has it. */
    SCALE,
    /** The techniques that a teacher would use, at full strength, those for rules among them. */
    TEACHING;

    /** The order that a layout's ratings come from. Sudoku Explainer's scale knows no rules. */
    public static Order ofRatings(Layout layout) {
        return layout.hasRules() ? TEACHING : SCALE;
    }

    /** The techniques of this order, as they are tried. */
    public List<Technique> techniques() {
        return Arrays.stream(Technique.values())
                .filter(technique -> technique.isIn(this))
                .toList();
    }
}
