package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.PUZZLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputNameTest {
    @TempDir
    Path folder;

    private void assertRefused(CommandRun run, String... words) {
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(words).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.xlsx", "x.PNG", "x.xml.gz", "x.csv.zip", "x.tar.gz", "x.ss", "x.opensudoku", "x.puz"})
    void aFormatThatIsNotWrittenIsRefusedWithThoseThatAre(String name) {
        assertRefused(CommandRun.of("generate", "-o", folder.resolve(name)), "writes no .", ".jsonl", ".csv", ".pdf");
        assertRefused(CommandRun.of("generate", "--format=pdf", "-o", folder.resolve(name)), "writes no .");
    }

    @ParameterizedTest
    @CsvSource({"csv, x.pdf", "jsonl, x.json", "line, x.csv.gz", "pdf, x.txt", "pretty, x.sdm"})
    void aFormatThatTheNameContradictsIsRefused(String format, String name) {
        assertRefused(
                CommandRun.of("generate", "--format", format, "-o", folder.resolve(name)), "--format is " + format);
    }

    @ParameterizedTest
    @CsvSource({
        "csv, x.txt",
        "pretty, x.TXT",
        "jsonl, x.ndjson",
        "json, x.dat",
        "grid, png",
        "pretty, y.md",
        "grid, y.ss"
    })
    void aNameThatAllowsTheFormatGetsIt(String format, String name) {
        CommandRun.of("render", PUZZLE, "--format", format, "-o", folder.resolve(name));
        assertThat(folder.resolve(name))
                .hasContent(CommandRun.of("render", PUZZLE, "--format", format).out());
    }

    @ParameterizedTest
    @CsvSource({"jsonl, x.jsonlines", "jsonl, x.jl", "tsv, x.tab"})
    void aFormatIsKnownByItsOtherExtensions(String format, String name) {
        CommandRun.of("render", PUZZLE, "-o", folder.resolve(name));
        assertThat(folder.resolve(name))
                .hasContent(CommandRun.of("render", PUZZLE, "--format", format).out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"c.txt", "c.json", "c.pdf"})
    void anOrderThatMadeNothingLeavesTheOldFile(String name) throws IOException {
        Path old = Files.writeString(folder.resolve(name), "precious");
        CommandRun run = CommandRun.of("generate", "--clues=17", "--max-steps=5", "--seed=1", "-o", old);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("made 0 of 1").hasLineCount(1);
        assertThat(old).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "x.sol", "x.out", "x.dat", "x.2026", "x.png.easy"})
    void aNeutralNameGetsLines(String name) {
        CommandRun.of("render", PUZZLE, "-o", folder.resolve(name));
        assertThat(folder.resolve(name)).hasContent(PUZZLE);
    }
}
