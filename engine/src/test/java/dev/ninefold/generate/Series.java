package dev.ninefold.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grade.Grade;
import dev.ninefold.grade.Grader;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.internal.cdcl.GeneralSearch;
import java.util.ArrayList;
import java.util.List;

/** Generated puzzles that have been proved proper, and not by what dug them. */
final class Series {
    static final long SEED = 11;

    private Series() {}

    static List<Generated> of(Recipe.Builder order, int count) {
        List<Generated> series = new ArrayList<>();
        assertThat(new Generator(order.build()).generate(SEED, 1, count, series::add))
                .isEqualTo(Generator.Ending.COMPLETE);
        assertThat(series).hasSize(count);
        series.forEach(made -> assertThat(solutions(made.puzzle())).containsExactly(made.solution()));
        return series;
    }

    /**
     * Up to two. Classic puzzles are dug on bands and checked by the general search. Others are dug by that search, so
     * their tests also have them solved by logic that does not assume one solution.
     */
    static List<Grid> solutions(Grid puzzle) {
        List<Grid> found = new ArrayList<>();
        new GeneralSearch(puzzle.layout())
                .run(
                        puzzle,
                        2,
                        Budget.of(Solver.DEFAULT_MAX_STEPS),
                        (_, digits) -> found.add(Grid.of(puzzle.layout(), digits)));
        return found;
    }

    /** A fresh grade, which must be the one that came with the puzzle. */
    static Grade.Rated grade(Generated made) {
        Grade.Rated grade = (Grade.Rated) new Grader().grade(made.puzzle());
        assertThat(made.grade()).contains(grade);
        return grade;
    }
}
