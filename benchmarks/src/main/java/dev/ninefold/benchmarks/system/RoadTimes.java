package dev.ninefold.benchmarks.system;

import dev.ninefold.benchmarks.Arguments;
import dev.ninefold.benchmarks.Peer;
import dev.ninefold.benchmarks.rig.Patience;
import dev.ninefold.benchmarks.rig.Rig;
import dev.ninefold.benchmarks.rig.Server;
import dev.ninefold.benchmarks.rig.Together;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times HTTP in, Kafka and HTTP out on a warm standalone with a 1 GB heap, against a peer and against local runs. */
public final class RoadTimes {
    private static final int WARM_UPS = 3;
    private static final int TRIALS = 3;

    private RoadTimes() {}

    public static void main(String[] arguments) throws Exception {
        Arguments given = new Arguments(arguments);
        try (Rig rig = Rig.inCheckout("road")) {
            Path reply = rig.folder().resolve("reply");
            Server server = rig.set("JAVA_OPTS", "-Xmx1g").standalone().awaitReady();
            rig.set("JAVA_OPTS", "");
            Figures.sorted(2000, Figures.onePuzzle(server.client(), "solve"));
            Figures.printLatency("one puzzle, idle", Figures.sorted(1000, Figures.onePuzzle(server.client(), "solve")));

            Workload bulk = Workload.repeating(rig, "bulk", "solve", given.file(0), 2_000_000);
            Figures.print("2 million, the first time", bulk.overHttp(server, reply), "s");
            Figures.sorted(WARM_UPS, () -> bulk.overHttp(server, reply));
            double warm = Figures.sorted(TRIALS, () -> bulk.overHttp(server, reply))[TRIALS / 2];
            Workload.requireSame(reply, bulk.locally(rig, 2).output());
            Figures.print("2 million, warm", warm, "s");
            for (Peer peer : given.peer("--peer").stream().toList()) {
                againstPeer(rig, peer, bulk, warm);
            }
            Workload huge = Workload.repeating(rig, "huge", "solve", given.file(0), 10 * bulk.puzzles());
            Figures.print("20 million", huge.overHttp(server, reply), "s");
            Files.delete(Path.of(huge.inputName()));

            int cores = Runtime.getRuntime().availableProcessors();
            for (Workload heavy : Workload.heavy(rig, given.file(1))) {
                heavy.overHttp(server, reply);
                double remote = heavy.overHttp(server, reply);
                Rig.Run local = heavy.locally(rig, cores);
                Workload.requireSame(reply, local.output());
                Figures.print(heavy.name() + ", over HTTP", heavy.puzzles() / remote, "a second");
                Figures.print(heavy.name() + ", against a local run", 100 * local.seconds() / remote, "%");
            }
        }
    }

    private static void againstPeer(Rig rig, Peer peer, Workload bulk, double ours) throws Exception {
        Figures.print(
                "2 million, warm, against one thread of the peer",
                peer.run(rig.folder().resolve("peer"), bulk.inputName()).wallSeconds() / ours,
                "x");
        long start = System.nanoTime();
        Together.run(List.of(
                () -> peer.run(rig.folder().resolve("peer"), bulk.inputName()),
                () -> peer.run(rig.folder().resolve("second-peer"), bulk.inputName())));
        Figures.print("2 million, warm, against two", Patience.secondsSince(start) / 2 / ours, "x");
    }
}
