package dev.ninefold.benchmarks.endtoend;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.ExternalCommand;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.Concurrently;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times HTTP in, Kafka and HTTP out on a warm standalone with a 1 GB heap, against a peer and against local runs. */
public final class HttpBenchmark {
    private static final int WARM_UPS = 3;
    private static final int TRIALS = 3;

    private HttpBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        BenchmarkArguments given = new BenchmarkArguments(arguments);
        try (TestCluster cluster = TestCluster.inCheckout("road")) {
            Path reply = cluster.folder().resolve("reply");
            ServerProcess server =
                    cluster.set("JAVA_OPTS", "-Xmx1g").standalone().awaitReady();
            cluster.set("JAVA_OPTS", "");
            Measurements.sortedTimes(2000, Measurements.onePuzzle(server.client(), "solve"));
            Measurements.printLatency(
                    "one puzzle, idle",
                    Measurements.sortedTimes(1000, Measurements.onePuzzle(server.client(), "solve")));

            Workload bulk = Workload.repeating(cluster, "bulk", "solve", given.file(0), 2_000_000);
            Measurements.print("2 million, the first time", bulk.overHttp(server, reply), "s");
            Measurements.sortedTimes(WARM_UPS, () -> bulk.overHttp(server, reply));
            double warm = Measurements.sortedTimes(TRIALS, () -> bulk.overHttp(server, reply))[TRIALS / 2];
            Workload.requireSame(reply, bulk.locally(cluster, 2).output());
            Measurements.print("2 million, warm", warm, "s");
            for (ExternalCommand peer : given.peer("--peer").stream().toList()) {
                againstPeer(cluster, peer, bulk, server);
            }
            Workload huge = Workload.repeating(cluster, "huge", "solve", given.file(0), 10 * bulk.puzzles());
            Measurements.print("20 million", huge.overHttp(server, reply), "s");
            Files.delete(Path.of(huge.inputName()));

            int cores = Runtime.getRuntime().availableProcessors();
            for (Workload heavy : Workload.heavy(cluster, given.file(1))) {
                heavy.overHttp(server, reply);
                double remote = heavy.overHttp(server, reply);
                TestCluster.Run local = heavy.locally(cluster, cores);
                Workload.requireSame(reply, local.output());
                Measurements.print(heavy.name() + ", over HTTP", heavy.puzzles() / remote, "a second");
                Measurements.print(heavy.name() + ", against a local run", 100 * local.seconds() / remote, "%");
            }
        }
    }

    private static void againstPeer(TestCluster cluster, ExternalCommand peer, Workload bulk, ServerProcess server)
            throws Exception {
        Path reply = cluster.folder().resolve("reply");
        Race race = Race.of(
                TRIALS,
                () -> bulk.overHttp(server, reply),
                () -> peer.run(cluster.folder().resolve("peer"), bulk.inputName())
                        .wallSeconds());
        race.print("2 million, warm", "one thread of the peer");
        long start = System.nanoTime();
        Concurrently.run(List.of(
                () -> peer.run(cluster.folder().resolve("peer"), bulk.inputName()),
                () -> peer.run(cluster.folder().resolve("second-peer"), bulk.inputName())));
        Measurements.print("2 million, warm, against two", Await.secondsSince(start) / 2 / race.ours(), "x");
    }
}
