package dev.ninefold.benchmarks.endtoend;

import dev.ninefold.benchmarks.ExternalCommand;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.IOException;
import java.io.Writer;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A job that can be timed on the command line and over HTTP alike.
 *
 * @param options each as {@code name=value}
 */
record Workload(
        String name,
        String operation,
        List<String> options,
        @Nullable Path input,
        long puzzles) {
    static final String ONE_PUZZLE =
            "..4..723...2.....8..3.12.4....6...2....45...18....3.6.2....1.......3..85..9......";

    /** A file's lines, repeated until there are {@code atLeast} or more. */
    static Workload repeating(TestCluster cluster, String name, String operation, Path file, long atLeast)
            throws IOException {
        List<String> lines = Files.readAllLines(file);
        String text = String.join("\n", lines) + "\n";
        long copies = Math.ceilDiv(atLeast, lines.size());
        Path repeated = cluster.folder().resolve(name.replace(' ', '-') + ".txt");
        try (Writer out = Files.newBufferedWriter(repeated)) {
            for (long copy = 0; copy < copies; copy++) {
                out.write(text);
            }
        }
        return new Workload(name, operation, List.of(), repeated, copies * lines.size());
    }

    /** Solving hard puzzles, grading and generating, each of about fifteen seconds on one thread. */
    static List<Workload> heavy(TestCluster cluster, Path hard) throws IOException, InterruptedException {
        Path ordinary =
                cluster.run("generate", "-n=10000", "--minimal", "--seed=1").result();
        return List.of(
                repeating(cluster, "hard solving", "solve", hard, 500_000),
                repeating(cluster, "grading", "grade", ordinary, 40_000),
                generating(30_000));
    }

    static Workload generating(long count) {
        return new Workload(
                "generating", "generate", List.of("level=difficult", "seed=1", "count=" + count), null, count);
    }

    String inputName() {
        return Objects.requireNonNull(input).toString();
    }

    TestCluster.Run locally(TestCluster cluster, int threads) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(operation, "--threads=" + threads));
        options.forEach(option -> command.add("--" + option));
        if (input != null) {
            command.add(inputName());
        }
        TestCluster.Run run = cluster.run(command.toArray(String[]::new));
        run.result();
        return run;
    }

    /** The least seconds of several local runs. */
    double bestLocally(TestCluster cluster, int threads, int trials) throws IOException, InterruptedException {
        double best = Double.MAX_VALUE;
        for (int trial = 0; trial < trials; trial++) {
            TestCluster.Run run = locally(cluster, threads);
            Files.delete(run.output());
            best = Math.min(best, run.seconds());
        }
        return best;
    }

    private String route() {
        return "/v1/" + operation + "?format=line&" + String.join("&", options);
    }

    /** The seconds from the first byte sent to the last received. The client is curl, which takes the least CPU. */
    double overHttp(ServerProcess gateway, Path output) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(gateway.url() + route()));
        if (input != null) {
            arguments.addAll(List.of("-T", inputName()));
        }
        return new ExternalCommand("curl -fsS -X POST")
                .run(output, arguments.toArray(String[]::new))
                .wallSeconds();
    }

    String submit(HttpApiClient client) throws IOException, InterruptedException {
        return client.submit(
                route(),
                input == null ? HttpRequest.BodyPublishers.noBody() : HttpRequest.BodyPublishers.ofFile(input));
    }

    static void requireSame(Path one, Path other) throws IOException {
        if (Files.mismatch(one, other) >= 0) {
            throw new IllegalStateException(one + " and " + other + " differ");
        }
    }
}
