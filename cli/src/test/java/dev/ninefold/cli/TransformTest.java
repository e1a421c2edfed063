package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.AMBIGUOUS;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TransformTest {
    private static CommandRun shuffle(String puzzle, int seed, int threads) {
        return CommandRun.piping(
                (puzzle + "\n").repeat(10), "transform", "--shuffle", "--seed", seed, "--threads", threads);
    }

    @Test
    void aShuffleDependsOnTheSeedAndThePlaceInTheInput() {
        CommandRun run = shuffle(PUZZLE, 7, 1);
        assertThat(run.lines()).hasSize(10).doesNotHaveDuplicates().doesNotContain(PUZZLE);
        assertThat(shuffle(PUZZLE, 7, 2).out()).isEqualTo(run.out());
        assertThat(shuffle(PUZZLE, 8, 1).lines()).doesNotContainAnyElementsOf(run.lines());
    }

    @Test
    void everyDisguiseHasOneCanonicalFormWhetherProperOrNot() {
        for (String puzzle : new String[] {PUZZLE, AMBIGUOUS}) {
            String form =
                    CommandRun.of("transform", "--canonical", puzzle).out().strip();
            assertThat(CommandRun.piping(shuffle(puzzle, 1, 1).out(), "transform", "--canonical")
                            .lines())
                    .hasSize(10)
                    .containsOnly(form);
        }
    }

    @Test
    void aRecordKeepsTheOriginalAndNamesTheVersionOfTheForm() {
        assertThat(CommandRun.of("transform", "--canonical", "--format", "jsonl", PUZZLE)
                        .out())
                .contains("\"puzzle\":\"" + PUZZLE + "\"", "\"result\":\"", "\"form\":1")
                .doesNotContain("status");
    }

    @Test
    void aShapeWithoutACanonicalFormSaysSo() {
        CommandRun run = CommandRun.of("transform", "--canonical", "1......2.4....3.");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).startsWith("invalid: ").contains("only for classic 9x9");
    }

    @Test
    void minimizingKeepsTheSolutionAndLeavesNothingToRemove() {
        String minimal = CommandRun.of("transform", "--minimize", SOLUTION).out();
        assertThat(minimal.replaceAll("\\D", "")).hasSizeBetween(17, 40);
        assertThat(CommandRun.piping(minimal, "solve").lines()).containsExactly(SOLUTION);
        assertThat(CommandRun.piping(minimal, "transform", "--minimize").out()).isEqualTo(minimal);
        assertThat(CommandRun.of("transform", "--minimize", AMBIGUOUS)).isEqualTo(new CommandRun(1, "multiple\n", ""));
    }

    @Test
    void noRewritingOrTwoThatUndoEachOtherIsRefused() {
        CommandRun none = CommandRun.of("transform", PUZZLE);
        assertThat(none.status()).isEqualTo(2);
        assertThat(none.err()).contains("transform needs --shuffle, --canonical or --minimize");
        CommandRun both = CommandRun.of("transform", "--shuffle", "--canonical", PUZZLE);
        assertThat(both.status()).isEqualTo(2);
        assertThat(both.err()).contains("--canonical would undo --shuffle");
    }
}
