package dev.ninefold.benchmarks.system;

import dev.ninefold.benchmarks.Arguments;
import dev.ninefold.benchmarks.rig.Patience;
import dev.ninefold.benchmarks.rig.Rig;
import dev.ninefold.benchmarks.rig.Server;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs heavy work on one worker process and on two, counts what the gateway and broker spend, and kills a worker. */
public final class Scaling {
    private static final Map<String, String> ROLES =
            Map.of("solve", "solver", "grade", "grader", "generate", "generator");

    private static final int WARM_UPS = 4;
    private static final int TRIALS = 3;

    private Scaling() {}

    public static void main(String[] arguments) throws Exception {
        Path hard = new Arguments(arguments).file(0);
        try (Rig rig = Rig.inCheckout("scaling")) {
            List<Workload> workloads = Workload.heavy(rig, hard);
            Server broker = rig.brokers(1).getFirst().awaitReady();
            Server gateway = rig.service("gateway").awaitReady();
            for (Workload workload : workloads) {
                measure(rig, workload, broker, gateway);
            }
        }
    }

    private static void measure(Rig rig, Workload workload, Server broker, Server gateway) throws Exception {
        String role = Objects.requireNonNull(ROLES.get(workload.operation()));
        Path reply = rig.folder().resolve("reply");
        Server first = rig.service(role, "--threads=1");
        Server second = rig.service(role, "--threads=1");
        rig.awaitReady();
        // With two cores, a compiler that is still busy slows two workers and not one.
        Figures.Trial job = () -> workload.overHttp(gateway, reply);
        Figures.sorted(WARM_UPS, job);

        double chunks = -chunks(first) - chunks(second);
        double gatewayCpu = -gateway.cpuSeconds();
        double brokerCpu = -broker.cpuSeconds();
        double two = Figures.sorted(TRIALS, job)[TRIALS / 2];
        gatewayCpu += gateway.cpuSeconds();
        brokerCpu += broker.cpuSeconds();
        chunks += chunks(first) + chunks(second);

        String id = workload.submit(gateway.client());
        second.kill();
        Figures.print(workload.name() + ", longest stall after kill -9 of a worker", longestStall(gateway, id), "s");
        double one = Figures.sorted(TRIALS, job)[TRIALS / 2];
        first.terminate();
        rig.forget(first, second);

        Figures.print(workload.name() + ", two workers against one", one / two, "x");
        Figures.print(workload.name() + ", a worker's time a chunk", 1000 * TRIALS * one / chunks, "ms");
        Figures.print(workload.name() + ", the gateway's CPU a chunk", 1000 * gatewayCpu / chunks, "ms");
        Figures.print(workload.name() + ", the broker's CPU a chunk", 1000 * brokerCpu / chunks, "ms");
    }

    private static double chunks(Server worker) throws IOException, InterruptedException {
        return worker.client().metric("ninefold_chunk_seconds_count");
    }

    /** Results come in order, so they stop at the dead worker's first chunk until another has run it. */
    private static double longestStall(Server gateway, String job) throws IOException, InterruptedException {
        long last = System.nanoTime();
        double longest = 0;
        try (InputStream results = gateway.client()
                .open("/v1/jobs/" + job + "/results?format=line")
                .body()) {
            for (byte[] block = new byte[1 << 16]; results.read(block) >= 0; last = System.nanoTime()) {
                longest = Math.max(longest, Patience.secondsSince(last));
            }
        }
        return longest;
    }
}
