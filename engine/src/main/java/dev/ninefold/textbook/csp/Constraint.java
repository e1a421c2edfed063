package dev.ninefold.textbook.csp;

import java.util.List;
import java.util.function.Predicate;

/**
 * A relation that must hold among any number of variables.
 *
 * @param scope the variables' positions in the problem
 * @param allows is given their values, in that order
 */
public record Constraint<V>(List<Integer> scope, Predicate<List<V>> allows) {
    public Constraint {
        scope = List.copyOf(scope);
    }
}
