package dev.ninefold.benchmarks.endtoend;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.Concurrently;
import dev.ninefold.benchmarks.harness.HeapMeter;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Measures a busy standalone: its fairness, its memory under many clients, and its time to recover. */
public final class LoadBenchmark {
    private static final List<String> OPERATIONS = List.of("solve", "grade");
    private static final int CLIENTS = 200;
    /** Their chunks take most of the memory that a standalone of 1 GB has for streams. */
    private static final int STALLED_DOWNLOADS = 150;

    private static final int OLD_JOBS = 100_000;
    private static final int CHUNKS_PER_OLD_JOB = 100;
    private static final Duration SETTLING = Duration.ofMinutes(1);
    private static final int ENDLESS_JOBS = 50;

    /** Routes and bodies: a count in many parts, one chunk that never ends, and an order of many chunks. */
    private static final List<String[]> ENDLESS = List.of(
            new String[] {"/v1/count?limit=0", ".".repeat(256)},
            new String[] {"/v1/solve?strategy=backtrack&max-steps=" + Long.MAX_VALUE, ".".repeat(625)},
            new String[] {"/v1/generate?count=1000000&level=extreme", ""});

    private LoadBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path hard = new BenchmarkArguments(arguments).file(0);
        try (TestCluster cluster = TestCluster.inCheckout("load")) {
            behindEndlessJobs(cluster.set("JAVA_OPTS", "-Xmx1g"));
            ServerProcess server = cluster.standalone().awaitReady();
            idle(server, "a new standalone");
            for (String operation : OPERATIONS) {
                Measurements.sortedTimes(1000, Measurements.onePuzzle(server.client(), operation));
            }
            fairness(cluster, server, hard);
            manyClients(cluster, server, hard);
            idle(server, "a standalone that has worked");
            manyStoredJobs(cluster, server);
        }
    }

    private static void fairness(TestCluster cluster, ServerProcess server, Path hard) throws Exception {
        HttpApiClient client = server.client();
        List<String> jobs = new ArrayList<>();
        for (Workload bulk : List.of(
                Workload.repeating(cluster, "solving", "solve", hard, 5_000_000),
                Workload.repeating(cluster, "grading", "grade", hard, 5000),
                Workload.generating(1_000_000))) {
            jobs.add(bulk.submit(client));
        }
        for (String operation : OPERATIONS) {
            Measurements.printLatency(
                    "one puzzle to " + operation + ", behind three bulk jobs",
                    Measurements.sortedTimes(500, Measurements.onePuzzle(client, operation)));
        }
        long start = System.nanoTime();
        String second =
                Workload.repeating(cluster, "second", "solve", hard, 100_000).submit(client);
        Await.until("progress", () -> client.job(second).path("completed").asLong() > 0);
        Measurements.print("a second bulk job's first results", Await.secondsSince(start), "s");
        for (String job : jobs) {
            if (client.job(job).hasNonNull("finished")) {
                throw new IllegalStateException("a bulk job ended too soon to load the server: " + client.job(job));
            }
        }
        jobs.add(second);
        for (String job : jobs) {
            client.call("DELETE", "/v1/jobs/" + job);
        }
        Measurements.print(
                "from cancelling to idle workers",
                Await.until("idle workers", () -> client.metric("ninefold_chunks_running") == 0),
                "s");
    }

    private static void manyClients(TestCluster cluster, ServerProcess server, Path hard) throws Exception {
        HttpApiClient client = server.client();
        String job = Workload.repeating(cluster, "long", "solve", hard, 200_000).submit(client);
        client.awaitEnd(job);
        Measurements.print("live heap, idle", HeapMeter.liveMegabytes(cluster, server), "MB");
        List<InputStream> stalled = new ArrayList<>();
        for (int i = 0; i < STALLED_DOWNLOADS; i++) {
            stalled.add(client.open("/v1/jobs/" + job + "/results").body());
        }
        for (int round = 1; round <= 3; round++) {
            long start = System.nanoTime();
            int each = 25;
            Concurrently.run(Collections.nCopies(
                    CLIENTS, () -> Measurements.sortedTimes(each, Measurements.onePuzzle(client, "solve"))));
            Measurements.print(
                    CLIENTS + " clients asking, round " + round,
                    CLIENTS * each / Await.secondsSince(start),
                    "a second");
            Measurements.print(
                    "live heap, with " + STALLED_DOWNLOADS + " stalled downloads too",
                    HeapMeter.liveMegabytes(cluster, server),
                    "MB");
        }
        for (InputStream download : stalled) {
            download.close();
        }
    }

    /** Measures latency while one API key has many endless jobs, for that key and for another. */
    private static void behindEndlessJobs(TestCluster cluster) throws Exception {
        ServerProcess server = cluster.set("NINEFOLD_API_KEYS", "greedy,other")
                .standalone(cluster.folder().resolve("keyed"))
                .awaitReady();
        Path ordinary =
                cluster.run("generate", "-n=1000", "--minimal", "--seed=1").result();
        HttpApiClient greedy = server.client().with("Authorization", "Bearer greedy");
        for (int i = 0; i < ENDLESS_JOBS; i++) {
            String[] job = ENDLESS.get(i % ENDLESS.size());
            greedy.submit(job[0], job[1]);
        }
        for (String key : List.of("greedy", "other")) {
            HttpApiClient client = server.client().with("Authorization", "Bearer " + key);
            String behind = "behind " + ENDLESS_JOBS + " endless jobs, the " + key + " key's ";
            for (String operation : OPERATIONS) {
                double[] seconds = Measurements.sortedTimes(5, () -> {
                    long start = System.nanoTime();
                    HttpResponse<String> reply = client.post("/v1/" + operation, Files.readString(ordinary));
                    if (reply.body().lines().count() != 1000) {
                        throw new IOException("1,000 puzzles got the answer " + reply.body());
                    }
                    return Await.secondsSince(start);
                });
                Measurements.print(behind + "1,000 to " + operation + ", worst of 5", seconds[4], "s");
                Measurements.printLatency(
                        behind + "one to " + operation,
                        Measurements.sortedTimes(500, Measurements.onePuzzle(client, operation)));
            }
        }
        JsonNode jobs = HttpApiClient.json(greedy.get("/v1/jobs"));
        if (Collections.frequency(jobs.findValuesAsText("state"), "running") != ENDLESS_JOBS) {
            throw new IllegalStateException("an endless job has ended: " + jobs);
        }
        cluster.set("NINEFOLD_API_KEYS", "").forget(server);
    }

    private static void idle(ServerProcess server, String which) throws InterruptedException {
        Thread.sleep(SETTLING);
        double before = server.cpuSeconds();
        Thread.sleep(SETTLING);
        Measurements.print(
                which + ", in its second idle minute, of one core",
                100 * (server.cpuSeconds() - before) / SETTLING.toSeconds(),
                "%");
    }

    private static void manyStoredJobs(TestCluster cluster, ServerProcess server) throws Exception {
        String id = "";
        try (KafkaTestAccess kafka = new KafkaTestAccess(cluster)) {
            Request request = new Request(Operation.SOLVE, new Options(Map.of()));
            // A finished job's index is one node, however many chunks it has. The pages below it are not read here.
            ChunkIndex chunks = new ChunkIndex(List.of(new ChunkIndex.Node(0, CHUNKS_PER_OLD_JOB, 1000)));
            JobProgress progress = new JobProgress(
                    chunks,
                    CHUNKS_PER_OLD_JOB,
                    Optional.empty(),
                    1000,
                    Map.of(Status.UNIQUE, 1000L),
                    0,
                    JobProgress.OutOfOrder.NONE);
            for (int i = 0; i < OLD_JOBS; i++) {
                id = KafkaTestAccess.newJobId();
                kafka.send(Topic.JOURNAL, id + "/progress", new JobFact.Advanced(progress));
                kafka.send(
                        Topic.JOURNAL,
                        id + "/end-0",
                        JobFact.Ended.now(JobFact.Ending.DONE, "", progress, Duration.ofHours(1)));
                kafka.send(Topic.JOURNAL, id + "/announced", new JobFact.Announced());
                kafka.accept(id, request, chunks);
            }
        }
        server.client().awaitEnd(id);
        long start = System.nanoTime();
        ServerProcess gateway = cluster.set("JAVA_OPTS", "-Xmx512m")
                .set("NINEFOLD_TOPICS_PARTITIONS", "4")
                .service("gateway")
                .awaitReady();
        Measurements.print(
                "a new gateway of 512 MB is ready, behind " + OLD_JOBS + " jobs", Await.secondsSince(start), "s");
        gateway.client().awaitEnd(id);
        Measurements.print("its live heap", HeapMeter.liveMegabytes(cluster, gateway), "MB");
        gateway.kill();
        server.kill();
        start = System.nanoTime();
        server.restart();
        Measurements.onePuzzle(server.awaitReady().client(), "solve").seconds();
        Measurements.print("the first answer after kill -9 of the standalone", Await.secondsSince(start), "s");
    }
}
