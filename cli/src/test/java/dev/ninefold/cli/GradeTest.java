package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.AMBIGUOUS;
import static dev.ninefold.testing.Samples.CLASHING;
import static dev.ninefold.testing.Samples.SOLUTION;
import static dev.ninefold.testing.Samples.UNSOLVABLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class GradeTest {
    /** Sudoku Explainer rates it 4.2. */
    private static final String WING =
            ".5.3.....2..5...4.14...7.3.....9...671......29.84.......5.......2...416.....36...";

    @Test
    void aLineHasThePuzzleItsRatingsAndItsLevel() {
        assertThat(CommandRun.of("grade", WING)).isEqualTo(new CommandRun(0, WING + " ED=4.2/1.2/1.2 difficult\n", ""));
    }

    @Test
    void aRecordHasTheWholeGrade() {
        assertThat(CommandRun.of("grade", "--format", "jsonl", "." + SOLUTION.substring(1))
                        .out())
                .endsWith("""
                        "status":"unique","rating":1.0,"pearl":1.0,"diamond":1.0,"level":"very-easy",\
                        "hardest":"full-house","techniques":{"full-house":1},"effort":0.1,"clues":80,\
                        "scale":"se-1.2.1/1"}
                        """);
    }

    @Test
    void anImproperPuzzleGetsItsStatusAndLeavesItsNeighboursAlone() {
        CommandRun run = CommandRun.piping(String.join("\n", AMBIGUOUS, UNSOLVABLE, CLASHING, WING), "grade");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines())
                .containsExactly(
                        AMBIGUOUS + " multiple",
                        UNSOLVABLE + " none",
                        "invalid: line 3: row 1 has more than one 4",
                        WING + " ED=4.2/1.2/1.2 difficult");
    }

    @Test
    void aPuzzleBeyondTheStepLimitSaysSo() {
        assertThat(CommandRun.of("grade", "--max-steps", 50, WING)).isEqualTo(new CommandRun(1, WING + " limit\n", ""));
        assertThat(CommandRun.of("grade", "--max-steps", 50, "--format", "jsonl", WING)
                        .out())
                .contains("gave up after 50 steps; raise --max-steps")
                .doesNotContain("rating");
    }

    /** This is Loki, by mith of the Sudoku Players' Forum. It needs chains nested two deep. */
    @Test
    void aPuzzleBeyondEveryTechniqueSaysSo() {
        CommandRun run = CommandRun.of(
                "grade",
                "--format",
                "jsonl",
                "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("\"status\":\"limit\"", "the solution is unique, but no technique of the scale reaches it")
                .doesNotContain("rating");
    }

    @Test
    void gradedLinesCanBeGradedAgain() {
        String graded = CommandRun.of("grade", WING).out();
        assertThat(CommandRun.piping(graded, "grade").out()).isEqualTo(graded);
    }

    @Test
    void shufflingChangesNoFieldOfTheGrade() {
        String shuffles = CommandRun.piping((WING + "\n").repeat(20), "transform", "--shuffle", "--seed", 1)
                .out();
        List<String> grades = CommandRun.piping(WING + "\n" + shuffles, "grade", "--format", "jsonl").lines().stream()
                .map(line -> line.substring(line.indexOf("\"rating\"")))
                .toList();
        assertThat(grades).hasSize(21).containsOnly(grades.getFirst());
    }
}
