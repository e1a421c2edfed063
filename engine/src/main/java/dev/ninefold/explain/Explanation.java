package dev.ninefold.explain;

import java.util.List;

/** Why a step holds: a few sentences and, where those can only sum it up, one deduction a line. */
record Explanation(String text, List<String> proof) {
    Explanation(String text) {
        this(text, List.of());
    }
}
