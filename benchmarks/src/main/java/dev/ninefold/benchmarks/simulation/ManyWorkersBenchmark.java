package dev.ninefold.benchmarks.simulation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.ExternalCommand;
import dev.ninefold.benchmarks.endtoend.Measurements;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.Concurrently;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.write.Format;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.solve.Cancellation;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs jobs on a real broker and gateway, and on real worker loops whose computing is replaced by a wait. */
public final class ManyWorkersBenchmark {

    private static final int SLOWER = 10;

    /** Puzzles of each level that take a second or two to make. */
    private static final Map<String, Integer> SAMPLES = Map.of("fiendish", 2000, "extreme", 200);

    /** A kind of job, and how long the real task takes for it. */
    private record Work(String name, String route, List<Entry> puzzles, WaitingTask task) {}

    private final TestCluster cluster;
    private final ServerProcess broker;
    private final ServerProcess gateway;
    private final double seconds;
    private final List<SimulatedWorker> workers = new ArrayList<>();

    private final AtomicReference<WaitingTask> task;
    private final AtomicInteger slowness = new AtomicInteger(1);

    private ManyWorkersBenchmark(TestCluster cluster, double seconds, WaitingTask first)
            throws IOException, InterruptedException {
        this.cluster = cluster;
        this.seconds = seconds;
        task = new AtomicReference<>(first);
        broker = cluster.brokers(1).getFirst().awaitReady();
        gateway = cluster.service("gateway").awaitReady();
    }

    public static void main(String[] arguments) throws Exception {
        BenchmarkArguments given = new BenchmarkArguments(arguments).only("--seconds", "--workers", "--work");
        double seconds = Double.parseDouble(given.value("--seconds", "120"));
        List<Work> kinds = Stream.of(given.value("--work", "generating-extreme,grading-extreme")
                        .split(",", -1))
                .map(ManyWorkersBenchmark::work)
                .toList();
        try (TestCluster cluster = TestCluster.inCheckout("fleet")) {
            ManyWorkersBenchmark benchmark =
                    new ManyWorkersBenchmark(cluster, seconds, kinds.getFirst().task());
            for (String size : given.value("--workers", "64,256").split(",", -1)) {
                boolean cold = benchmark.workers.isEmpty();
                benchmark.growTo(Integer.parseInt(size));
                for (Work work : kinds) {
                    benchmark.measure(work, cold);
                }
                benchmark.measureSlowWorker(kinds.getFirst());
            }
            Concurrently.run(benchmark.workers.stream()
                    .<Concurrently.Action>map(worker -> worker::stop)
                    .toList());
        }
    }

    private static Work work(String name) {
        String[] words = name.split("-", 2);
        Integer sample = words.length == 2 ? SAMPLES.get(words[1]) : null;
        if (sample == null || !List.of("generating", "grading").contains(words[0])) {
            throw new IllegalArgumentException("--work takes generating-LEVEL or grading-LEVEL, fiendish or extreme");
        }
        Chunk range = new Chunk.Range(1, sample);
        Task generator = new Request(Operation.GENERATE, new Options(Map.of("level", words[1], "seed", "1")))
                .settled(Format.LINE)
                .task();
        if (words[0].equals("generating")) {
            String route = "/v1/generate?seed=1&format=line&level=" + words[1];
            return new Work(name, route, List.of(), WaitingTask.like(generator, range));
        }
        List<Entry> puzzles = new ArrayList<>();
        generator.run(range, Cancellation.NEVER, result -> puzzles.add(result.entry()));
        Task grader = new Request(Operation.GRADE, new Options(Map.of())).task();
        return new Work(name, "/v1/grade?format=line", puzzles, WaitingTask.like(grader, new Chunk.Puzzles(puzzles)));
    }

