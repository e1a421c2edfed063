package dev.ninefold.system.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a real process leaves of its {@code -o} when a signal or a full disk stops it. */
class StoppedRunIT {
    private static final long ORDERED = 50_000_000;

    @TempDir
    Path folder;

    private TestCluster cluster;
    private Process process;

    @BeforeEach
    void makeRig() throws Exception {
        cluster = UnpackedArchive.newCluster("stopped");
        // The first run writes the start-up cache, which must not meet a test's limit on the size of files.
        cluster.run("--version");
    }

    @AfterEach
    void endProcess() {
        process.destroyForcibly();
    }

    /** Starts a line of shell in which {@code "$0"} is the launcher. */
    private void start(String script) throws IOException {
        process = cluster.command(List.of())
                // A build that runs in the background ignores SIGINT, and its children would inherit that.
                .command("env", "--default-signal=INT", "bash", "-c", script, UnpackedArchive.LAUNCHER.toString())
                .directory(folder.toFile())
                .start();
    }

    private void signalOnceWriting(String signal) throws Exception {
        Await.until("some results", () -> {
            try (Stream<Path> files = Files.list(folder)) {
                return files.anyMatch(file ->
                        file.toString().endsWith(".part") && file.toFile().length() > 20);
            }
        });
        assertThat(new ProcessBuilder("bash", "-c", "kill -" + signal + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    private String errors() throws IOException {
        return new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private static String found(String pattern, String text) {
        Matcher match = Pattern.compile(pattern).matcher(text);
        assertThat(match.find()).as("%s in %s", pattern, text).isTrue();
        return match.group(1);
    }

    private static long keptCount(String errors) {
        return Long.parseLong(found("kept ([\\d,]+) puzzles? in", errors).replace(",", ""));
    }

    private String content(String name) throws IOException {
        try (InputStream file = Files.newInputStream(folder.resolve(name))) {
            return new String(
                    (name.endsWith(".gz") ? new GZIPInputStream(file) : file).readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private void assertIsAnOrderOf(long count, String seed, String extension) throws Exception {
        String whole = "whole." + extension;
        cluster.run(
                "generate",
                "--no-grade",
                "-n=" + count,
                "--seed=" + seed,
                "-o",
                folder.resolve(whole).toString());
        assertThat(content("bank.partial." + extension)).isEqualTo(content(whole));
    }

    @ParameterizedTest
    @CsvSource({"INT, 130, json.gz", "TERM, 143, csv"})
    void aSignalKeepsAValidFileAndTellsHowToGoOn(String signal, int status, String extension) throws Exception {
        Path old = Files.writeString(folder.resolve("bank." + extension), "precious");
        start("exec \"$0\" generate --no-grade --quiet -n " + ORDERED + " -o bank." + extension);
        signalOnceWriting(signal);
        String errors = errors();
        assertThat(process.waitFor()).isEqualTo(status);
        assertThat(old).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("bank." + extension, "bank.partial." + extension);
        long kept = keptCount(errors);
        assertThat(errors)
                .contains("ninefold generate -n " + (ORDERED - kept) + " --no-grade --start " + (kept + 1) + " --seed ")
                .contains("-o bank.from-" + (kept + 1) + "." + extension);
        assertIsAnOrderOf(kept, found("--seed (\\d+)", errors), extension);
    }

    @ParameterizedTest
    @ValueSource(strings = {"txt", "json", "json.gz", "csv.gz"})
    void aFileThatCanGrowNoMoreIsCutBackToWholeRecords(String extension) throws Exception {
        start("ulimit -f 700; exec \"$0\" generate --no-grade --seed 1 -n " + ORDERED + " -o bank." + extension);
        String errors = errors();
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("bank.partial." + extension);
        assertIsAnOrderOf(keptCount(errors), "1", extension);
    }

    @Test
    void theAdviceFinishesARunThatWasWaitingForInput() throws Exception {
        start("exec \"$0\" transform --shuffle -o out.jsonl");
        String input = (Samples.PUZZLE + "\n").repeat(50);
        process.outputWriter().append(input).flush();
        signalOnceWriting("INT");
        // As in a pipeline, whose writer is stopped by the same Ctrl-C.
        process.outputWriter().close();
        String errors = errors();
        assertThat(process.waitFor()).isEqualTo(130);
        Files.writeString(folder.resolve("in.txt"), input.repeat(2));
        start("\"$0\" " + found("standard input: ninefold (.*)", errors) + " <in.txt");
        assertThat(process.waitFor()).isZero();
        TestCluster.Run whole = cluster.run(
                "transform",
                "--shuffle",
                "--format=jsonl",
                "--seed",
                found("--seed (\\d+)", errors),
                folder + "/in.txt");
        assertThat(whole.result()).hasContent(content("out.partial.jsonl") + content(found("-o (\\S+)", errors)));
    }

    @Test
    void aStoppedClientNamesItsJob() throws Exception {
        String server = SharedStandalone.SERVER.url();
        start("exec \"$0\" generate -n 20000 --level fiendish --quiet -o bank.txt --server " + server);
        signalOnceWriting("TERM");
        String errors = errors();
        String id = found("ninefold jobs results (\\S+) --server " + server + " -o bank.txt", errors);
        assertThat(SharedStandalone.SERVER
                        .client()
                        .call("DELETE", "/v1/jobs/" + id)
                        .statusCode())
                .isEqualTo(200);
        assertThat(content("bank.partial.txt")).hasLineCount((int) keptCount(errors));
    }
}
