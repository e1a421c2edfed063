package dev.ninefold.generate.internal.order;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.Twist;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Refuses the orders that plainly no puzzle meets. */
public final class FeasibilityCheck {
    /** The fewest givens of a proper puzzle with the usual boxes, by size, as exhaustive searches have shown. */
    private static final Map<Integer, Integer> FEWEST_CLUES = Map.of(4, 4, 6, 8, 8, 14, 9, 17);

    private static final int LARGEST_MINIMAL_CLASSIC = 40;

    /** Beyond this, one proof that a given is needed can take hours. */
    private static final int LARGEST_MINIMAL_SIZE = 16;

    /** Beyond this, random regions hardly ever have a grid that also keeps their disjoint groups. */
    private static final int LARGEST_DISJOINT_JIGSAW = 7;

    /** Grids up to this size have so few kinds of puzzle that a short search meets them all. */
    private static final int TINY = 4;

    private static final int TRIAL_STEPS = 3000;

    private static final Set<Technique> OF_KILLERS = EnumSet.of(
            Technique.CAGE_COMBINATION,
            Technique.BLOCKED_COMBINATION,
            Technique.INNIE,
            Technique.OUTIE,
            Technique.INNIES,
            Technique.OUTIES,
            Technique.INNIE_OUTIE_DIFFERENCE);

    private FeasibilityCheck() {}

    /** The checks that take only arithmetic. */
    public static void check(ResolvedRecipe recipe) {
        RecipeShape recipeShape = recipe.recipeShape();
        if (recipe.hasRules()) {
            checkRules(recipe);
        }
        checkClues(recipe);
        refuseIf(
                recipeShape.inventsRegions()
                        && recipeShape.shape().has(Variant.DISJOINT)
                        && recipeShape.size() > LARGEST_DISJOINT_JIGSAW,
                "regions that suit disjoint groups are invented only up to 7x7; ask for a smaller size, or leave out jigsaw or disjoint");
        refuseIf(recipe.symmetries().isEmpty(), "a " + nameOf(recipe) + " board has no symmetry for an evil puzzle");
        refuseIf(
                recipeShape.isClassic()
                        && !recipe.hasRules()
                        && recipe.difficulty().needs(Technique.DIRECT_CLAIMING),
                "no classic puzzle needs direct-claiming (1.9): direct-pointing is easier and always fills the same cell");
        refuseIf(
                recipe.minimal()
                        && (recipeShape.size() > LARGEST_MINIMAL_SIZE
                                || recipeShape.baseLayout().layers() > 1),
                "proving a " + nameOf(recipe)
                        + " puzzle minimal can take hours; that is offered for flat grids up to 16x16");
    }

    /**
     * The checks that try to fill the grid, and to make a puzzle on it.
     *
     * @param canGenerate whether a generator makes the recipe's puzzle within a budget
     */
    public static void checkBySearch(ResolvedRecipe recipe, Predicate<Budget> canGenerate) {
        RecipeShape recipeShape = recipe.recipeShape();

        Status empty = new Solver(Budget.of(TRIAL_STEPS))
                .solve(Grid.empty(recipe.shapeOfSolutions().baseLayout()))
                .status();
        refuseIf(empty == Status.NONE && !recipeShape.inventsRegions(), "no " + nameOf(recipe) + " grid can be filled");
        if (recipeShape.size() <= TINY) {
            refuseIf(
                    !canGenerate.test(Budget.of(TRIAL_STEPS)),
                    "a " + nameOf(recipe) + " grid is too small for this order: none of " + TRIAL_STEPS
                            + " tries met it; ask for an easier puzzle, other givens or a larger size");
        }
    }

    private static void checkRules(ResolvedRecipe recipe) {
        RecipeShape recipeShape = recipe.recipeShape();
        refuseIf(
                recipeShape.baseLayout().gridCorners().size() > 1,
                "rules need a single grid, and this is " + recipeShape.shape().variantNames());
        refuseIf(!recipe.kinds().isEmpty() && recipeShape.size() < TINY, "rules are set on grids from 4x4 up");
        Technique required = recipe.difficulty().required();
        refuseIf(
                required != null
                        && OF_KILLERS.contains(required)
                        && !recipe.kinds().contains(PuzzleKind.KILLER),
                required + " is a step only of killers");
        refuseIf(
                required == Technique.RULE_SINGLE && recipe.kinds().isEmpty(),
                required + " needs a kind whose rules are drawn on the grid");
        refuseIf(
                required == Technique.BUG
                        && (recipeShape.baseLayout().hasRules()
                                || recipe.kinds().contains(PuzzleKind.KILLER)
                                || recipe.kinds().contains(PuzzleKind.SANDWICH)),
                required + " needs blank cells that no rule covers, and these rules cover all");
        refuseIf(recipe.twist() != null, "a twist is offered only for puzzles without rules");
        refuseIf(recipe.singlePath(), "a single path is offered only for puzzles without rules");
    }

    private static void checkClues(ResolvedRecipe recipe) {
        RecipeShape recipeShape = recipe.recipeShape();
        ClueRange clues = recipe.clues();
        refuseIf(
                clues.fewest() > clues.most(),
                "the range of givens " + clues.fewest() + ".." + clues.most() + " runs backwards");
        boolean plain = recipeShape.shape().variants().isEmpty()
                && recipeShape.shape().box().rows() > 1;
        // With two digits missing, they could change places.
        int ofHouses =
                plain ? FEWEST_CLUES.getOrDefault(recipeShape.size(), recipeShape.size() - 1) : recipeShape.size() - 1;
        int fewest = recipe.hasRules() ? FewestGivens.of(recipe) : ofHouses;
        refuseIf(
                clues.most() < fewest,
                "no " + nameOf(recipe) + " puzzle with " + (fewest == 1 ? "no" : "fewer than " + fewest)
                        + " givens has exactly one solution");
        int most = recipeShape.cells() - (recipe.twist() == Twist.TWISTED ? recipeShape.size() : 1);
        refuseIf(
                clues.fewest() > most,
                "a " + nameOf(recipe) + " puzzle " + (recipe.twist() == Twist.TWISTED ? "with an empty house " : "")
                        + "has at most " + most + " givens");
        // Only four blanks or more can be filled in two ways.
        refuseIf(
                recipe.hasRules() && clues.fewest() > recipeShape.cells() - 4,
                "with more than " + (recipeShape.cells() - 4) + " givens, no puzzle needs its rules");
        refuseIf(
                recipe.minimal() && recipeShape.isClassic() && clues.fewest() > LARGEST_MINIMAL_CLASSIC,
                "no minimal puzzle is known with more than " + LARGEST_MINIMAL_CLASSIC + " givens");
        // Bit n says whether whole groups can add up to n givens.
        BigInteger sums = recipe.symmetry().orbits(recipeShape.baseLayout()).stream()
                .reduce(BigInteger.ONE, (known, orbit) -> known.or(known.shiftLeft(orbit.length)), BigInteger::or);
        refuseIf(
                IntStream.rangeClosed(Math.max(fewest, clues.fewest()), Math.min(most, clues.most()))
                        .noneMatch(sums::testBit),
                "with the symmetry " + recipe.symmetry() + ", givens come in groups that cannot add up to that number");
    }

    /** "killer,x 9x9". */
    private static String nameOf(ResolvedRecipe recipe) {
        String kinds = recipe.kinds().stream().map(kind -> kind + ",").collect(Collectors.joining());
        return (kinds + recipe.recipeShape()).replace(",classic", "");
    }

    static void refuseIf(boolean impossible, String reason) {
        if (impossible) {
            throw new IllegalArgumentException(reason);
        }
    }
}
