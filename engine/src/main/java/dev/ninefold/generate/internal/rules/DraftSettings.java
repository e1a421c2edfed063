package dev.ninefold.generate.internal.rules;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.internal.order.DifficultyRange;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.generate.internal.setter.Draft;
import dev.ninefold.generate.internal.setter.GridImages;
import dev.ninefold.generate.internal.setter.RuleSetter;
import dev.ninefold.generate.internal.setter.SetterStyle;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Rating;
import dev.ninefold.solve.Cancellation;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * What the stages of one order with rules go by.
 *
 * @param orbits the groups of cells that are given together
 * @param floor the least rating, in tenths
 * @param ceiling the hardest step to allow
 */
record DraftSettings(ResolvedRecipe recipe, List<RuleSetter> setters, List<int[]> orbits, int floor, Rating ceiling) {

    /** An order for any difficulty above some is met up to this much above it, in tenths. */
    private static final int OPEN_SPAN = 15;

    static DraftSettings of(ResolvedRecipe recipe, Cancellation cancellation) {
        DifficultyRange difficulty = recipe.difficulty();
        Layout layout = recipe.recipeShape().baseLayout();
        Rating ceiling = ceiling(difficulty);
        SetterStyle style = new SetterStyle(
                recipe.recipeShape().shape(),
                recipe.kinds(),
                Level.of(ceiling),
                new GridImages(layout, recipe.symmetry()),
                recipe.clues().most() < layout.size() / 2 && !recipe.kinds().contains(PuzzleKind.KILLER),
                cancellation);
        int floor = difficulty.hasFloor() || difficulty.required() != null ? difficulty.leastRating() : 0;
        return new DraftSettings(recipe, style.setters(), recipe.symmetry().orbits(layout), floor, ceiling);
    }

    /** With no difficulty ordered, it is what most people can do. */
    private static Rating ceiling(DifficultyRange difficulty) {
        if (difficulty.highest() != DifficultyRange.OPEN) {
            return new Rating(difficulty.highest());
        }
        return difficulty.isSpecified() ? new Rating(difficulty.leastRating() + OPEN_SPAN) : DraftJudge.QUICK;
    }

    /** The hardest step of the first stages, since failing with harder ones takes long. */
    Rating quick() {
        return ceiling.isAbove(DraftJudge.QUICK) ? DraftJudge.QUICK : ceiling;
    }

    boolean isVeryEasy() {
        return Level.of(ceiling) == Level.VERY_EASY;
    }

    RuleSetter setterOf(Draft.Group group) {
        for (RuleSetter setter : setters) {
            if (setter.kind() == group.kind()) {
                return setter;
            }
        }
        throw new IllegalArgumentException("the order has no " + group.kind());
    }

    /** The orbits at random, but those last that have a cell which a rule is drawn over: a given reads badly there. */
    List<int[]> orbitsClearFirst(Draft draft, SeededRandom random) {
        BitSet drawnOver = new BitSet();
        for (Draft.Group group : draft.groups()) {
            if (setterOf(group).drawsOverCells()) {
                group.rules()
                        .forEach(rule ->
                                Arrays.stream(draft.layout().cellsOf(rule)).forEach(drawnOver::set));
            }
        }
        Deque<int[]> ordered = new ArrayDeque<>();
        for (int i : random.permutation(orbits.size())) {
            if (Arrays.stream(orbits.get(i)).anyMatch(drawnOver::get)) {
                ordered.addLast(orbits.get(i));
            } else {
                ordered.addFirst(orbits.get(i));
            }
        }
        return List.copyOf(ordered);
    }
}
