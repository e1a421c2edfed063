package dev.ninefold.benchmarks.endtoend;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.ExternalCommand;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** Times whole commands from start to exit, each in turn with the peer's. */
public final class CommandLineBenchmark {

    private static final int STARTS = 21;
    private static final int SHORT_ROUNDS = 7;
    private static final int ROUNDS = 3;

    /** qqwing's time for any number of puzzles is worked out from so many. */
    private static final int QQWING_PUZZLES = 200;

    private final TestCluster cluster;
    private final Path scratch;

    private CommandLineBenchmark(TestCluster cluster) {
        this.cluster = cluster;
        scratch = cluster.folder().resolve("scratch");
    }

    /** A Java program that does nothing. */
    public static final class Empty {
        private Empty() {}

        public static void main(String[] arguments) {}
    }

    public static void main(String[] arguments) throws Exception {
        BenchmarkArguments given = new BenchmarkArguments(arguments).only("--tdoku", "--skfr", "--qqwing");
        try (TestCluster cluster = TestCluster.inCheckout("command")) {
            CommandLineBenchmark benchmark = new CommandLineBenchmark(cluster);
            benchmark.startUp();
            for (ExternalCommand tdoku : given.peer("--tdoku").stream().toList()) {
                benchmark.solve(tdoku, given.file(0), 1, 150_000, 250_000, 400_000, 2_000_000);
                benchmark.solve(tdoku, given.file(1), 1, 14_000, 24_000, 40_000);
            }
            for (ExternalCommand skfr : given.peer("--skfr").stream().toList()) {
                benchmark.grade(skfr, given.file(2));
            }
            for (ExternalCommand qqwing : given.peer("--qqwing").stream().toList()) {
                benchmark.generate(qqwing, "fiendish", 10_000);
                benchmark.generate(qqwing, "extreme", 1000);
            }
            benchmark.scaleAndHeap(given.file(0), given.file(1));
        }
    }

    private Measurements.Trial ninefold(String... arguments) {
        return () -> {
            TestCluster.Run run = cluster.run(arguments);
            Files.move(run.result(), cluster.folder().resolve("ours"), StandardCopyOption.REPLACE_EXISTING);
            return run.seconds();
        };
    }

    private void startUp() throws IOException, InterruptedException, URISyntaxException {
        Path classes = Path.of(
                Empty.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Race.of(
                        STARTS,
                        ninefold("solve", Workload.ONE_PUZZLE),
                        () -> new ExternalCommand("command")
                                .run(scratch, java, "-cp", classes.toString(), Empty.class.getName())
                                .wallSeconds())
                .print("solve, one puzzle", "an empty Java program");
    }

    /** A file, repeated to each size in turn, at the defaults. That shows from which size Ninefold is the quicker. */
    private void solve(ExternalCommand tdoku, Path file, int... sizes) throws IOException, InterruptedException {
        for (int size : sizes) {
            Workload work = Workload.repeating(cluster, "solve", "solve", file, size);
            Race.of(
                            size < 1_000_000 ? SHORT_ROUNDS : ROUNDS,
                            ninefold("solve", work.inputName()),
                            () -> tdoku.run(scratch, work.inputName()).wallSeconds())
                    .print("solve, " + work.puzzles() + " of " + file.getFileName(), "tdoku");
            Workload.requireSame(scratch, cluster.folder().resolve("ours"));
        }
    }

    /** Told {@code -iNAME}, skfr reads NAME.txt. */
    private void grade(ExternalCommand skfr, Path file) throws IOException, InterruptedException {
        Workload work = Workload.repeating(cluster, "grade", "grade", file, 1);
        String name = "-i" + cluster.folder().resolve("grade");
        for (String format : List.of("line", "jsonl")) {
            Race.of(
                            format.equals("line") ? ROUNDS : 1,
                            ninefold("grade", "--threads=1", "--format=" + format, work.inputName()),
                            () -> skfr.run(scratch, name).wallSeconds())
                    .print("grade, " + work.puzzles() + " as " + format + ", one thread", "skfr");
        }
    }

    private void generate(ExternalCommand qqwing, String level, int count) throws IOException, InterruptedException {
        String[] expert = {"--one-line", "--difficulty", "expert", "--generate", String.valueOf(QQWING_PUZZLES)};
        for (String format : List.of("line", "jsonl")) {
            Race.of(
                            format.equals("line") ? ROUNDS : 1,
                            ninefold(
                                    "generate",
                                    "--threads=1",
                                    "--seed=1",
                                    "--level=" + level,
                                    "-n=" + count,
                                    "--format=" + format),
                            () -> qqwing.run(scratch, expert).wallSeconds() * count / QQWING_PUZZLES)
                    .print("generate, " + count + " " + level + " as " + format + ", one thread", "qqwing's expert");
        }
    }

    private void scaleAndHeap(Path easy, Path hard) throws IOException, InterruptedException {
        Workload many = Workload.repeating(cluster, "hard", "solve", hard, 500_000);
        Measurements.print(
                "500,000 hard, two threads against one",
                many.bestLocally(cluster, 1, 1) / many.bestLocally(cluster, 2, 1),
                "x");
        Workload bulk = Workload.repeating(cluster, "bulk", "solve", easy, 2_000_000);
        Measurements.print("2 million, one thread", bulk.bestLocally(cluster, 1, 1), "s");
        cluster.set("JAVA_OPTS", "-Xmx128m");
        Workload huge = Workload.repeating(cluster, "huge", "solve", easy, 10 * bulk.puzzles());
        Measurements.print("20 million, 128 MB of heap", huge.bestLocally(cluster, 2, 1), "s");
        Files.delete(Path.of(huge.inputName()));
    }
}
