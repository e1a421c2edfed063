package dev.ninefold.textbook.csp;

import java.util.function.BiPredicate;

/** A relation that must hold between two different variables, which are named by their positions in the problem. */
public record BinaryConstraint<V>(int first, int second, BiPredicate<V, V> allows) {
    public BinaryConstraint {
        if (first == second) {
            throw new IllegalArgumentException("a binary constraint needs two different variables");
        }
    }

    BinaryConstraint<V> reversed() {
        return new BinaryConstraint<>(second, first, (a, b) -> allows.test(b, a));
    }
}
