package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.cli.command.ServeCommand;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesAndErrorsTest {
    @TempDir
    Path folder;

    private static void assertOneSentence(CommandRun run, String words) {
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("ninefold: ").contains(words).hasLineCount(1);
    }

    @Test
    void severalFilesAreNumberedThroughAndNamed() throws IOException {
        Path first = Files.writeString(folder.resolve("a.txt"), PUZZLE);
        Path second = Files.writeString(folder.resolve("b.txt"), PUZZLE);
        Path output = folder.resolve("out.jsonl");
        assertThat(CommandRun.of("solve", first, second, "-o", output).status()).isZero();
        assertThat(Files.readAllLines(output).get(1))
                .startsWith("{\"index\":2,\"source\":\"" + second + "\"")
                .contains(SOLUTION);
    }

    @Test
    void aRunThatFailsAtOnceLeavesTheOldOutputAndNoDraft() throws IOException {
        Path output = Files.writeString(folder.resolve("out.txt"), "precious");
        assertOneSentence(CommandRun.piping("# nothing", "solve", "-", PUZZLE, "-o", output), "no puzzle found");
        assertThat(output).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactly("out.txt");
    }

    @Test
    void anInputIsNeverOverwritten() throws IOException {
        Path input = Files.writeString(folder.resolve("in.txt"), PUZZLE);
        assertOneSentence(CommandRun.of("solve", input, "-o", input), "is also an input");
        assertThat(input).hasContent(PUZZLE);
    }

    @Test
    void mistakesInTheCommandGetOneSentence() {
        assertOneSentence(CommandRun.of("solve", PUZZLE, "2026-01-01.txt"), "2026-01-01.txt: no such file");
        assertOneSentence(CommandRun.of("solve", folder), "is a folder");
        assertOneSentence(CommandRun.of("solve", "--fromat", "line"), "no option '--fromat'");
        assertOneSentence(CommandRun.of("solve", "--format", "xls", PUZZLE), "expected one of line, jsonl");
        assertOneSentence(CommandRun.of("count", "--limit", "-1", PUZZLE), "whole number from 0 up");
        assertOneSentence(CommandRun.of("slove"), "slove");
        assertOneSentence(CommandRun.of("jobs", "show"), "show ID");
    }

    @Test
    void aPortInUseAndAnUnreachableServerGetOneSentence() throws IOException {
        int port;
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = taken.getLocalPort();
            var launcher = Map.of(ServeCommand.PLAN_VARIABLE, folder + "/plan");
            assertOneSentence(
                    CommandRun.run("", false, launcher, "serve", "--port", port), "cannot listen on port " + port);
        }
        assertOneSentence(CommandRun.of("solve", PUZZLE, "--server", "127.0.0.1:" + port), "cannot reach the server");
    }

    @Test
    void helpHasExamples() {
        assertThat(CommandRun.of("--help").out()).contains("solve", "serve", "Examples:");
        assertThat(CommandRun.of("count", "--help").out()).contains("--limit", "ninefold count puzzles.txt");
    }

    @Test
    void aStrayWordIsNamedInPlainWords() {
        assertOneSentence(CommandRun.of("slove", "a.txt"), "there is no command 'slove'");
        assertOneSentence(CommandRun.of("generate", "--levle", "easy"), "there is no option '--levle'");
        assertOneSentence(CommandRun.of("generate", 5), "'5' has no place here; see 'ninefold generate --help'");
    }
}
