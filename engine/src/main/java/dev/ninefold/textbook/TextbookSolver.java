package dev.ninefold.textbook;

import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.textbook.csp.Backtracking;
import dev.ninefold.textbook.csp.Backtracking.Order;
import dev.ninefold.textbook.csp.Inference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Solves a puzzle of any shape by one {@link Strategy}, and counts the guesses up to the first solution. A guess is a
 * step of the budget. The fast solver settles whether the solution is unique, with a budget of the same size.
 *
 * <p>A layout that has rules beyond its houses is refused with {@link IllegalArgumentException}.
 */
public final class TextbookSolver {
    /**
     * Each technique may take this many steps of its own for each guess in the budget, and for some more at the start.
     */
    private static final long REASONING_PER_GUESS = 1000;

    private static final long FREE_GUESSES = 10_000;

    private final Strategy strategy;
    private final List<Method> methods;
    private final Budget budget;

    /** A waterfall gets {@link Method#DEFAULTS}. */
    public TextbookSolver(Strategy strategy, Budget budget) {
        this(strategy, Method.DEFAULTS, budget);
    }

    /** @param methods what a waterfall infers with; other strategies have no use for them */
    public TextbookSolver(Strategy strategy, List<Method> methods, Budget budget) {
        this.strategy = strategy;
        this.methods = List.copyOf(methods);
        this.budget = budget;
    }

    /** Takes any grid. One whose givens clash is not searched. */
    public Attempt solve(Grid puzzle) {
        puzzle.layout().requireOnlyHouses("a textbook method");
        Status status = new Solver(budget).count(puzzle, 1).status();
        if (status == Status.INVALID || status == Status.LIMIT) {
            return new Attempt(new Outcome(status, Optional.empty()), 0, false);
        }
        SearchResult result = switch (strategy) {
            case BACKTRACK -> search(puzzle, Order.FIXED, Inference.none());
            case MRV -> search(puzzle, Order.FEWEST_VALUES, Inference.forwardChecking());
            case AC3 -> search(puzzle, Order.FEWEST_VALUES, Inference.ac3());
            // Marks can make a solution unique that the givens do not, and the techniques cannot know it.
            case WATERFALL -> waterfall(puzzle, status == Status.UNIQUE && !puzzle.hasMarks());
            case REGEX -> new SudokuRegex(puzzle).match(budget);
        };
        return new Attempt(
                new Outcome(result.gaveUp() ? Status.LIMIT : status, result.solution()),
                result.guesses(),
                result.outOfMemory());
    }

    private SearchResult search(Grid puzzle, Order order, Inference<Integer> inference) {
        List<Grid> found = new ArrayList<>();
        Backtracking.Effort effort = Backtracking.search(SudokuCsp.of(puzzle), order, inference, budget, solution -> {
            found.add(SudokuCsp.toGrid(puzzle.layout(), solution));
            return false;
        });
        return new SearchResult(found.stream().findFirst(), effort.guesses(), effort.gaveUp(), false);
    }

    private SearchResult waterfall(Grid puzzle, boolean unique) {
        long guesses = Math.min(budget.maxSteps(), Integer.MAX_VALUE * FREE_GUESSES) + FREE_GUESSES;
        Budget reasoning = new Budget(REASONING_PER_GUESS * guesses, budget.cancellation());
        List<Inference<Integer>> inferences = new ArrayList<>();
        List<TechniqueInference> techniques = new ArrayList<>();
        for (Method method : methods) {
            if (method instanceof Method.ByTechnique(Technique technique)) {
                techniques.add(new TechniqueInference(technique, puzzle.layout(), unique, reasoning));
                inferences.add(techniques.getLast());
            } else {
                inferences.add(Inference.ac3());
            }
        }
        // The choice of a cell rests on its legal values, whatever the list holds.
        inferences.addFirst(Inference.forwardChecking());
        SearchResult result = search(puzzle, Order.FEWEST_VALUES, Inference.waterfall(inferences));
        if (techniques.stream().anyMatch(TechniqueInference::isOutOfMemory)) {
            return SearchResult.outOfMemory(result.guesses());
        }
        return techniques.stream().anyMatch(TechniqueInference::isExhausted)
                ? SearchResult.gaveUp(result.guesses())
                : result;
    }
}
