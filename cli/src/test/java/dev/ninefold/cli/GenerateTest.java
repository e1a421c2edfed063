package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateTest {
    private static CommandRun generate(String options) {
        return CommandRun.of((Object[]) ("generate " + options).split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--level medium", "--size 4"})
    void threadsCountAndStartOnlyPickASlice(String order) {
        String seeded = order + " --seed 5 --format jsonl";
        List<String> whole = generate(seeded + " -n 120 --threads 1").lines();
        assertThat(whole).hasSize(120);
        assertThat(generate(seeded + " -n 120 --threads 4").lines()).isEqualTo(whole);
        assertThat(generate(seeded + " -n 10").lines()).isEqualTo(whole.subList(0, 10));
        assertThat(generate(seeded + " -n 7 --start 100").lines()).isEqualTo(whole.subList(99, 106));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --level 3 | --level medium --rating 1.0..9.0
            --level any --symmetry none --variant classic --size 9 | --max-steps 9999
            --size 6 --clues 20 | --box 2x3 --clues 20..20
            --variant x,windoku | --variant windoku,x --grade
            """)
    void twoSpellingsOfAnOrderGiveOneSeries(String one, String other) {
        assertThat(generate(one + " -n 3 --seed 4").lines())
                .hasSize(3)
                .isEqualTo(generate(other + " -n 3 --seed 4").lines());
    }

    @Test
    void theSeedThatWasChosenIsReportedAndMakesTheSamePuzzle() {
        CommandRun first = generate("-n 1");
        assertThat(first.err()).matches("seed \\d+\\R");
        assertThat(generate("--" + first.err().strip()).out()).isEqualTo(first.out());
    }

    @Test
    void aRecordHasTheSolutionAndTheGradeWhichNeverChangesThePuzzle() {
        String puzzle = generate("--seed 3").out().strip();
        String solution = CommandRun.of("solve", puzzle).out().strip();
        assertThat(generate("--seed 3 --format jsonl").out())
                .contains(puzzle, solution, "\"rating\":", "\"choices\":", "\"seed\":3,\"generator\":4");
        assertThat(generate("--seed 3 --format csv --no-grade").out())
                .contains(puzzle, solution)
                .doesNotContain("rating");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--size 2",
                "--box 3x2",
                "--size 16",
                "--size 16 --symbols 0-9A-F",
                "--variant x,windoku",
                "--variant jigsaw --size 7",
                "--variant samurai --level easy",
                "--variant cube-x"
            })
    void whatItWritesIsSolvedWithNoFlags(String order) {
        String seeded = order + " --seed 1";
        String record = generate(seeded + " --no-grade --format jsonl").out();
        CommandRun solved = CommandRun.piping(generate(seeded).out(), "solve");
        assertThat(solved.status()).isZero();
        assertThat(record).contains("\"solution\":\"" + solved.out().strip() + "\"");
    }

    @Test
    void theStepLimitEndsTheJobAndSaysWhatToRelax() {
        CommandRun run = generate("-n 1000 --clues ..23 --max-steps 20 --seed 11 --quiet");
        int made = run.lines().size();
        assertThat(made).isBetween(1, 998);
        assertThat(run.lines())
                .isEqualTo(generate("--clues ..23 --seed 11 -n " + made).lines());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err())
                .isEqualToIgnoringNewLines("ninefold: made " + made + " of 1,000 puzzles: puzzle " + (made + 1)
                        + " was not found in 20 steps; relax --clues, or raise --max-steps");
    }

    @ParameterizedTest
    @ValueSource(strings = {"line", "json", "csv", "pretty", "html", "pdf"})
    void aSupplyThatRunsOutGivesJustThePuzzlesMadeAndSaysSo(String format) {
        String order = "--size 2 --seed 1 --start 3 --format " + format;
        CommandRun run = generate(order + " -n 100");
        assertThat(run.out()).isEqualTo(generate(order + " -n 6").out());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err())
                .startsWith("6 puzzles in ")
                .contains("ninefold: made 6 of 100 puzzles: only repeats turn up; raise --size")
                .doesNotContain("limit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"line", "json", "csv", "html", "svg", "pdf"})
    void anOrderThatYieldsNothingSaysSoEvenWhenQuiet(String format) {
        CommandRun run = generate("--clues 17 --max-steps 1 --quiet --format " + format);
        assertThat(run.out()).doesNotContain("not found");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith("ninefold: made 0 of 1 puzzle: ").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --clues 16 | fewer than 17 givens
            --clues -3 | expected a number or a range
            --rating 4.25 | expected a number or a range
            --level hard | expected any, 1 to 6
            --requires guessing | expected one of full-house
            --size 6 --box 3x3 | --box 3x3 holds 9 digits, but --size is 6
            --size 16 --variant samurai | 3x3 boxes
            --size 2 --variant windoku | no room for a window
            --size 6 -n 2000000 | ends at puzzle 1,000,000
            --size 16 --symbols 1-9 | needs 16 symbols
            --grade --no-grade | choose one
            """)
    void aBadOrderIsRefusedInOneSentence(String order, String reason) {
        CommandRun run = generate(order);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(reason).hasLineCount(1);
    }

    @Test
    void messagesAndHelpSpeakOfTheOrderAsItIs() {
        assertThat(generate("--clues 20 --max-steps 1 --seed 1").err()).contains("was not found in 1 step;");
        assertThat(generate("--variant thermo --size 25 --minimal").err()).contains("a thermo 25x25 puzzle");
        assertThat(generate("--help").out()).containsOnlyOnce("--max-steps=N").doesNotContain("'limit'");
    }
}
