package dev.ninefold.grade;

import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Technique;
import dev.ninefold.testing.Layouts;
import org.junit.jupiter.api.Test;

class EffortTest {
    private Grade.Rated grade(Grid puzzle) {
        return (Grade.Rated) new Grader().grade(puzzle);
    }

    @Test
    void singlesThatAreOpenTogetherMakeOneRound() {
        Effort effort =
                grade(Grid.parse(SOLUTION).with(0, 0).with(40, 0).with(80, 0)).effort();
        assertThat(effort.blanks()).isEqualTo(3);
        assertThat(effort.search()).isCloseTo(3.0 / (3 + 1) * 3 / 81, within(1e-12));
        assertThat(effort.deduction()).isZero();
    }

    @Test
    void aSingleThatOthersOpenWaitsForTheNextRound() {
        // Four givens leave twelve cells, which cannot all be open at the start.
        Effort effort = grade(Grid.parse(Layouts.of(4), "1... ...2 .4.. ..3.")).effort();
        assertThat(effort.search()).isGreaterThan(12.0 / 13 * 12 / 16);
    }

    @Test
    void aStepBeyondSinglesCostsItsRating() {
        Grade.Rated grade =
                grade(Grid.parse("4.27....35.96........42...78.4.....6.....5.12.......5..3.......1...4.......1.29.."));
        assertThat(grade.hardest()).contains(Technique.POINTING);
        assertThat(grade.effort().deduction()).isGreaterThanOrEqualTo(2.6);
    }

    @Test
    void forcingChainsAreChargedToo() {
        Grade.Rated grade =
                grade(Grid.parse("......9.1.9.2.1....28..........2...5..9.....3.5...38.4..36.2...4..5.71.....4....6"));
        assertThat(grade.effort().deduction()).isGreaterThan(5 * grade.rating().value());
    }

    @Test
    void eachPartAddsToTheMinutes() {
        double base = new Effort(50, 40, 0).minutes();
        assertThat(base).isBetween(4.0, 7.0);
        assertThat(new Effort(55, 40, 0).minutes()).isGreaterThan(base);
        assertThat(new Effort(50, 50, 0).minutes()).isGreaterThan(base);
        assertThat(new Effort(50, 40, 2.6).minutes()).isGreaterThan(base);
    }
}
