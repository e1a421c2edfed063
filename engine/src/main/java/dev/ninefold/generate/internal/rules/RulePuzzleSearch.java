package dev.ninefold.generate.internal.rules;

import dev.ninefold.generate.Generated;
import dev.ninefold.generate.internal.grids.FullGrids;
import dev.ninefold.generate.internal.order.DifficultyRange;
import dev.ninefold.generate.internal.order.LessonCheck;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.generate.internal.order.SeriesKey;
import dev.ninefold.generate.internal.setter.Draft;
import dev.ninefold.generate.internal.setter.RuleSetter;
import dev.ninefold.grade.Grader;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Rating;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Makes the puzzles of an order with rules. It draws a solution and rules that are true of it, and lets a {@link
 * DraftFitter} bring that to the order; if that fails, it starts again. It carries nothing over from one puzzle to the
 * next.
 */
public final class RulePuzzleSearch {
    /** What drawing a solution and its rules counts for. */
    private static final int STEPS_OF_A_DRAW = 20;

    private final ResolvedRecipe recipe;
    private final SeriesKey seriesKey;
    private final FullGrids fullGrids;
    private final DraftSettings order;
    private final DraftJudge judge;
    private final Grader grader;
    private final LessonCheck lesson;
    private final Cancellation cancellation;

    /** @param grading the budget of each grade */
    public RulePuzzleSearch(ResolvedRecipe recipe, Budget grading) {
        this.recipe = recipe;
        cancellation = grading.cancellation();
        seriesKey = new SeriesKey(recipe);
        fullGrids = new FullGrids(recipe.shapeOfSolutions(), cancellation);
        order = DraftSettings.of(recipe, cancellation);
        judge = new DraftJudge(cancellation);
        grader = new Grader(grading);
        lesson = new LessonCheck(recipe.difficulty(), grading);
    }

    /** One puzzle of a seed's series, or empty if it takes more than so many steps. A step is one easy draft solved. */
    public Optional<Generated> make(long seed, long number, long maxSteps) {
        SeededRandom random = seriesKey.random(seed, number);
        long first = judge.work();
        for (long tries = 0; STEPS_OF_A_DRAW * tries + judge.work() - first < maxSteps; tries++) {
            cancellation.throwIfCancelled();
            DraftFitter fitter = new DraftFitter(order, judge, random, tries);
            Optional<Generated> made = fullGrids
                    .random(random)
                    .flatMap(solution -> drawRules(solution, random))
                    .flatMap(fitter::fit)
                    .flatMap(draft -> verify(draft, number));
            if (made.isPresent()) {
                return made;
            }
        }
        return Optional.empty();
    }

    private Optional<Draft> drawRules(Grid solution, SeededRandom random) {
        Draft draft = Draft.of(solution);
        for (RuleSetter setter : order.setters()) {
            draft = setter.draw(draft, random);
            if (draft.groupsOf(setter.kind()).isEmpty()) {
                return Optional.empty();
            }
        }
        // Only now, with their marks drawn, do the variants hold that those spare.
        Shape ordered = recipe.recipeShape().shape();
        Layout layout = ordered.variants().equals(solution.layout().shape().variants())
                ? solution.layout()
                : Layout.of(new Shape(
                        ordered.variants(),
                        ordered.box(),
                        solution.layout().shape().regions()));
        return Optional.of(new Draft(Grid.of(layout, draft.solution().digits()), Grid.empty(layout), draft.groups()));
    }

    /** Grades by the same grader that users have, which may find a shorter way by assuming one solution. */
    private Optional<Generated> verify(Draft draft, long number) {
        List<Rule> rules = draft.rules();
        rules.sort(Comparator.comparing(Rule::name).thenComparing(draft.layout()::cellsOf, Arrays::compare));
        Layout layout = draft.layout().withRules(rules);
        Grid puzzle = Grid.of(layout, draft.givens().digits());
        Grid solution = Grid.of(layout, draft.solution().digits());
        DifficultyRange difficulty = recipe.difficulty();
        if (!difficulty.isSpecified()) {
            return Optional.of(new Generated(number, puzzle, solution, Optional.empty()));
        }
        return grader.gradeProper(puzzle, new Rating(difficulty.highest()))
                .filter(grade -> grade.rating().tenths() >= difficulty.leastRating()
                        && (difficulty.required() == null || grade.techniques().containsKey(difficulty.required()))
                        && lesson.passes(puzzle))
                .map(grade -> new Generated(number, puzzle, solution, Optional.of(grade)));
    }
}
