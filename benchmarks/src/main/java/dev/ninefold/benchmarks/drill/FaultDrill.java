package dev.ninefold.benchmarks.drill;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.Concurrently;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs solve, grade and generate jobs without a break while servers are killed, paused, stopped and cut off from power,
 * and chunks kill their workers. It fails unless every job's output is that of a local run, and the gateways know of no
 * other job.
 */
public final class FaultDrill {
    /** What a drill did. It returns only if nothing was lost. */
    public record Summary(Map<String, Integer> faults, int jobs, int failedUploads) {}

    private final TestCluster cluster;
    private final long seed;

    public FaultDrill(TestCluster cluster, long seed) {
        this.cluster = cluster;
        this.seed = seed;
    }

    public static void main(String[] arguments) throws Exception {
        BenchmarkArguments given = new BenchmarkArguments(arguments);
        int faults = Integer.parseInt(given.value("--faults", "300"));
        long seed = given.number("--seed", 1);
        int ofStandalone = Math.ceilDiv(faults, 20);
        long start = System.nanoTime();
        try (TestCluster cluster = TestCluster.inCheckout("drill")) {
            System.out.println(new FaultDrill(cluster, seed).onStandalone(ofStandalone));
            System.out.println(new FaultDrill(cluster, seed).onCluster(faults - ofStandalone));
        }
        System.out.printf("Every output was that of a local run. %.0f s%n", Await.secondsSince(start));
    }

    /** Injects faults into one standalone process. */
    public Summary onStandalone(int faults) throws Exception {
        try (cluster) {
            List<VerifyingClient> verifiers = newVerifiers();
            List<ServerProcess> standalone = List.of(
                    cluster.set("JAVA_OPTS", TestCluster.LIGHT_JVM_OPTIONS).standalone());
            FaultInjector.Targets it = FaultInjector.Targets.among(standalone);
            PoisonousJob poisonousJob = new PoisonousJob(cluster, standalone, standalone);
            FaultInjector injector = new FaultInjector(
                    seed,
                    List.of(
                            FaultInjector.powerCut("standalone", it, cluster),
                            new FaultInjector.Fault("standalone poisonous chunk", _ -> poisonousJob.run()),
                            FaultInjector.kill("standalone", it),
                            FaultInjector.pause("standalone", it),
                            FaultInjector.powerCut("standalone", it, cluster),
                            FaultInjector.terminate("standalone", it)));
            return run(verifiers, standalone, poisonousJob, Map.of(injector, faults));
        }
    }

    /**
     * Injects faults into three brokers, two gateways and four workers. A server of each kind may be down at the same
     * time.
     */
    public Summary onCluster(int faults) throws Exception {
        try (cluster) {
            List<VerifyingClient> verifiers = newVerifiers();
            cluster.set("JAVA_OPTS", TestCluster.LIGHT_JVM_OPTIONS).set("NINEFOLD_TOPICS_PARTITIONS", "3");
            List<ServerProcess> brokers = cluster.brokers(3);
            cluster.awaitReady();
            List<ServerProcess> gateways = List.of(cluster.service("gateway").awaitReady(), cluster.service("gateway"));
            List<ServerProcess> workers = new ArrayList<>();
            for (String role : List.of("solver", "solver", "grader", "generator")) {
                workers.add(cluster.service(role, "--threads=1"));
            }
            try (KafkaTestAccess kafka = new KafkaTestAccess(cluster)) {
                PoisonousJob poisonousJob = new PoisonousJob(cluster, gateways, workers);
                int few = faults / 4;
                int some = faults / 3;
                return run(
                        verifiers,
                        gateways,
                        poisonousJob,
                        Map.of(
                                ofBrokers(brokers, kafka),
                                few,
                                ofGateways(gateways),
                                some,
                                ofWorkers(workers, poisonousJob),
                                faults - few - some));
            }
        }
    }

    private FaultInjector ofBrokers(List<ServerProcess> brokers, KafkaTestAccess kafka) {
        FaultInjector.Targets victims = random ->
                brokers.get(random.nextBoolean() ? kafka.journalLeader() - 1 : random.nextInt(brokers.size()));
        return new FaultInjector(
                seed,
                List.of(
                        FaultInjector.kill("broker", victims),
                        FaultInjector.powerCut("broker", victims, cluster),
                        FaultInjector.pause("broker", victims),
                        FaultInjector.terminate("broker", victims),
                        FaultInjector.pause("broker", victims)));
    }

