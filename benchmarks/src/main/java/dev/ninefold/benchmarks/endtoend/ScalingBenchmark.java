package dev.ninefold.benchmarks.endtoend;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs heavy work on one worker process and on two, counts what the gateway and broker spend, and kills a worker. */
public final class ScalingBenchmark {
    private static final Map<String, String> ROLES =
            Map.of("solve", "solver", "grade", "grader", "generate", "generator");

    private static final int WARM_UPS = 4;
    private static final int TRIALS = 3;

    private ScalingBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path hard = new BenchmarkArguments(arguments).file(0);
        try (TestCluster cluster = TestCluster.inCheckout("scaling")) {
            List<Workload> workloads = Workload.heavy(cluster, hard);
            ServerProcess broker = cluster.brokers(1).getFirst().awaitReady();
            ServerProcess gateway = cluster.service("gateway").awaitReady();
            for (Workload workload : workloads) {
                measure(cluster, workload, broker, gateway);
            }
        }
    }

    private static void measure(TestCluster cluster, Workload workload, ServerProcess broker, ServerProcess gateway)
            throws Exception {
        String role = Objects.requireNonNull(ROLES.get(workload.operation()));
        Path reply = cluster.folder().resolve("reply");
        ServerProcess first = cluster.service(role, "--threads=1");
        ServerProcess second = cluster.service(role, "--threads=1");
        cluster.awaitReady();
        // With two cores, a compiler that is still busy slows two workers and not one.
        Measurements.Trial job = () -> workload.overHttp(gateway, reply);
        Measurements.sortedTimes(WARM_UPS, job);

        double chunks = -chunks(first) - chunks(second);
        double gatewayCpu = -gateway.cpuSeconds();
        double brokerCpu = -broker.cpuSeconds();
        double two = Measurements.sortedTimes(TRIALS, job)[TRIALS / 2];
        gatewayCpu += gateway.cpuSeconds();
        brokerCpu += broker.cpuSeconds();
        chunks += chunks(first) + chunks(second);

        String id = workload.submit(gateway.client());
        second.kill();
        Measurements.print(
                workload.name() + ", longest stall after kill -9 of a worker", longestStall(gateway, id), "s");
        double one = Measurements.sortedTimes(TRIALS, job)[TRIALS / 2];
        first.terminate();
        cluster.forget(first, second);

        Measurements.print(workload.name() + ", two workers against one", one / two, "x");
        Measurements.print(workload.name() + ", a worker's time a chunk", 1000 * TRIALS * one / chunks, "ms");
        Measurements.print(workload.name() + ", the gateway's CPU a chunk", 1000 * gatewayCpu / chunks, "ms");
        Measurements.print(workload.name() + ", the broker's CPU a chunk", 1000 * brokerCpu / chunks, "ms");
    }

    private static double chunks(ServerProcess worker) throws IOException, InterruptedException {
        return worker.client().metric("ninefold_chunk_seconds_count");
    }

    /** Results come in order, so they stop at the dead worker's first chunk until another has run it. */
    private static double longestStall(ServerProcess gateway, String job) throws IOException, InterruptedException {
        long last = System.nanoTime();
        double longest = 0;
        try (InputStream results = gateway.client()
                .open("/v1/jobs/" + job + "/results?format=line")
                .body()) {
            for (byte[] block = new byte[1 << 16]; results.read(block) >= 0; last = System.nanoTime()) {
                longest = Math.max(longest, Await.secondsSince(last));
            }
        }
        return longest;
    }
}
