package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.generate.internal.order.ClueRange;
import dev.ninefold.generate.internal.order.DifficultyRange;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.classic.HardnessEstimate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Brings a sparse puzzle to the ordered difficulty and number of givens by adding givens from its solution, though
 * never one that would take it below a {@link DifficultyFloor}. A further given only shortens the solving path, so each
 * reasoner carries on from where it was stuck and nothing is solved twice. That is not quite true of every technique,
 * so a {@link RecipeVerifier} checks the result.
 */
final class DifficultyFitter {
    /** What came of a puzzle. */
    sealed interface Fit {
        record TooEasy() implements Fit {}

        /** The allowed techniques left so many cells when no more givens could be added. */
        record TooHard(int unsolved) implements Fit {}

        record Made(Grid puzzle) implements Fit {}
    }

    /**
     * Where each test of a floor takes milliseconds, a puzzle is dropped after this many givens that make it too easy.
     */
    private static final int COSTLY_REFUSALS = 6;

    private final ResolvedRecipe recipe;
    private final List<DifficultyFloor> floors = new ArrayList<>();
    private final @Nullable DifficultyFloor sought;
    private final @Nullable LimitedReasoner ceiling;

    DifficultyFitter(ResolvedRecipe recipe, Budget budget) {
        this.recipe = recipe;
        DifficultyRange difficulty = recipe.difficulty();
        Technique technique = difficulty.sought();
        sought = technique == null ? null : DifficultyFloor.before(technique, budget);
        if (sought != null) {
            floors.add(sought);
        }
        if (difficulty.hasFloor()
                && (technique == null
                        || difficulty.lowest() > technique.baseRating().tenths())) {
            floors.add(DifficultyFloor.below(difficulty.lowest(), budget));
        }
        ceiling = ceiling(recipe, budget);
    }

    /**
     * The ordered ceiling or else, as a preference, the required technique, or what a large grid is quick to rate at.
     */
    private static @Nullable LimitedReasoner ceiling(ResolvedRecipe recipe, Budget budget) {
        DifficultyRange difficulty = recipe.difficulty();
        Technique required = difficulty.required();
        if (difficulty.highest() != DifficultyRange.OPEN) {
            // Few sparse classic puzzles are beyond fiendish, and looking would cost as much as the grade that follows.
            if (recipe.recipeShape().isClassic()
                    && difficulty.highest() >= Level.FIENDISH.highest().tenths()
                    && !difficulty.isExtreme()) {
                return null;
            }
            return LimitedReasoner.upTo(difficulty.highest(), budget);
        }
        if (required != null && !difficulty.ranged()) {
            Technique last = required == Technique.FULL_HOUSE ? Technique.HIDDEN_SINGLE : required;
            return LimitedReasoner.around(required, each -> each.compareTo(last) <= 0, budget);
        }
        if (recipe.recipeShape().isLarge()
                && !recipe.minimal()
                && !recipe.clues().isCapped()) {
            return LimitedReasoner.upTo(
                    Math.max(Level.DIFFICULT.highest().tenths(), difficulty.leastRating() + 10), budget);
        }
        return null;
    }

    /** Whether puzzles can be too easy, so that it pays to dig as deep as possible and give back. */
    boolean hasFloors() {
        return !floors.isEmpty();
    }

    /** See {@link DifficultyFloor#closeness}; 0 if no technique is sought. */
    int closeness(Grid puzzle) {
        return sought == null ? 0 : sought.closeness(Position.ofProper(puzzle));
    }

    /** Whether the easier techniques, started afresh, stop where the sought one has a step. */
    boolean needsSought(Grid puzzle) {
        return sought == null || sought.holdsIn(Position.ofProper(puzzle));
    }

