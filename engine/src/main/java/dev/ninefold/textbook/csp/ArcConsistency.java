package dev.ninefold.textbook.csp;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;

/** The inferences that look at one constraint at a time. */
final class ArcConsistency {
    private ArcConsistency() {}

    static <V> boolean checkForward(Domains<V> domains, List<Integer> changed) {
        List<Integer> decided = changed.stream()
                .filter(variable -> domains.of(variable).size() == 1)
                .toList();
        for (int variable : decided) {
            for (BinaryConstraint<V> arc : domains.problem().arcsFrom(variable)) {
                if (revise(domains, arc) && domains.of(arc.second()).isEmpty()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A variable in the queue stands for all of its arcs. */
    static <V> boolean ac3(Domains<V> domains, List<Integer> changed) {
        SequencedSet<Integer> queue = new LinkedHashSet<>(changed);
        while (!queue.isEmpty()) {
            for (BinaryConstraint<V> arc : domains.problem().arcsFrom(queue.removeFirst())) {
                if (revise(domains, arc)) {
                    if (domains.of(arc.second()).isEmpty()) {
                        return false;
                    }
                    queue.add(arc.second());
                }
            }
        }
        return true;
    }

    /** Removes the second variable's values that no value of the first supports, and returns whether there were any. */
    private static <V> boolean revise(Domains<V> domains, BinaryConstraint<V> arc) {
        List<V> supports = domains.of(arc.first());
        return domains.retain(arc.second(), value -> {
            for (V support : supports) {
                if (arc.allows().test(support, value)) {
                    return true;
                }
            }
            return false;
        });
    }
}
