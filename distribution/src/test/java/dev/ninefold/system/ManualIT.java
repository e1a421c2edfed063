package dev.ninefold.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.messaging.kafka.Topic;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the manual's {@code console} blocks. In them, a line that starts with {@code $ } is a command, the lines after
 * it are its standard output, and a line of three dots stands for any lines.
 */
class ManualIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```$");
    private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#]*)#?([^)]*)\\)");

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(UnpackedArchive.CHECKOUT.resolve("docs"))) {
            return Stream.concat(Stream.of(UnpackedArchive.CHECKOUT.resolve("README.md")), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    @TestFactory
    List<DynamicTest> examplesPrintWhatTheyShow() throws IOException {
        TestCluster cluster = UnpackedArchive.newCluster("manual").set("JAVA_OPTS", "");
        Files.createSymbolicLink(cluster.folder().resolve("ninefold"), UnpackedArchive.LAUNCHER);
        FileUtils.copyDirectory(
                UnpackedArchive.HOME.resolve("examples").toFile(),
                cluster.folder().resolve("examples").toFile());
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
                Stream.of(block.group(1).split("(?m)^\\$ ")).skip(1).forEach(example -> {
                    String[] parts = example.split("(?<!\\\\)\n", 2);
                    tests.add(DynamicTest.dynamicTest(
                            page.getFileName() + ": " + parts[0], () -> check(cluster, parts[0], parts[1])));
                });
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private static void check(TestCluster cluster, String command, String shown) throws Exception {
        String address = "127.0.0.1:8080";
        String script = command.contains(address)
                ? command.replace(address, "127.0.0.1:" + SharedStandalone.SERVER.port())
                : command;
        // The recipe for a data set runs at a hundredth of its size.
        script = script.replace("generate -n 100000 ", "generate -n 1000 ");
        if (command.contains("kcat")) {
            script = onFreshTopics(command);
        }
        Path errors = cluster.folder().resolve("errors");
        Process shell = cluster.command(List.of())
                .command("bash", "-c", script)
                .redirectError(errors.toFile())
                .start();
        shell.getOutputStream().close();
        String printed = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        int status = shell.waitFor();
        // An example of a refusal shows what went to standard error.
        printed += status > 1 ? Files.readString(errors) : "";
        String pattern = shown.strip()
                .lines()
                .map(line -> line.equals("...") ? "(?s:.*)" : Pattern.quote(line.stripTrailing()) + "\n")
                .collect(Collectors.joining());
        String lines =
                printed.strip().lines().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining());
        assertThat(lines).as(command).matches(pattern);
        if (shown.isBlank()) {
            assertThat(status).as(command).isZero();
        }
    }

    /** Before an example writes a request, the replies that other tests have had are deleted. */
    private static String onFreshTopics(String command) throws Exception {
        InstalledPrograms.assumeInstalled("kcat");
        if (command.contains("ninefold.requests")) {
            try (KafkaTestAccess kafka = new KafkaTestAccess(SharedStandalone.CLUSTER);
                    Admin admin = kafka.admin()) {
                admin.deleteRecords(kafka.describe(Topic.REPLIES).partitions().stream()
                                .collect(Collectors.toMap(
                                        each -> new TopicPartition("ninefold.replies", each.partition()),
                                        _ -> RecordsToDelete.beforeOffset(-1))))
                        .all()
                        .get();
            }
        }
        return command.replace("127.0.0.1:9092", SharedStandalone.CLUSTER.kafka());
    }

    @Test
    void theLibraryExampleRunsOnTheEngineAlone() throws Exception {
        Matcher example = Pattern.compile("(?s)```java\n(.*?)```\n\n```text\n(.*?)```")
                .matcher(Files.readString(UnpackedArchive.CHECKOUT.resolve("docs/library.md")));
        assertThat(example.find()).isTrue();
        Path source = Files.writeString(UnpackedArchive.HOME.resolveSibling("Example.java"), example.group(1));
        String engine = UnpackedArchive.HOME + "/lib/cli/lib/engine-" + System.getProperty("ninefold.version") + ".jar";
        Process java = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java", "-cp", engine, source.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(java.getInputStream()).hasContent(example.group(2));
    }

    @Test
    void linksLeadSomewhere() throws IOException {
        for (Path page : pages()) {
            for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as(page.toString()).exists();
                if (!link.group(2).isEmpty()) {
                    assertThat(anchors(target)).as("from " + page).contains(link.group(2));
                }
            }
        }
    }

    private static Stream<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'));
    }
}
