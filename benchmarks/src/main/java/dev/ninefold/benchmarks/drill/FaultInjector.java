package dev.ninefold.benchmarks.drill;

import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Injects faults into servers of one kind, one at a time, and waits for each to recover. The seed fixes what it does.
 */
final class FaultInjector {
    /**
     * Some pauses pass unnoticed, and some outlast Kafka's session timeout, so that the server wakes to find itself
     * replaced.
     */
    private static final int LONGEST_PAUSE_MILLIS = 10_000;

    private static final int LONGEST_REST_MILLIS = 3000;

    /** Something that is done to the servers, and is over when they are all back. */
    record Fault(String name, Action action) {}

    interface Action {
        void run(Random random) throws IOException, InterruptedException;
    }

    /** Chooses the server for the next fault. */
    interface Targets {
        ServerProcess choose(Random random) throws IOException, InterruptedException;

        static Targets among(List<ServerProcess> servers) {
            return random -> servers.get(random.nextInt(servers.size()));
        }
    }

    private interface Stop {
        void inject(ServerProcess target, Random random) throws IOException, InterruptedException;
    }

    private final List<Fault> cycle;
    private final Random random;
    private final Map<String, Integer> tally = new TreeMap<>();

    /** The faults repeat in the order given. */
    FaultInjector(long seed, List<Fault> cycle) {
        this.cycle = cycle;
        random = new Random(new SplittableRandom(seed + cycle.getFirst().name().hashCode()).nextLong());
    }

    static Fault kill(String kind, Targets targets) {
        return stopAndRestart(kind + " kill", targets, (target, _) -> target.kill());
    }

    static Fault terminate(String kind, Targets targets) {
        return stopAndRestart(kind + " terminate", targets, (target, _) -> target.terminate());
    }

    static Fault powerCut(String kind, Targets targets, TestCluster cluster) {
        return stopAndRestart(
                kind + " power cut", targets, (target, random) -> PowerCut.simulate(cluster, target, random));
    }

    static Fault pause(String kind, Targets targets) {
        return new Fault(kind + " pause", random -> {
            ServerProcess target = targets.choose(random);
            target.pause();
            Thread.sleep(random.nextInt(LONGEST_PAUSE_MILLIS));
            target.resume();
            target.awaitReady();
        });
    }

    private static Fault stopAndRestart(String name, Targets targets, Stop stop) {
        return new Fault(name, random -> {
            ServerProcess target = targets.choose(random);
            stop.inject(target, random);
            target.restart();
            target.awaitReady();
        });
    }

    void inject(int faults) throws IOException, InterruptedException {
        for (int i = 0; i < faults; i++) {
            Thread.sleep(random.nextInt(LONGEST_REST_MILLIS));
            Fault fault = cycle.get(i % cycle.size());
            fault.action().run(random);
            tally.merge(fault.name(), 1, Integer::sum);
        }
    }

    Map<String, Integer> tally() {
        return tally;
    }
}
