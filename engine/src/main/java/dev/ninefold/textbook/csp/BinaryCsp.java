package dev.ninefold.textbook.csp;

import java.util.ArrayList;
import java.util.List;

/** Variables, and constraints between pairs of them. A solution is a value for each variable, in their order. */
public final class BinaryCsp<V> {
    private final List<Variable<V>> variables;
    private final List<BinaryConstraint<V>> constraints;
    private final List<List<BinaryConstraint<V>>> arcs = new ArrayList<>();

    public BinaryCsp(List<Variable<V>> variables, List<BinaryConstraint<V>> constraints) {
        this.variables = List.copyOf(variables);
        this.constraints = List.copyOf(constraints);
        variables.forEach(_ -> arcs.add(new ArrayList<>()));
        for (BinaryConstraint<V> constraint : constraints) {
            arcs.get(constraint.first()).add(constraint);
            arcs.get(constraint.second()).add(constraint.reversed());
        }
    }

    public List<Variable<V>> variables() {
        return variables;
    }

    public List<BinaryConstraint<V>> constraints() {
        return constraints;
    }

    /** A variable's constraints, each turned so that this variable is its first. */
    List<BinaryConstraint<V>> arcsFrom(int variable) {
        return arcs.get(variable);
    }
}