    private FaultInjector ofGateways(List<ServerProcess> gateways) {
        FaultInjector.Targets any = FaultInjector.Targets.among(gateways);
        FaultInjector.Targets dispatcher = _ -> dispatcherAmong(gateways);
        return new FaultInjector(
                seed,
                List.of(
                        FaultInjector.kill("dispatcher", dispatcher),
                        FaultInjector.pause("dispatcher", dispatcher),
                        FaultInjector.terminate("gateway", any),
                        FaultInjector.kill("gateway", any),
                        FaultInjector.pause("gateway", any)));
    }

    private static ServerProcess dispatcherAmong(List<ServerProcess> gateways)
            throws IOException, InterruptedException {
        List<ServerProcess> chosen = new ArrayList<>();
        Await.until("a dispatcher", () -> {
            for (ServerProcess gateway : gateways) {
                if (gateway.client().metric("ninefold_dispatcher") > 0) {
                    chosen.add(gateway);
                }
            }
            return !chosen.isEmpty();
        });
        return chosen.getFirst();
    }

    private FaultInjector ofWorkers(List<ServerProcess> workers, PoisonousJob poisonousJob) {
        FaultInjector.Targets any = FaultInjector.Targets.among(workers);
        List<FaultInjector.Fault> round = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            round.addAll(List.of(
                    FaultInjector.kill("worker", any),
                    FaultInjector.pause("worker", any),
                    FaultInjector.terminate("worker", any),
                    FaultInjector.kill("worker", any),
                    FaultInjector.pause("worker", any)));
        }
        // This fault kills four workers, and takes as long as four faults.
        round.add(new FaultInjector.Fault("worker poisonous chunk", _ -> poisonousJob.run()));
        return new FaultInjector(seed, round);
    }

    private List<VerifyingClient> newVerifiers() throws IOException, InterruptedException {
        Path few = cluster.run("generate", "-n=1000", "--minimal", "--seed=" + seed)
                .result();
        Path many = Files.writeString(
                cluster.folder().resolve("many.txt"),
                Files.readString(few).concat("123\n").repeat(20));
        return List.of(
                new VerifyingClient(cluster, "solve", many),
                new VerifyingClient(cluster, "grade", few),
                new VerifyingClient(cluster, "generate", null, "count=300", "level=medium", "seed=" + seed));
    }

    private Summary run(
            List<VerifyingClient> verifiers,
            List<ServerProcess> gateways,
            PoisonousJob poisonousJob,
            Map<FaultInjector, Integer> injectors)
            throws Exception {
        cluster.awaitReady();
        AtomicInteger injecting = new AtomicInteger(injectors.size());
        List<Concurrently.Action> parts = new ArrayList<>();
        injectors.forEach((injector, faults) -> parts.add(() -> {
            injector.inject(faults);
            injecting.decrementAndGet();
        }));
        verifiers.forEach(verifier -> parts.add(() -> {
            do {
                verifier.submitAndVerify(gateways);
            } while (injecting.get() > 0);
        }));
        Concurrently.run(parts);

        Set<String> checked = new HashSet<>(poisonousJob.jobs());
        verifiers.forEach(verifier -> checked.addAll(verifier.jobs()));
        for (ServerProcess gateway : gateways) {
            Set<String> listed = listedJobs(gateway.awaitReady().client());
            if (!listed.equals(checked)) {
                throw new IllegalStateException(gateway + " lists " + listed + ", but the jobs were " + checked);
            }
        }
        Map<String, Integer> faults = new TreeMap<>();
        injectors.keySet().forEach(injector -> faults.putAll(injector.tally()));
        return new Summary(
                faults,
                checked.size(),
                verifiers.stream().mapToInt(VerifyingClient::failedUploads).sum());
    }

    private static Set<String> listedJobs(HttpApiClient client) throws IOException, InterruptedException {
        Set<String> ids = new HashSet<>();
        for (String path = "/v1/jobs"; ; ) {
            JsonNode page = HttpApiClient.json(client.get(path));
            page.path("jobs").forEach(job -> ids.add(job.path("id").asText()));
            if (!page.hasNonNull("next")) {
                return ids;
            }
            path = "/v1/jobs?after=" + page.path("next").asText();
        }
    }
}
