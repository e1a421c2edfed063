package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.CLASHING;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static dev.ninefold.testing.Samples.UNSOLVABLE;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CheckTest {
    private static final String PAIR = ".2.4.4.221434321";

    @Test
    void eachVerdictSaysHowToMendThePuzzle() {
        CommandRun run =
                CommandRun.piping(String.join("\n", PUZZLE, CLASHING, UNSOLVABLE, PAIR, PUZZLE.substring(1)), "check");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines())
                .containsExactly(
                        "unique: 24 clues, no symmetry, minimal.",
                        "invalid: line 2: row 1 has more than one 4, in r1c1 and r1c3. Change or remove one of them.",
                        "none: no solution has r1c1=1, r1c2=2, r1c3=3, r1c4=4, r1c5=5, r1c6=6 and r2c9=9."
                                + " Change or remove one of these: without r1c1, the puzzle can be solved.",
                        "multiple: solutions differ in 4 cells: 1 and 3 can change places in r1c1, r1c3, r2c1 and r2c3."
                                + " Add r1c1=1 to leave one solution.",
                        "invalid: line 5: 80 cells, expected 81");
    }

    @Test
    void aProperPuzzleSucceedsThoughItIsNotMinimal() {
        CommandRun run = CommandRun.of("check", SOLUTION, "--format", "jsonl");
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains(
                        "\"clues\":81,\"symmetry\":\"dihedral\",\"minimal\":false,\"spare\":[\"r1c1\",",
                        "and 70 more can go.");
    }

    @Test
    void recordsListTheCells() {
        assertThat(CommandRun.of("check", CLASHING, "--format", "jsonl").out())
                .contains("\"status\":\"invalid\"", "\"conflicts\":[\"r1c1\",\"r1c3\"]");
        assertThat(CommandRun.of("check", PAIR, "--format", "jsonl").out())
                .contains(
                        "\"ambiguous\":[\"r1c1\",\"r1c3\",\"r2c1\",\"r2c3\"]",
                        "\"kind\":\"pair\"",
                        "\"additions\":[{\"cell\":\"r1c1\",\"digit\":");
    }

    @Test
    void sentencesUseThePuzzlesSymbols() {
        assertThat(CommandRun.of("check", ".B.D.D.BBADCDCBA").out()).contains("A and C can change places");
    }

    @Test
    void aSpentBudgetIsNoVerdict() {
        assertThat(CommandRun.of("check", ".".repeat(81), "--max-steps", 1).lines())
                .containsExactly("limit");
    }
}