    private void growTo(int size) throws IOException, InterruptedException {
        int inboxes;
        try (KafkaTestAccess kafka = new KafkaTestAccess(cluster)) {
            inboxes = kafka.describe(Topic.TICKETS).partitions().size();
        }
        while (workers.size() < size) {
            Supplier<Task> own = workers.isEmpty() ? () -> current().slower(slowness.get()) : this::current;
            workers.add(new SimulatedWorker(cluster, inboxes, own));
        }
        Await.until("the workers", () -> gateway.client().metric("ninefold_worker_threads{service=\"grader\"") == size);
    }

    private WaitingTask current() {
        return Objects.requireNonNull(task.get());
    }

    private void measure(Work work, boolean cold) throws IOException, InterruptedException {
        if (cold) {
            run(work, workers.size() / 4.0);
        }
        double chunks = -chunks();
        double gatewayCpu = -gateway.cpuSeconds();
        double brokerCpu = -broker.cpuSeconds();
        double ownCpu = -ownCpuSeconds();
        double elapsed = run(work, workers.size());
        ownCpu += ownCpuSeconds();
        gatewayCpu += gateway.cpuSeconds();
        brokerCpu += broker.cpuSeconds();
        chunks += chunks();
        String name = workers.size() + " workers " + work.name() + ", ";
        double workersTime = seconds * workers.size();
        Measurements.print(name + "a puzzle takes", work.task().nanosPerPuzzle() / 1e6, "ms");
        Measurements.print(name + "of linear, to the job's end", 100 * seconds / secondsOfLatestJob(), "%");
        Measurements.print(name + "of linear, to the download's end", 100 * seconds / elapsed, "%");
        Measurements.print(name + "the mean chunk", workersTime / chunks, "s");
        Measurements.print(name + "the gateway's CPU, of the workers' time", 100 * gatewayCpu / workersTime, "%");
        Measurements.print(name + "the broker's CPU, of the workers' time", 100 * brokerCpu / workersTime, "%");
        Measurements.print(
                name + "cores in use, with the workers' own", (gatewayCpu + brokerCpu + ownCpu) / elapsed, "");
    }

    private void measureSlowWorker(Work work) throws IOException, InterruptedException {
        slowness.set(SLOWER);
        double elapsed = run(work, workers.size() - 1 + 1.0 / SLOWER);
        slowness.set(1);
        Measurements.print(
                workers.size() + " workers, one ten times slower, against the ideal", elapsed / seconds, "x");
    }

    private double secondsOfLatestJob() throws IOException, InterruptedException {
        JsonNode job = HttpApiClient.json(gateway.client().get("/v1/jobs"))
                .path("jobs")
                .path(0);
        Instant created = Instant.parse(job.path("created").asText());
        return created.until(Instant.parse(job.path("finished").asText())).toMillis() / 1000.0;
    }

    private static double ownCpuSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
    }

    private double chunks() {
        return workers.stream().mapToLong(SimulatedWorker::chunks).sum();
    }

    /** The seconds from the first byte sent to the last received, of a job that ideally takes {@link #seconds}. */
    private double run(Work work, double speed) throws IOException, InterruptedException {
        task.set(work.task());
        long puzzles = Math.round(seconds * speed * 1e9 / work.task().nanosPerPuzzle());
        Path input = cluster.folder().resolve("input.txt");
        Path output = cluster.folder().resolve("output.txt");
        List<String> lines = work.puzzles().stream()
                .map(entry -> ((Content.Puzzle) entry.content()).givens() + "\n")
                .toList();
        try (Writer out = Files.newBufferedWriter(input)) {
            for (long i = 0; i < puzzles && !lines.isEmpty(); i++) {
                out.write(lines.get((int) (i % lines.size())));
            }
        }
        String url = gateway.url() + work.route() + (lines.isEmpty() ? "&count=" + puzzles : "");
        double elapsed = new ExternalCommand("curl -fsS -X POST")
                .run(output, url, "-T", input.toString())
                .wallSeconds();
        try (Stream<String> results = Files.lines(output)) {
            if (results.count() != puzzles) {
                throw new IllegalStateException(output + " does not have " + puzzles + " lines");
            }
        }
        return elapsed;
    }
}
