package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.AMBIGUOUS;
import static dev.ninefold.testing.Samples.PUZZLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that fail midway, at an input with no puzzle. Signals need a real process, and are in {@code StoppedRunIT}. */
class KeptWorkTest {
    private static final String NO_PUZZLE = "# nothing";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {".txt", ".json", ".csv.gz", ".pdf", ""})
    void whatWasFinishedIsKeptAsAWholeFileBesideTheOldOne(String extension) throws IOException {
        Path old = Files.writeString(folder.resolve("out" + extension), "precious");
        Path earlier = Files.writeString(folder.resolve("out.partial" + extension), "earlier");
        CommandRun run = CommandRun.piping(NO_PUZZLE, "solve", PUZZLE, PUZZLE, "-", "-o", old, "--quiet");
        Path kept = folder.resolve("out.partial-2" + extension);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("kept 2 puzzles in " + kept, "no puzzle found");
        assertThat(old).hasContent("precious");
        assertThat(earlier).hasContent("earlier");
        assertThat(folder.toFile().list()).hasSize(3);
        CommandRun.of("solve", PUZZLE, PUZZLE, "-o", old);
        assertThat(kept).hasSameBinaryContentAs(old);
    }

    @Test
    void theAdviceGoesOnWithTheChosenSeedAndTheNextNumber() {
        Path book = folder.resolve("book.html");
        CommandRun run = CommandRun.piping(
                NO_PUZZLE,
                "transform",
                "--shuffle",
                PUZZLE,
                PUZZLE,
                PUZZLE,
                "-",
                "--start=2",
                "--first-number=10",
                "--title=Al's",
                "-o",
                book);
        String seed = run.err().lines().findFirst().orElseThrow();
        assertThat(run.err())
                .contains("with the same standard input: ninefold transform " + (PUZZLE + " ").repeat(3)
                        + "- --shuffle --start 4 --" + seed + " --title 'Al'\\''s' --first-number 12 -o "
                        + folder.resolve("book.from-4.html"));
    }

    @Test
    void aPuzzleWithManyRecordsIsDoneAgain() {
        CommandRun run =
                CommandRun.piping(NO_PUZZLE, "solve", "--all", PUZZLE, AMBIGUOUS, "-", "-o", folder.resolve("all.txt"));
        assertThat(run.err()).contains("kept 2 puzzles", "the last may lack", "--start 2 ");
    }

    @Test
    void aFolderKeepsItsFilesAndTakesTheRest() {
        CommandRun run = CommandRun.piping(NO_PUZZLE, "render", PUZZLE, "-", "-o", folder);
        assertThat(run.err()).contains("kept 1 puzzle in " + folder, "--start 2 -o " + folder);
        CommandRun.piping(PUZZLE, "render", PUZZLE, "-", "--start", 2, "-o", folder);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("puzzle-0001.svg", "puzzle-0002.svg");
    }

    @ParameterizedTest
    @ValueSource(strings = {"line", "json", "csv", "pretty"})
    void startGivesTheEndOfTheWholeRunForAnyInput(String format) {
        String input = CommandRun.of("generate", "-n=5", "--seed=1", "--format", format)
                .out();
        CommandRun whole = CommandRun.piping(input, "transform", "--shuffle", "--seed=1", "--format=jsonl");
        CommandRun rest = CommandRun.piping(input, "transform", "--shuffle", "--seed=1", "--format=jsonl", "--start=4");
        assertThat(rest.lines()).isEqualTo(whole.lines().subList(3, 5));
    }

    @Test
    void aUniqueRunWhoseOutputLacksThePuzzlesIsDoneAgainWhole() {
        CommandRun run =
                CommandRun.piping(NO_PUZZLE, "solve", "--unique", PUZZLE, "-", "-o", folder.resolve("out.txt"));
        assertThat(run.err()).contains("kept 1 puzzle", "for all of them, run").doesNotContain("--start");
    }
}
