package dev.ninefold.benchmarks.drill;

import dev.ninefold.benchmarks.rig.Rig;
import dev.ninefold.benchmarks.rig.Server;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** Strikes servers of one kind, one at a time, and waits for each to be back. The seed fixes what it does. */
final class Saboteur {
    /** Some pauses pass unnoticed, and some outlast a session, so that the server wakes to find itself replaced. */
    private static final int LONGEST_PAUSE_MILLIS = 10_000;

    private static final int LONGEST_REST_MILLIS = 3000;

    /** Something that is done to the servers, and is over when they are all back. */
    record Fault(String name, Action action) {}

    interface Action {
        void run(Random random) throws IOException, InterruptedException;
    }

    /** Chooses whom to strike next. */
    interface Victims {
        Server choose(Random random) throws IOException, InterruptedException;

        static Victims among(List<Server> servers) {
            return random -> servers.get(random.nextInt(servers.size()));
        }
    }

    private interface Blow {
        void strike(Server victim, Random random) throws IOException, InterruptedException;
    }

    private final List<Fault> round;
    private final Random random;
    private final Map<String, Integer> tally = new TreeMap<>();

    /** The faults go round in the order given. */
    Saboteur(long seed, List<Fault> round) {
        this.round = round;
        random = new Random(new SplittableRandom(seed + round.getFirst().name().hashCode()).nextLong());
    }

    static Fault kill(String kind, Victims victims) {
        return ending(kind + " kill", victims, (victim, _) -> victim.kill());
    }

    static Fault terminate(String kind, Victims victims) {
        return ending(kind + " terminate", victims, (victim, _) -> victim.terminate());
    }

    static Fault powerCut(String kind, Victims victims, Rig rig) {
        return ending(kind + " power cut", victims, (victim, random) -> PowerCut.strike(rig, victim, random));
    }

    static Fault pause(String kind, Victims victims) {
        return new Fault(kind + " pause", random -> {
            Server victim = victims.choose(random);
            victim.pause();
            Thread.sleep(random.nextInt(LONGEST_PAUSE_MILLIS));
            victim.resume();
            victim.awaitReady();
        });
    }

    private static Fault ending(String name, Victims victims, Blow blow) {
        return new Fault(name, random -> {
            Server victim = victims.choose(random);
            blow.strike(victim, random);
            victim.restart();
            victim.awaitReady();
        });
    }

    void strike(int faults) throws IOException, InterruptedException {
        for (int i = 0; i < faults; i++) {
            Thread.sleep(random.nextInt(LONGEST_REST_MILLIS));
            Fault fault = round.get(i % round.size());
            fault.action().run(random);
            tally.merge(fault.name(), 1, Integer::sum);
        }
    }

    Map<String, Integer> tally() {
        return tally;
    }
}
