package dev.ninefold.check;

import dev.ninefold.grid.BrokenRule;
import dev.ninefold.grid.Clash;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Status;
import java.util.List;

/** What a {@link Checker} found. Cells are numbered as in the puzzle's layout. */
public sealed interface Diagnosis {
    /** What is true of the puzzle's solutions, or {@link Status#LIMIT}. */
    Status status();

    /**
     * The puzzle has one solution.
     *
     * @param spare givens of which any one can go without letting in a second solution, ascending
     * @param complete false if the budget left some given undecided, so that more may be spare
     */
    record Proper(List<Integer> spare, boolean complete) implements Diagnosis {
        public Proper {
            spare = List.copyOf(spare);
        }

        /** Whether every given has been shown to be needed. */
        public boolean isMinimal() {
            return complete && spare.isEmpty();
        }

        @Override
        public Status status() {
            return Status.UNIQUE;
        }
    }

    /** Some givens repeat a digit in a house, or break a rule as they stand. One of the lists may be empty. */
    record Clashing(List<Clash> clashes, List<BrokenRule> brokenRules) implements Diagnosis {
        public Clashing {
            brokenRules = List.copyOf(brokenRules);
            clashes = List.copyOf(clashes);
        }

        @Override
        public Status status() {
            return Status.INVALID;
        }
    }

    /**
     * No givens clash, yet there is no solution.
     *
     * @param contradiction with {@code rules}, the smallest set found that has no solution by itself: its givens,
     *     ascending. A puzzle's marks count as part of it.
     * @param suspects those of them without which the puzzle has a solution, the one that leaves the fewest first
     * @param rules the rules of that set in the puzzle's order, each as in {@link BrokenRule#rule}
     * @param suspectRules as {@code suspects}, among the rules. A dot that is left out still spares its pair from a
     *     variant such as {@code non-consecutive}.
     */
    record Unsolvable(
            List<Integer> contradiction, List<Integer> suspects, List<String> rules, List<String> suspectRules)
            implements Diagnosis {
        public Unsolvable {
            rules = List.copyOf(rules);
            suspectRules = List.copyOf(suspectRules);
            contradiction = List.copyOf(contradiction);
            suspects = List.copyOf(suspects);
        }

        @Override
        public Status status() {
            return Status.NONE;
        }
    }

    /**
     * The puzzle has several solutions.
     *
     * @param cells those in which solutions differ, ascending
     * @param complete false if the budget left some cell undecided, so that more may differ
     * @param swaps up to ten ways from one solution to another, the smallest first
     * @param mended the puzzle with enough further givens to have one solution
     */
    record Ambiguous(List<Integer> cells, boolean complete, List<Swap> swaps, Grid mended) implements Diagnosis {
        public Ambiguous {
            cells = List.copyOf(cells);
            swaps = List.copyOf(swaps);
        }

        @Override
        public Status status() {
            return Status.MULTIPLE;
        }
    }

    /** The budget ran out before the number of solutions was known. */
    record Undecided() implements Diagnosis {
        @Override
        public Status status() {
            return Status.LIMIT;
        }
    }

    /**
     * Blank cells whose digits can change places while the rest of a solution stays.
     *
     * @param cells ascending
     * @param digits the different digits in them, ascending
     */
    record Swap(List<Integer> cells, List<Integer> digits) {
        public Swap {
            cells = List.copyOf(cells);
            digits = List.copyOf(digits);
        }
    }
}
