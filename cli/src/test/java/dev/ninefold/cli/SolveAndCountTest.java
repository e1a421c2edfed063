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
        assertThat(CommandRun.of("solve", PUZZLE)).isEqualTo(new CommandRun(0, SOLUTION + "\n", ""));
        assertThat(CommandRun.of("solve", PUZZLE.replace('.', '-'))).isEqualTo(new CommandRun(0, SOLUTION + "\n", ""));
    }

    @Test
    void everyKindOfAnswerKeepsItsPlace() {
        CommandRun run = CommandRun.piping(
                String.join("\n", CLASHING, PUZZLE, UNSOLVABLE, PUZZLE.substring(1), AMBIGUOUS), "solve");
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
        assertThat(CommandRun.of("solve", "--max-steps", 0, EMPTY)).isEqualTo(new CommandRun(1, "limit\n", ""));
    }

    @Test
    void aCountSaysWhetherItIsWhole() {
        assertThat(CommandRun.of("count", "--quiet", "--limit", 50, PUZZLE, UNSOLVABLE, EMPTY))
                .isEqualTo(new CommandRun(0, "1\n0\n>=50\n", ""));
        assertThat(CommandRun.of("count", "--format", "jsonl", PUZZLE).out())
                .endsWith("\"status\":\"unique\",\"count\":1,\"exact\":true}\n");
    }

    @Test
    void aTerminalShowsOnePuzzleAsAGridAndSeveralAsLines() {
        assertThat(CommandRun.run("", true, Map.of(), "solve", PUZZLE).out()).contains("┌", "\033[1m4");
        assertThat(CommandRun.run("", true, Map.of("NO_COLOR", "1"), "solve", PUZZLE)
                        .out())
                .contains("┌")
                .doesNotContain("\033");
        assertThat(CommandRun.run("", true, Map.of(), "solve", PUZZLE, PUZZLE).lines())
                .containsExactly(SOLUTION, SOLUTION);
    }

    @Test
    void referenceCountsAreRight() {
        for (String line : SharedData.lines("speed/solution-counts.txt")) {
            String[] parts = line.split(":");
            assertThat(CommandRun.of("count", parts[0]).out()).as(line).isEqualTo(parts[1] + "\n");
        }
    }
}
