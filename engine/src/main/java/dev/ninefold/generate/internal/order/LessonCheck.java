package dev.ninefold.generate.internal.order;

import dev.ninefold.explain.Game;
import dev.ninefold.explain.Lesson;
import dev.ninefold.explain.Teacher;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import org.jspecify.annotations.Nullable;

/** Decides whether a puzzle that was ordered for a technique shows it, in its explanation and as a trainer position. */
public final class LessonCheck {

    private final @Nullable Technique required;
    private final Budget budget;
    private @Nullable Teacher teacher;

    public LessonCheck(DifficultyRange difficulty, Budget budget) {
        Technique ordered = difficulty.required();
        // Only the lesson of a puzzle up to medium has the direct forms.
        boolean taught = ordered != null
                && (ordered.isIn(Order.TEACHING)
                        || (Teacher.techniques().contains(ordered)
                                && difficulty.lowest() <= Level.MEDIUM.highest().tenths()));
        required = taught ? ordered : null;
        this.budget = budget;
    }

    /** True also if no technique that a lesson may have was ordered. */
    public boolean passes(Grid puzzle) {
        if (required == null) {
            return true;
        }
        if (teacher == null) {
            teacher = new Teacher(budget);
        }
        Game game = Game.of(puzzle);
        return shows(teacher.stopBefore(game, required)) && shows(teacher.explain(game));
    }

    private boolean shows(Lesson lesson) {
        return lesson.steps().stream().anyMatch(advice -> advice.step().technique() == required);
    }
}
