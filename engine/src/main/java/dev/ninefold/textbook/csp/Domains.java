package dev.ninefold.textbook.csp;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The values still open to each variable during a search. Every change is recorded, so that it can be undone. */
public final class Domains<V> {
    private record Change<V>(int variable, List<V> before) {}

    private final BinaryCsp<V> problem;
    private final List<List<V>> values = new ArrayList<>();
    private final List<Change<V>> trail = new ArrayList<>();

    public Domains(BinaryCsp<V> problem) {
        this.problem = problem;
        problem.variables().forEach(variable -> values.add(variable.domain()));
    }

    public BinaryCsp<V> problem() {
        return problem;
    }

    /** The values still open to a variable. */
    public List<V> of(int variable) {
        return values.get(variable);
    }

    /** Keeps the values that pass a test, and returns whether any went. */
    public boolean retain(int variable, Predicate<V> keep) {
        List<V> before = of(variable);
        for (V value : before) {
            if (!keep.test(value)) {
                set(variable, before.stream().filter(keep).toList());
                return true;
            }
        }
        return false;
    }

    void set(int variable, List<V> domain) {
        trail.add(new Change<>(variable, values.set(variable, domain)));
    }

    /** The number of changes so far. */
    int mark() {
        return trail.size();
    }

    List<Integer> changedSince(int mark) {
        return trail.subList(mark, trail.size()).stream()
                .map(Change::variable)
                .distinct()
                .toList();
    }

    void undoTo(int mark) {
        while (trail.size() > mark) {
            Change<V> change = trail.removeLast();
            values.set(change.variable, change.before);
        }
    }
}
