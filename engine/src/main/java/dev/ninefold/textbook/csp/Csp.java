package dev.ninefold.textbook.csp;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Variables, and constraints of any arity. */
public record Csp<V>(List<Variable<V>> variables, List<Constraint<V>> constraints) {
    public Csp {
        variables = List.copyOf(variables);
        constraints = List.copyOf(constraints);
    }

    /**
     * A binary problem with one solution for each of this one's. Its values are tuples. It starts with this problem's
     * variables, whose tuples have one value, and less the values that unary constraints forbid. Then comes an
     * auxiliary variable for each constraint that is neither unary nor binary. Its domain is the tuples that the
     * constraint allows, and it must agree with each variable of the scope.
     */
    public BinaryCsp<List<V>> toBinary() {
        List<Variable<List<V>>> all = new ArrayList<>();
        for (int variable = 0; variable < variables.size(); variable++) {
            all.add(new Variable<>(variables.get(variable).name(), allowedAlone(variable)));
        }
        List<BinaryConstraint<List<V>>> binary = new ArrayList<>();
        for (Constraint<V> constraint : constraints) {
            List<Integer> scope = constraint.scope();
            if (scope.size() == 2 && !scope.getFirst().equals(scope.getLast())) {
                binary.add(new BinaryConstraint<>(
                        scope.getFirst(),
                        scope.getLast(),
                        (a, b) -> constraint.allows().test(joined(a, b))));
            } else if (scope.size() != 1) {
                for (int position = 0; position < scope.size(); position++) {
                    binary.add(agreement(all.size(), position, scope.get(position)));
                }
                all.add(auxiliary(constraint, all));
            }
        }
        return new BinaryCsp<>(all, binary);
    }

    /** The solution of this problem that a solution of {@link #toBinary()} stands for. */
    public List<V> fromBinary(List<List<V>> solution) {
        return solution.stream().limit(variables.size()).map(List::getFirst).toList();
    }

    private List<List<V>> allowedAlone(int variable) {
        Stream<List<V>> tuples = variables.get(variable).domain().stream().map(List::of);
        for (Constraint<V> constraint : constraints) {
            if (constraint.scope().equals(List.of(variable))) {
                tuples = tuples.filter(constraint.allows());
            }
        }
        return tuples.toList();
    }

    private Variable<List<V>> auxiliary(Constraint<V> constraint, List<Variable<List<V>>> originals) {
        Stream<List<V>> tuples = Stream.of(List.of());
        List<String> names = new ArrayList<>();
        for (int variable : constraint.scope()) {
            Variable<List<V>> next = originals.get(variable);
            tuples = tuples.flatMap(tuple -> next.domain().stream().map(value -> joined(tuple, value)));
            names.add(next.name());
        }
        return new Variable<>(
                "(" + String.join(", ", names) + ")",
                tuples.filter(constraint.allows()).toList());
    }

    private BinaryConstraint<List<V>> agreement(int auxiliary, int position, int variable) {
        return new BinaryConstraint<>(
                auxiliary, variable, (tuple, value) -> tuple.get(position).equals(value.getFirst()));
    }

    private List<V> joined(List<V> first, List<V> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
