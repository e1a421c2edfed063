package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.testing.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RareOrdersTest {

    private static String givens(String cells) {
        return cells.replaceAll("\\s", "").replaceAll("[^.0_-]", "x").replaceAll("[^x]", ".");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                Samples.PUZZLE,
                "x--x--x-- -x--x--x- --x--x--x x--x--x-- -x--x--x- --x--x--x x--x--x-- -x--x--x- --x--x--x",
                "*00*0*0*00*00*00*0*0*0*00*00*0*00*00"
            })
    void aPatternSetsTheGivensAndTheSize(String pattern) {
        CommandRun run = CommandRun.of("generate", "-n", 2, "--seed", 1, "--pattern", pattern);
        assertThat(run.lines())
                .hasSize(2)
                .allSatisfy(line -> assertThat(givens(line.split(" ")[0])).isEqualTo(givens(pattern)));
        assertThat(CommandRun.piping(run.out(), "solve").status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--pattern x..x. | --pattern has 5 cells, and the grid has 81",
                "--pattern ABCDABCDABCDABCD | --pattern has no blank",
                "--pattern ................ | the pattern has no givens",
                "--pattern ........xxxxxxxx | rows 1 and 2 are empty",
                "--pattern xx..xx..xx..xx.. | columns 3 and 4 are empty",
                "--pattern x......x.x...... | fewer than 4 givens",
                "--pattern x..x.xx.x..x.xx. --clues 8 | a pattern fixes the givens",
                "--pattern x..x.xx.x..x.xx. --variant killer | only for puzzles without rules",
                "--rating 11.0.. | ratings above 10.5 are beyond the generator",
                "--clues 18 --rating 9.5.. | ratings above 8.5 with 18 givens",
                "--clues 18 --symmetry mirror | fewer than 20 givens with a symmetry",
                "--requires nested-forcing-chain --twist wicked | that require nested-forcing-chain with a twist"
            })
    void whatCannotBeMadeIsRefused(String order, String reason) {
        CommandRun run = CommandRun.of((Object[]) ("generate " + order).split(" "));
        assertThat(run.err()).contains(reason).hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aWalkOverAHopelessPatternEndsWithTheBudget() {
        CommandRun run = CommandRun.of("generate", "--pattern", "x....".repeat(51) + "x", "--max-steps", 50, "-q");
        assertThat(run.err()).contains("made 0 of 1 puzzle", "50 steps");
    }

    @Test
    void anOrderBeyondReachIsTriedIfItHasItsOwnLimit() {
        CommandRun run = CommandRun.of("generate", "--rating", "11.0..", "--max-steps", 1000, "-q");
        assertThat(run.err()).contains("made 0 of 1 puzzle", "1000 steps");
        assertThat(run.status()).isEqualTo(1);
    }
}
