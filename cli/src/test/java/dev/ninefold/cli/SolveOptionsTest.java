package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.AMBIGUOUS;
import static dev.ninefold.testing.Samples.CLASHING;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static dev.ninefold.testing.Samples.UNSOLVABLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveOptionsTest {
    private static final String EMPTY = ".".repeat(81);

    @Test
    void allListsEachSolutionOnceAndALimitTakesTheFirstOfThem() {
        List<String> all = CommandRun.of("solve", "--all", AMBIGUOUS).lines();
        assertThat(all)
                .hasSize(
                        Integer.parseInt(CommandRun.of("count", AMBIGUOUS).out().strip()))
                .doesNotHaveDuplicates()
                .contains(SOLUTION);
        assertThat(CommandRun.of("solve", "--all", "--limit", 2, AMBIGUOUS).lines())
                .isEqualTo(all.subList(0, 2));
    }

    @Test
    void allKeepsEveryStatusTrue() {
        String input = String.join("\n", PUZZLE, CLASHING, UNSOLVABLE, EMPTY);
        assertThat(CommandRun.piping(input, "solve", "--all", "--limit", 1, "--format", "jsonl")
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"unique\"", "\"ordinal\":1"),
                        line -> assertThat(line).contains("\"invalid\""),
                        line -> assertThat(line).contains("\"none\""),
                        line -> assertThat(line).contains("\"multiple\"", "\"ordinal\":1"));
        assertThat(CommandRun.of("solve", "--all", "--max-steps", 100, EMPTY).lines())
                .hasSizeGreaterThan(2)
                .endsWith("limit");
    }

    @Test
    void aStrategyReportsItsGuessesAndObeysTheBudget() {
        assertThat(CommandRun.of("solve", "--strategy", "backtrack", "--format", "jsonl", EMPTY)
                        .out())
                .contains("\"guesses\":3128", "\"solution\":\"123456789456789123");
        assertThat(CommandRun.of("solve", "--inference", "ac3, hidden-single", PUZZLE))
                .isEqualTo(new CommandRun(0, SOLUTION + "\n", ""));
        assertThat(CommandRun.of("solve", "--strategy", "regex", "--max-steps", 1000, EMPTY))
                .isEqualTo(new CommandRun(1, "limit\n", ""));
    }

    @Test
    void theRegexCanBePrinted() {
        String regex = CommandRun.of("solve", "--print-regex", PUZZLE).out().strip();
        assertThat(SOLUTION.replaceAll("(.)", " $1")).matches(regex);
        assertThat(SOLUTION.replaceAll("(.)", " $1").replaceFirst("5", "1")).doesNotMatch(regex);
    }

    @Test
    void anEstimateHasAnIntervalAndLargeNumbersAreStrings() {
        assertThat(CommandRun.of("count", "--estimate", "--seed", 1, "--max-steps", 300_000, EMPTY)
                        .out())
                .matches("~6\\.\\d{4}e21 \\(95%: 6\\.\\d{4}e21 to \\d\\.\\d{4}e21\\)\n");
        assertThat(CommandRun.of("count", "--estimate", "--max-steps", 300_000, "--format", "jsonl", EMPTY)
                        .out())
                .containsPattern(
                        "\"exact\":false,\"estimate\":\"\\d{22}\",\"low\":\"\\d{22}\",\"high\":\"\\d{22}\",\"seed\":");
        assertThat(CommandRun.of("count", "--estimate", PUZZLE).out()).isEqualTo("1\n");
    }

    @ParameterizedTest
    @CsvSource({
        "solve --limit 5, goes with --all",
        "solve --all --strategy mrv, cannot use a textbook strategy",
        "solve --strategy dlx, expected one of backtrack",
        "solve --inference magic, is not one of ac3",
        "solve --strategy mrv --inference ac3, goes with --strategy waterfall",
        "solve --strategy mrv --print-regex, only with --strategy regex",
        "count --estimate --limit 5, has no --limit"
    })
    void optionsThatMakeNoSenseTogetherAreRefused(String command, String message) {
        CommandRun run = CommandRun.piping(PUZZLE, (Object[]) command.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
