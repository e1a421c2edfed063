package dev.ninefold.logic;

import java.util.Arrays;
import java.util.List;

/** A list of techniques, easiest first. */
public enum Order {
    /** The techniques that ratings come from, each only as strong as the scale has it. */
    SCALE,
    /** The techniques that a teacher would use, at full strength. */
    TEACHING;

    /** The techniques of this order, as they are tried. */
    public List<Technique> techniques() {
        return Arrays.stream(Technique.values())
                .filter(technique -> technique.isIn(this))
                .toList();
    }
}