    /** @param lenient whether to drop a ceiling that is only preferred */
    Fit fit(DigTarget target, Grid puzzle, boolean lenient, SeededRandom random) {
        LimitedReasoner top = lenient && recipe.difficulty().highest() == DifficultyRange.OPEN ? null : ceiling;
        Filling filling = new Filling(target, puzzle);
        if (isPlainlyTooEasy(puzzle) || !filling.meetsFloors()) {
            return new Fit.TooEasy();
        }
        if (top != null) {
            int unsolved = filling.addUntilSolvedBy(top, random);
            if (unsolved > 0) {
                return new Fit.TooHard(unsolved);
            }
        }
        filling.padToAim(random);
        return new Fit.Made(filling.puzzle);
    }

    /** The solver's own propagation tells this of most classic puzzles, in a tenth of the time. */
    private boolean isPlainlyTooEasy(Grid puzzle) {
        return recipe.difficulty().leastRating()
                        > Technique.CLAIMING.baseRating().tenths()
                && puzzle.layout().isClassic()
                && HardnessEstimate.needsNoGuess(puzzle);
    }

    /** One puzzle as it gains givens, and where each floor's reasoner is stuck in it. */
    private final class Filling {
        private final DigTarget target;
        private final int most;
        private Grid puzzle;
        private int clues;
        private List<Position> stuck = new ArrayList<>();
        private int refusalsLeft = recipe.difficulty().isExtreme() ? COSTLY_REFUSALS : Integer.MAX_VALUE;

        Filling(DigTarget target, Grid puzzle) {
            this.target = target;
            this.puzzle = puzzle;
            clues = puzzle.clues();
            most = recipe.minimal() ? clues : recipe.clues().most();
        }

        boolean meetsFloors() {
            for (DifficultyFloor floor : floors) {
                stuck.add(Position.ofProper(puzzle));
                if (!floor.holdsIn(stuck.getLast())) {
                    return false;
                }
            }
            return true;
        }

        /**
         * Adds givens where a reasoner is stuck, until it finishes. Returns the number of cells that it still leaves
         * blank.
         */
        int addUntilSolvedBy(LimitedReasoner solver, SeededRandom random) {
            Position position = stuck.isEmpty()
                    ? Position.ofProper(puzzle)
                    : stuck.getLast().copy();
            if (solver.finishes(position)) {
                return 0;
            }
            for (int[] group : target.pattern().blanks(puzzle, random)) {
                if (refusalsLeft > 0 && clues + group.length <= most && isOpen(position, group) && tryToAdd(group)) {
                    fillIn(position, group);
                    if (solver.finishes(position)) {
                        break;
                    }
                }
            }
            return position.blanks();
        }

        void padToAim(SeededRandom random) {
            ClueRange wanted = recipe.clues();
            int blanks = puzzle.layout().cellCount() - clues;
            int aim = Math.min(most, Math.max(target.aim(), clues + blanks * wanted.percentBack() / 100));
            if (clues >= aim) {
                return;
            }
            for (int[] group : target.pattern().blanks(puzzle, random)) {
                if (clues + group.length <= (clues < wanted.fewest() ? most : aim)) {
                    tryToAdd(group);
                }
            }
        }

        private boolean tryToAdd(int[] group) {
            List<Position> after = new ArrayList<>(stuck);
            for (int i = 0; i < after.size(); i++) {
                if (isOpen(after.get(i), group)) {
                    if (refusalsLeft == 0) {
                        return false;
                    }
                    after.set(i, after.get(i).copy());
                    fillIn(after.get(i), group);
                    if (!floors.get(i).holdsIn(after.get(i))) {
                        refusalsLeft--;
                        return false;
                    }
                }
            }
            stuck = after;
            puzzle = GivensPattern.copying(puzzle, group, target.solution());
            clues += group.length;
            return true;
        }

        private void fillIn(Position position, int[] group) {
            for (int cell : group) {
                if (position.digit(cell) == 0) {
                    position.place(cell, target.solution().digit(cell));
                }
            }
        }

        private static boolean isOpen(Position position, int[] group) {
            for (int cell : group) {
                if (position.digit(cell) == 0) {
                    return true;
                }
            }
            return false;
        }
    }
}
