package dev.ninefold.generate;

import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Brings a sparse puzzle to the ordered difficulty and number of givens by giving cells back, though never one that
 * would take a {@link Hurdle} away. A further given only shortens a solver's way, so each solver carries on from where it
 * was stuck and nothing is solved twice. That is not quite true of every technique, so an {@link Inspector} has the last
 * word.
 */
final class Fitter {
    /** What came of a puzzle. */
    sealed interface Fit {
        record TooEasy() implements Fit {}

        /** The allowed techniques left so many cells when no more givens could be added. */
        record TooHard(int unsolved) implements Fit {}

        record Made(Grid puzzle) implements Fit {}
    }

    /** Where each look at a hurdle takes milliseconds, a puzzle is dropped after this many givens that spoil it. */
    private static final int COSTLY_REFUSALS = 6;

    private final ResolvedRecipe recipe;
    private final List<Hurdle> hurdles = new ArrayList<>();
    private final @Nullable Hurdle sought;
    private final @Nullable Skill ceiling;

    Fitter(ResolvedRecipe recipe, Budget budget) {
        this.recipe = recipe;
        Difficulty difficulty = recipe.difficulty();
        Technique technique = difficulty.sought();
        sought = technique == null ? null : Hurdle.before(technique, budget);
        if (sought != null) {
            hurdles.add(sought);
        }
        if (difficulty.hasFloor()
                && (technique == null
                        || difficulty.lowest() > technique.baseRating().tenths())) {
            hurdles.add(Hurdle.below(difficulty.lowest(), budget));
        }
        ceiling = ceiling(recipe, budget);
    }

    /** The ordered ceiling or else, as a preference, the required technique, or what a large grid is quick to rate at. */
    private static @Nullable Skill ceiling(ResolvedRecipe recipe, Budget budget) {
        Difficulty difficulty = recipe.difficulty();
        Technique required = difficulty.required();
        if (difficulty.highest() != Difficulty.OPEN) {
            // Few sparse classic puzzles are beyond fiendish, and looking would cost as much as the grade that follows.
            if (recipe.scope().isClassic()
                    && difficulty.highest() >= Level.FIENDISH.highest().tenths()
                    && !difficulty.isExtreme()) {
                return null;
            }
            return Skill.upTo(difficulty.highest(), budget);
        }
        if (required != null && !difficulty.ranged()) {
            Technique last = required == Technique.FULL_HOUSE ? Technique.HIDDEN_SINGLE : required;
            return Skill.around(required, each -> each.compareTo(last) <= 0, budget);
        }
        if (recipe.scope().isLarge() && !recipe.minimal() && !recipe.clues().isCapped()) {
            return Skill.upTo(Math.max(Level.DIFFICULT.highest().tenths(), difficulty.reach() + 10), budget);
        }
        return null;
    }

    /** Whether puzzles can be too easy, so that it pays to dig as deep as possible and give back. */
    boolean hasHurdles() {
        return !hurdles.isEmpty();
    }

    /** See {@link Hurdle#nearness}; 0 if no technique is sought. */
    int nearness(Grid puzzle) {
        return sought == null ? 0 : sought.nearness(Position.ofProper(puzzle));
    }

    /** Whether the easier techniques, started afresh, stop where the sought one leads on. */
    boolean needsSought(Grid puzzle) {
        return sought == null || sought.stands(Position.ofProper(puzzle));
    }

    /** @param lenient whether to drop a ceiling that is only preferred */
    Fit fit(Site site, Grid puzzle, boolean lenient, SeededRandom random) {
        Skill top = lenient && recipe.difficulty().highest() == Difficulty.OPEN ? null : ceiling;
        Filling filling = new Filling(site, puzzle);
        if (!filling.meetsHurdles()) {
            return new Fit.TooEasy();
        }
        if (top != null) {
            int unsolved = filling.ease(top, random);
            if (unsolved > 0) {
                return new Fit.TooHard(unsolved);
            }
        }
        filling.pad(random);
        return new Fit.Made(filling.puzzle);
    }

    /** One puzzle as it gains givens, and where each hurdle's solver is stuck in it. */
    private final class Filling {
        private final Site site;
        private final int most;
        private Grid puzzle;
        private int clues;
        private List<Position> stuck = new ArrayList<>();
        private int refusalsLeft = recipe.difficulty().isExtreme() ? COSTLY_REFUSALS : Integer.MAX_VALUE;

        Filling(Site site, Grid puzzle) {
            this.site = site;
            this.puzzle = puzzle;
            clues = puzzle.clues();
            most = recipe.minimal() ? clues : recipe.clues().most();
        }

        boolean meetsHurdles() {
            for (Hurdle hurdle : hurdles) {
                stuck.add(Position.ofProper(puzzle));
                if (!hurdle.stands(stuck.getLast())) {
                    return false;
                }
            }
            return true;
        }

        /** Gives cells that a skill cannot reach until it finishes. Returns how many it still cannot. */
        int ease(Skill skill, SeededRandom random) {
            Position position = stuck.isEmpty()
                    ? Position.ofProper(puzzle)
                    : stuck.getLast().copy();
            if (skill.finishes(position)) {
                return 0;
            }
            for (int[] group : site.pattern().blanks(puzzle, random)) {
                if (refusalsLeft > 0 && clues + group.length <= most && isOpen(position, group) && give(group)) {
                    fillIn(position, group);
                    if (skill.finishes(position)) {
                        break;
                    }
                }
            }
            return position.blanks();
        }

        void pad(SeededRandom random) {
            Clues wanted = recipe.clues();
            int blanks = puzzle.layout().cellCount() - clues;
            int aim = Math.min(most, Math.max(site.aim(), clues + blanks * wanted.percentBack() / 100));
            if (clues >= aim) {
                return;
            }
            for (int[] group : site.pattern().blanks(puzzle, random)) {
                if (clues + group.length <= (clues < wanted.fewest() ? most : aim)) {
                    give(group);
                }
            }
        }

        private boolean give(int[] group) {
            List<Position> after = new ArrayList<>(stuck);
            for (int i = 0; i < after.size(); i++) {
                if (isOpen(after.get(i), group)) {
                    if (refusalsLeft == 0) {
                        return false;
                    }
                    after.set(i, after.get(i).copy());
                    fillIn(after.get(i), group);
                    if (!hurdles.get(i).stands(after.get(i))) {
                        refusalsLeft--;
                        return false;
                    }
                }
            }
            stuck = after;
            puzzle = Pattern.copying(puzzle, group, site.solution());
            clues += group.length;
            return true;
        }

        private void fillIn(Position position, int[] group) {
            for (int cell : group) {
                if (position.digit(cell) == 0) {
                    position.place(cell, site.solution().digit(cell));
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
