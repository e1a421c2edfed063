package dev.ninefold.generate.internal.order;

import dev.ninefold.generate.Twist;
import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.math.BigInteger;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Refuses the orders that plainly no puzzle meets. */
public final class FeasibilityCheck {
    /** The fewest givens of a proper puzzle with the usual boxes, by size, as exhaustive searches have shown. */
    private static final Map<Integer, Integer> FEWEST_CLUES = Map.of(4, 4, 6, 8, 8, 14, 9, 17);

    private static final int LARGEST_MINIMAL_CLASSIC = 40;

    /** Beyond this, one proof that a given is needed can take hours. */
    private static final int LARGEST_MINIMAL_SIZE = 16;

    /** Grids up to this size have so few kinds of puzzle that a short search meets them all. */
    private static final int TINY = 4;

    private static final int TRIAL_STEPS = 3000;

    private FeasibilityCheck() {}

    /** The checks that take only arithmetic. */
    public static void check(ResolvedRecipe recipe) {
        OrderShape orderShape = recipe.orderShape();
        checkClues(recipe);
        refuseIf(
                orderShape.isClassic() && recipe.difficulty().needs(Technique.DIRECT_CLAIMING),
                "no classic puzzle needs direct-claiming (1.9): direct-pointing is easier and always fills the same cell");
        refuseIf(
                recipe.minimal()
                        && (orderShape.size() > LARGEST_MINIMAL_SIZE
                                || orderShape.baseLayout().layers() > 1),
                "proving a " + orderShape
                        + " puzzle minimal can take hours; that is offered for flat grids up to 16x16");
    }

    /**
     * The checks that try to fill the grid, and to make a puzzle on it.
     *
     * @param canGenerate whether a generator makes the recipe's puzzle within a budget
     */
    public static void checkBySearch(ResolvedRecipe recipe, Predicate<Budget> canGenerate) {
        OrderShape orderShape = recipe.orderShape();
        Status empty = new Solver(Budget.of(TRIAL_STEPS))
                .solve(Grid.empty(orderShape.baseLayout()))
                .status();
        refuseIf(empty == Status.NONE && !orderShape.inventsRegions(), "no " + orderShape + " grid can be filled");
        if (orderShape.size() <= TINY) {
            refuseIf(
                    !canGenerate.test(Budget.of(TRIAL_STEPS)),
                    "a " + orderShape + " grid is too small for this order: none of " + TRIAL_STEPS
                            + " tries met it; ask for an easier puzzle, other givens or a larger size");
        }
    }

    private static void checkClues(ResolvedRecipe recipe) {
        OrderShape orderShape = recipe.orderShape();
        ClueRange clues = recipe.clues();
        refuseIf(
                clues.fewest() > clues.most(),
                "the range of givens " + clues.fewest() + ".." + clues.most() + " runs backwards");
        boolean plain = orderShape.shape().variants().isEmpty()
                && orderShape.shape().box().rows() > 1;
        // With two digits missing, they could change places.
        int fewest =
                plain ? FEWEST_CLUES.getOrDefault(orderShape.size(), orderShape.size() - 1) : orderShape.size() - 1;
        refuseIf(
                clues.most() < fewest,
                "no " + orderShape + " puzzle with fewer than " + fewest + " givens has exactly one solution");
        int most = orderShape.cells() - (recipe.twist() == Twist.TWISTED ? orderShape.size() : 1);
        refuseIf(
                clues.fewest() > most,
                "a " + orderShape + " puzzle " + (recipe.twist() == Twist.TWISTED ? "with an empty house " : "")
                        + "has at most " + most + " givens");
        refuseIf(
                recipe.minimal() && orderShape.isClassic() && clues.fewest() > LARGEST_MINIMAL_CLASSIC,
                "no minimal puzzle is known with more than " + LARGEST_MINIMAL_CLASSIC + " givens");
        // Bit n says whether whole groups can add up to n givens.
        BigInteger sums = recipe.symmetry().orbits(orderShape.baseLayout()).stream()
                .reduce(BigInteger.ONE, (known, orbit) -> known.or(known.shiftLeft(orbit.length)), BigInteger::or);
        refuseIf(
                IntStream.rangeClosed(Math.max(fewest, clues.fewest()), Math.min(most, clues.most()))
                        .noneMatch(sums::testBit),
                "with the symmetry " + recipe.symmetry() + ", givens come in groups that cannot add up to that number");
    }

    private static void refuseIf(boolean impossible, String reason) {
        if (impossible) {
            throw new IllegalArgumentException(reason);
        }
    }
}
