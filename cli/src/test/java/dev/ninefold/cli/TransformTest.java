package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.AMBIGUOUS;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TransformTest {
    private static Run shuffle(String puzzle, int seed, int threads) {
        return Run.piping((puzzle + "\n").repeat(10), "transform", "--shuffle", "--seed", seed, "--threads", threads);
    }

    @Test
    void aShuffleDependsOnTheSeedAndThePlaceInTheInput() {
        Run run = shuffle(PUZZLE, 7, 1);
        assertThat(run.lines()).hasSize(10).doesNotHaveDuplicates().doesNotContain(PUZZLE);
        assertThat(shuffle(PUZZLE, 7, 2).out()).isEqualTo(run.out());
        assertThat(shuffle(PUZZLE, 8, 1).lines()).doesNotContainAnyElementsOf(run.lines());
    }

    @Test
    void everyDisguiseHasOneCanonicalFormWhetherProperOrNot() {
        for (String puzzle : new String[] {PUZZLE, AMBIGUOUS}) {
            String form = Run.of("transform", "--canonical", puzzle).out().strip();
            assertThat(Run.piping(shuffle(puzzle, 1, 1).out(), "transform", "--canonical")
                            .lines())
                    .hasSize(10)
                    .containsOnly(form);
        }
    }

    @Test
    void aRecordKeepsTheOriginalAndNamesTheVersionOfTheForm() {
        assertThat(Run.of("transform", "--canonical", "--format", "jsonl", PUZZLE)
                        .out())
                .contains("\"puzzle\":\"" + PUZZLE + "\"", "\"result\":\"", "\"form\":1")
                .doesNotContain("status");
    }

    @Test
    void aShapeWithoutACanonicalFormSaysSo() {
        Run run = Run.of("transform", "--canonical", "1......2.4....3.");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).startsWith("invalid: ").contains("only for classic 9x9");
    }

    @Test
    void minimizingKeepsTheSolutionAndLeavesNothingToRemove() {
        String minimal = Run.of("transform", "--minimize", SOLUTION).out();
        assertThat(minimal.replaceAll("\\D", "")).hasSizeBetween(17, 40);
        assertThat(Run.piping(minimal, "solve").lines()).containsExactly(SOLUTION);
        assertThat(Run.piping(minimal, "transform", "--minimize").out()).isEqualTo(minimal);
        assertThat(Run.of("transform", "--minimize", AMBIGUOUS)).isEqualTo(new Run(1, "multiple\n", ""));
    }

    @Test
    void noRewritingOrTwoThatUndoEachOtherIsRefused() {
        Run none = Run.of("transform", PUZZLE);
        assertThat(none.status()).isEqualTo(2);
        assertThat(none.err()).contains("transform needs --shuffle, --canonical or --minimize");
        Run both = Run.of("transform", "--shuffle", "--canonical", PUZZLE);
        assertThat(both.status()).isEqualTo(2);
        assertThat(both.err()).contains("--canonical would undo --shuffle");
    }
}
