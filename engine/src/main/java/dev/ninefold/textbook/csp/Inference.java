package dev.ninefold.textbook.csp;

import java.util.List;

/** A way to remove values that are in no solution, which a search applies at its start and after each assignment. */
@FunctionalInterface
public interface Inference<V> {
    /**
     * Narrows the domains, and returns false if they hold no solution.
     *
     * @param changed the variables that have lost values since this last ran; all of them at first
     */
    boolean narrow(Domains<V> domains, List<Integer> changed);

    /** Removes nothing. */
    static <V> Inference<V> none() {
        return (_, _) -> true;
    }

    /** Removes the values that conflict with a variable that has just been decided, and goes no further. */
    static <V> Inference<V> forwardChecking() {
        return ArcConsistency::checkForward;
    }

    /** Mackworth's AC-3: removes values until each that is left has a partner in every constraint. */
    static <V> Inference<V> ac3() {
        return ArcConsistency::ac3;
    }

    /** Runs the methods in order, starting again from the first whenever one makes progress, until none does. */
    static <V> Inference<V> waterfall(List<Inference<V>> methods) {
        return new Waterfall<>(List.copyOf(methods));
    }
}
