package dev.ninefold.benchmarks.endtoend;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.ExternalCommand;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Times {@code ninefold solve} from start to exit. */
public final class CommandLineBenchmark {
    private static final int TRIALS = 3;
    private static final int STARTS = 21;

    private CommandLineBenchmark() {}

    /** A Java program that does nothing. */
    public static final class Empty {
        private Empty() {}

        public static void main(String[] arguments) {}
    }

    public static void main(String[] arguments) throws Exception {
        BenchmarkArguments given = new BenchmarkArguments(arguments);
        try (TestCluster cluster = TestCluster.inCheckout("command")) {
            Path scratch = cluster.folder().resolve("scratch");
            startUp(cluster, scratch);
            Workload bulk = Workload.repeating(cluster, "bulk", "solve", given.file(0), 2_000_000);
            double one = bulk.bestLocally(cluster, 1, TRIALS);
            Measurements.print("2 million, one solving thread", one, "s");
            Measurements.print("2 million, two solving threads", bulk.bestLocally(cluster, 2, TRIALS), "s");
            for (ExternalCommand peer : given.peer("--peer").stream().toList()) {
                double theirs = Measurements.sortedTimes(
                        TRIALS, () -> peer.run(scratch, bulk.inputName()).wallSeconds())[0];
                Workload.requireSame(scratch, bulk.locally(cluster, 1).output());
                Measurements.print("2 million, the peer", theirs, "s");
                Measurements.print("one solving thread against the peer", theirs / one, "x");
            }
            Workload hard = Workload.repeating(cluster, "hard", "solve", given.file(1), 1_500_000);
            Measurements.print(
                    "1.5 million hard, two threads against one",
                    hard.bestLocally(cluster, 1, 1) / hard.bestLocally(cluster, 2, 1),
                    "x");
            cluster.set("JAVA_OPTS", "-Xmx128m");
            Workload huge = Workload.repeating(cluster, "huge", "solve", given.file(0), 10 * bulk.puzzles());
            Measurements.print("2 million, 128 MB of heap", bulk.bestLocally(cluster, 2, 1), "s");
            Measurements.print("20 million, 128 MB of heap", huge.bestLocally(cluster, 2, 1), "s");
            Files.delete(Path.of(huge.inputName()));
        }
    }

    private static void startUp(TestCluster cluster, Path scratch)
            throws IOException, InterruptedException, URISyntaxException {
        Path classes = Path.of(
                Empty.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        String[] java = {
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            classes.toString(),
            Empty.class.getName()
        };
        double empty = Measurements.sortedTimes(
                STARTS, () -> new ExternalCommand("command").run(scratch, java).wallSeconds())[STARTS / 2];
        double ours = Measurements.sortedTimes(
                STARTS, () -> cluster.run("solve", Workload.ONE_PUZZLE).seconds())[STARTS / 2];
        Measurements.print("an empty Java program", 1000 * empty, "ms");
        Measurements.print("one puzzle", 1000 * ours, "ms");
        Measurements.print("one puzzle against the empty program", ours / empty, "x");
    }
}
