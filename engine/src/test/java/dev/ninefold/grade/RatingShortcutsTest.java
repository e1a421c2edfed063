package dev.ninefold.grade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.generate.Generator;
import dev.ninefold.generate.Recipe;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.RatingBound;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.testing.SharedData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways to a rating that skip steps give what the whole path gives. */
class RatingShortcutsTest {

    private final Grader grader = new Grader();

    private void assertAgreesWithTheGrade(Grid puzzle) {
        Grade.Rated grade = (Grade.Rated) grader.grade(puzzle);
        Rating justBelow = new Rating(grade.rating().tenths() - 1);
        assertThat(grader.rate(puzzle, Rating.MAX))
                .as("%s", puzzle)
                .hasValue(new Ratings(grade.rating(), grade.pearl(), grade.diamond()));
        assertThat(grader.rate(puzzle, justBelow)).isEmpty();
        assertThat(grader.isRatedAtMost(puzzle, grade.rating()))
                .as("%s", puzzle)
                .isTrue();
        assertThat(grader.isRatedAtMost(puzzle, justBelow)).as("%s", puzzle).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"classic, 1000", "x, 15", "jigsaw, 15"})
    void onRandomPuzzles(String variant, int count) {
        Recipe recipe = Recipe.builder()
                .shape(new Shape(Variant.parse(variant), Box.CLASSIC, null))
                .minimal(true)
                .build();
        new Generator(recipe).generate(19, 1, count, made -> assertAgreesWithTheGrade(made.puzzle()));
    }

    @Test
    void onPuzzlesOfEveryRating() {
        List<String> lines = SharedData.lines("ratings/every-rating.csv");
        for (int row = 1; row < lines.size(); row += 5) {
            assertAgreesWithTheGrade(Grid.parse(lines.get(row).substring(0, 81)));
        }
    }

    @Test
    void theBoundFinishesMostPuzzlesThatNeedAChain() {
        RatingBound bound = new RatingBound(Cancellation.NEVER);
        List<Boolean> finished = new ArrayList<>();
        new Generator(Recipe.builder().rating(new Rating(71), new Rating(73)).build())
                .generate(
                        1,
                        1,
                        40,
                        made -> finished.add(bound.finishes(Position.ofProper(made.puzzle()), new Rating(74))));
        assertThat(Collections.frequency(finished, true)).isGreaterThan(30);
    }

    @Test
    void aPuzzleThatIsNotProperHasNoRatings() {
        assertThat(grader.rate(Grid.empty(Layout.classic()), Rating.MAX)).isEmpty();
    }
}
