package dev.ninefold.textbook.csp;

import dev.ninefold.solve.Budget;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Backtracking search. Each time it prepares to loop over k values it is charged k - 1 <i>guesses</i>, and a guess is a
 * step of its budget. It recurses once for each variable, which suits problems of up to a few thousand.
 */
public final class Backtracking<V> {
    /** Which variable is assigned next. */
    public enum Order {
        /** The first that is unassigned. */
        FIXED,
        /** The first of those with the smallest domain: minimum remaining values. */
        FEWEST_VALUES
    }

    /** What a search came to. If it gave up, its budget ran out first. */
    public record Effort(long guesses, boolean gaveUp) {}

    private final BinaryCsp<V> problem;
    private final Order order;
    private final Inference<V> inference;
    private final Budget budget;
    private final Predicate<List<V>> wantsMore;
    private final Domains<V> domains;
    private final boolean[] assigned;
    private long guesses;

    private Backtracking(
            BinaryCsp<V> problem, Order order, Inference<V> inference, Budget budget, Predicate<List<V>> wantsMore) {
        this.problem = problem;
        this.order = order;
        this.inference = inference;
        this.budget = budget;
        this.wantsMore = wantsMore;
        domains = new Domains<>(problem);
        assigned = new boolean[problem.variables().size()];
    }

    /** Hands each solution to {@code wantsMore}, for as long as that returns true. */
    public static <V> Effort search(
            BinaryCsp<V> problem, Order order, Inference<V> inference, Budget budget, Predicate<List<V>> wantsMore) {
        Backtracking<V> search = new Backtracking<>(problem, order, inference, budget, wantsMore);
        List<Integer> all = search.variables().boxed().toList();
        if (inference.narrow(search.domains, all)) {
            search.backtrack();
        }
        return new Effort(search.guesses, search.guesses > budget.maxSteps());
    }

    /** Returns whether the search is over. */
    private boolean backtrack() {
        budget.cancellation().throwIfCancelled();
        int variable = selectUnassigned();
        if (variable < 0) {
            return !wantsMore.test(
                    variables().mapToObj(each -> domains.of(each).getFirst()).toList());
        }
        List<V> values = domains.of(variable);
        guesses += Math.max(0, values.size() - 1);
        if (guesses > budget.maxSteps()) {
            return true;
        }
        assigned[variable] = true;
        for (V value : values) {
            if (isConsistent(variable, value)) {
                int mark = domains.mark();
                domains.set(variable, List.of(value));
                if (inference.narrow(domains, List.of(variable)) && backtrack()) {
                    return true;
                }
                domains.undoTo(mark);
            }
        }
        assigned[variable] = false;
        return false;
    }

    private int selectUnassigned() {
        int best = -1;
        for (int variable = 0; variable < assigned.length; variable++) {
            if (assigned[variable]) {
                continue;
            }
            if (order == Order.FIXED || domains.of(variable).size() <= 1) {
                return variable;
            }
            if (best < 0 || domains.of(variable).size() < domains.of(best).size()) {
                best = variable;
            }
        }
        return best;
    }

    /** A neighbour with one value is as good as assigned, whether it began so or was narrowed to it. */
    private boolean isConsistent(int variable, V value) {
        for (BinaryConstraint<V> arc : problem.arcsFrom(variable)) {
            List<V> other = domains.of(arc.second());
            if (other.size() == 1 && !arc.allows().test(value, other.getFirst())) {
                return false;
            }
        }
        return true;
    }

    private IntStream variables() {
        return IntStream.range(0, assigned.length);
    }
}
