package dev.ninefold.benchmarks.system;

import dev.ninefold.benchmarks.Arguments;
import dev.ninefold.benchmarks.Peer;
import dev.ninefold.benchmarks.rig.Backstage;
import dev.ninefold.benchmarks.rig.Client;
import dev.ninefold.benchmarks.rig.Patience;
import dev.ninefold.benchmarks.rig.Rig;
import dev.ninefold.benchmarks.rig.Server;
import dev.ninefold.benchmarks.rig.Together;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.wire.Note;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Measures how fair a busy standalone stays, what crowds cost it in memory, and how soon it is back. */
public final class Load {
    private static final List<String> OPERATIONS = List.of("solve", "grade");
    private static final int CLIENTS = 200;
    private static final int OLD_JOBS = 100_000;

    private Load() {}

    public static void main(String[] arguments) throws Exception {
        Path hard = new Arguments(arguments).file(0);
        try (Rig rig = Rig.inCheckout("load")) {
            Server server = rig.set("JAVA_OPTS", "-Xmx1g").standalone().awaitReady();
            for (String operation : OPERATIONS) {
                Figures.sorted(1000, Figures.onePuzzle(server.client(), operation));
            }
            fairness(rig, server, hard);
            crowd(rig, server, hard);
            history(rig, server);
        }
    }

    private static void fairness(Rig rig, Server server, Path hard) throws Exception {
        Client client = server.client();
        List<String> jobs = new ArrayList<>();
        for (Workload bulk : List.of(
                Workload.repeating(rig, "solving", "solve", hard, 5_000_000),
                Workload.repeating(rig, "grading", "grade", hard, 5000),
                Workload.generating(1_000_000))) {
            jobs.add(bulk.submit(client));
        }
        for (String operation : OPERATIONS) {
            Figures.printLatency(
                    "one puzzle to " + operation + ", behind three bulk jobs",
                    Figures.sorted(500, Figures.onePuzzle(client, operation)));
        }
        long start = System.nanoTime();
        String second =
                Workload.repeating(rig, "second", "solve", hard, 100_000).submit(client);
        Patience.until("progress", () -> client.job(second).path("completed").asLong() > 0);
        Figures.print("a second bulk job's first results", Patience.secondsSince(start), "s");
        for (String job : jobs) {
            if (client.job(job).hasNonNull("finished")) {
                throw new IllegalStateException("a bulk job ended too soon to load the server: " + client.job(job));
            }
        }
        jobs.add(second);
        for (String job : jobs) {
            client.call("DELETE", "/v1/jobs/" + job);
        }
        Figures.print(
                "from cancelling to idle workers",
                Patience.until("idle workers", () -> client.metric("ninefold_chunks_running") == 0),
                "s");
    }

    private static void crowd(Rig rig, Server server, Path hard) throws Exception {
        Client client = server.client();
        String job = Workload.repeating(rig, "long", "solve", hard, 200_000).submit(client);
        client.awaitEnd(job);
        Figures.print("live heap, idle", liveMegabytes(rig, server), "MB");
        List<InputStream> stalled = new ArrayList<>();
        for (int i = 0; i < CLIENTS; i++) {
            stalled.add(client.open("/v1/jobs/" + job + "/results").body());
        }
        for (int round = 1; round <= 3; round++) {
            long start = System.nanoTime();
            int each = 25;
            Together.run(Collections.nCopies(CLIENTS, () -> Figures.sorted(each, Figures.onePuzzle(client, "solve"))));
            Figures.print(
                    CLIENTS + " clients asking, round " + round,
                    CLIENTS * each / Patience.secondsSince(start),
                    "a second");
            Figures.print("live heap, with " + CLIENTS + " stalled downloads too", liveMegabytes(rig, server), "MB");
        }
        for (InputStream download : stalled) {
            download.close();
        }
    }

    /** A class histogram counts only what survives a full collection, and ends with the total. */
    private static double liveMegabytes(Rig rig, Server server) throws IOException, InterruptedException {
        Path histogram = rig.folder().resolve("histogram");
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        new Peer("command").run(histogram, jcmd, Long.toString(server.pid()), "GC.class_histogram");
        String total = Files.readString(histogram).strip();
        return Long.parseLong(total.substring(total.lastIndexOf(' ') + 1)) / 1e6;
    }

    private static void history(Rig rig, Server server) throws Exception {
        String id = "";
        try (Backstage backstage = new Backstage(rig)) {
            Request request = new Request(Operation.SOLVE, new Options(Map.of()));
            Note receipt = new Note.Receipt(0, 0, List.of(0L), 1, 1, Map.of(Status.UNIQUE, 1L), false, Instant.now());
            for (int i = 0; i < OLD_JOBS; i++) {
                id = Backstage.newJobId();
                backstage.seal(id, request, Duration.ofHours(1));
                backstage.plant(Topics.JOURNAL, id, Wire.encode(receipt));
            }
        }
        server.client().awaitEnd(id);
        long start = System.nanoTime();
        Server gateway = rig.service("gateway").awaitReady();
        Figures.print("a new gateway is ready, behind " + OLD_JOBS + " jobs", Patience.secondsSince(start), "s");
        gateway.client().awaitEnd(id);
        Figures.print("its live heap", liveMegabytes(rig, gateway), "MB");
        gateway.kill();
        server.kill();
        start = System.nanoTime();
        server.restart();
        Figures.onePuzzle(server.awaitReady().client(), "solve").seconds();
        Figures.print("the first answer after kill -9 of the standalone", Patience.secondsSince(start), "s");
    }
}
