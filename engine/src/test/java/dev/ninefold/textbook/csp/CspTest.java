package dev.ninefold.textbook.csp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.solve.Budget;
import dev.ninefold.textbook.csp.Backtracking.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CspTest {
    private static List<List<Integer>> solutions(Csp<Integer> csp, Order order, Inference<List<Integer>> inference) {
        List<List<Integer>> found = new ArrayList<>();
        Backtracking.search(
                csp.toBinary(), order, inference, Budget.of(Long.MAX_VALUE), each -> found.add(csp.fromBinary(each)));
        return found;
    }

    @Test
    void aSumBecomesOneAuxiliaryVariableAndThreeConstraints() {
        List<Integer> digits = List.of(1, 2, 3, 4);
        Csp<Integer> sum = new Csp<>(
                List.of(new Variable<>("A", digits), new Variable<>("B", digits), new Variable<>("C", digits)),
                List.of(
                        new Constraint<>(List.of(0, 1, 2), v -> v.get(0) + v.get(1) == v.get(2)),
                        new Constraint<>(List.of(0), v -> v.get(0) > 1)));
        BinaryCsp<List<Integer>> binary = sum.toBinary();
        assertThat(binary.variables()).extracting(Variable::name).containsExactly("A", "B", "C", "(A, B, C)");
        assertThat(binary.variables().getFirst().domain()).containsExactly(List.of(2), List.of(3), List.of(4));
        assertThat(binary.constraints()).hasSize(3);
        assertThat(solutions(sum, Order.FIXED, Inference.ac3()))
                .containsExactly(List.of(2, 1, 3), List.of(2, 2, 4), List.of(3, 1, 4));
    }

    @Test
    void arcConsistencySeesWhatForwardCheckingCannot() {
        List<Variable<Integer>> three = Stream.of("A", "B", "C")
                .map(name -> new Variable<>(name, List.of(1, 2, 3)))
                .toList();
        BinaryCsp<Integer> ascending = new BinaryCsp<>(
                three,
                List.of(new BinaryConstraint<>(0, 1, (a, b) -> a < b), new BinaryConstraint<>(1, 2, (a, b) -> a < b)));
        assertThat(Stream.<Inference<Integer>>of(Inference.none(), Inference.forwardChecking(), Inference.ac3())
                        .map(inference ->
                                Backtracking.search(ascending, Order.FIXED, inference, Budget.of(99), _ -> false))
                        .map(Backtracking.Effort::guesses))
                .containsExactly(6L, 3L, 0L);
    }

    @Property(tries = 300, seed = "1")
    void theReductionAndEverySearchKeepTheSolutionSet(@ForAll long seed) {
        Random random = new Random(seed);
        List<Variable<Integer>> variables = IntStream.range(0, 1 + random.nextInt(5))
                .mapToObj(i -> new Variable<>(
                        "v" + i,
                        IntStream.range(0, 4)
                                .filter(_ -> random.nextInt(5) > 0)
                                .boxed()
                                .toList()))
                .toList();
        List<Constraint<Integer>> constraints = new ArrayList<>();
        for (int left = random.nextInt(5); left > 0; left--) {
            long salt = random.nextLong();
            constraints.add(new Constraint<>(
                    random.ints(random.nextInt(5), 0, variables.size()).boxed().toList(),
                    values -> new Random(salt * values.hashCode()).nextInt(10) < 7));
        }
        Stream<List<Integer>> assignments = Stream.of(List.of());
        for (Variable<Integer> variable : variables) {
            assignments = assignments.flatMap(start -> variable.domain().stream()
                    .map(value ->
                            Stream.concat(start.stream(), Stream.of(value)).toList()));
        }
        List<List<Integer>> expected = assignments
                .filter(values -> constraints.stream()
                        .allMatch(each -> each.allows()
                                .test(each.scope().stream().map(values::get).toList())))
                .toList();
        Csp<Integer> csp = new Csp<>(variables, constraints);
        List<Inference<List<Integer>>> simple = List.of(Inference.none(), Inference.forwardChecking(), Inference.ac3());
        for (Order order : Order.values()) {
            for (var inference : Stream.concat(simple.stream(), Stream.of(Inference.waterfall(simple)))
                    .toList()) {
                assertThat(solutions(csp, order, inference)).containsExactlyInAnyOrderElementsOf(expected);
            }
        }
    }
}
