package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.AMBIGUOUS;
import static dev.ninefold.testing.Samples.CLASHING;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static dev.ninefold.testing.Samples.UNSOLVABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.testing.SharedData;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SolveAndCountTest {
    private static final String EMPTY = ".".repeat(81);

    @Test
    void aTypedPuzzleGetsItsSolutionAndNothingElse() {
        assertThat(Run.of("solve", PUZZLE)).isEqualTo(new Run(0, SOLUTION + "\n", ""));
        assertThat(Run.of("solve", PUZZLE.replace('.', '-'))).isEqualTo(new Run(0, SOLUTION + "\n", ""));
    }

    @Test
    void everyKindOfAnswerKeepsItsPlace() {
        Run run = Run.piping(String.join("\n", CLASHING, PUZZLE, UNSOLVABLE, PUZZLE.substring(1), AMBIGUOUS), "solve");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines())
                .hasSize(5)
                .startsWith(
                        "invalid: line 1: row 1 has more than one 4",
                        SOLUTION,
                        "none",
                        "invalid: line 4: 80 cells, expected 81");
        assertThat(run.lines().getLast()).matches("\\d{81} multiple");
        assertThat(run.err()).contains("5 puzzles", "1 unique, 1 multiple, 1 none, 2 invalid");
    }

    @Test
    void givingUpIsNotReportedAsNoSolution() {
        assertThat(Run.of("solve", "--max-steps", 0, EMPTY)).isEqualTo(new Run(1, "limit\n", ""));
    }

    @Test
    void aCountSaysWhetherItIsWhole() {
        assertThat(Run.of("count", "--quiet", "--limit", 50, PUZZLE, UNSOLVABLE, EMPTY))
                .isEqualTo(new Run(0, "1\n0\n>=50\n", ""));
        assertThat(Run.of("count", "--format", "jsonl", PUZZLE).out())
                .endsWith("\"status\":\"unique\",\"count\":1,\"exact\":true}\n");
    }

    @Test
    void aTerminalShowsOnePuzzleAsAGridAndSeveralAsLines() {
        assertThat(Run.run("", true, Map.of(), "solve", PUZZLE).out()).contains("┌", "\033[1m4");
        assertThat(Run.run("", true, Map.of("NO_COLOR", "1"), "solve", PUZZLE).out())
                .contains("┌")
                .doesNotContain("\033");
        assertThat(Run.run("", true, Map.of(), "solve", PUZZLE, PUZZLE).lines()).containsExactly(SOLUTION, SOLUTION);
    }

    @Test
    void referenceCountsAreRight() {
        for (String line : SharedData.lines("speed/solution-counts.txt")) {
            String[] parts = line.split(":");
            assertThat(Run.of("count", parts[0]).out()).as(line).isEqualTo(parts[1] + "\n");
        }
    }
}
