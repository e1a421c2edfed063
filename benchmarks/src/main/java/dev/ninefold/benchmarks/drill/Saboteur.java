package dev.ninefold.benchmarks.drill;

import dev.ninefold.benchmarks.rig.Server;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;

/** Strikes servers of one kind, one at a time, and waits for each to be back. The seed fixes what it does. */
final class Saboteur {
    private enum Fault {
        KILL,
        PAUSE,
        TERMINATE
    }

    /** Some pauses pass unnoticed, and some outlast a session, so that the server wakes to find itself replaced. */
    private static final int LONGEST_PAUSE_MILLIS = 10_000;

    private static final int LONGEST_REST_MILLIS = 3000;

    private final String kind;
    private final Random random;
    private final Victims victims;
    private final Map<String, Integer> tally = new TreeMap<>();

    /** Chooses whom to strike next. */
    interface Victims {
        Server choose(Random random) throws InterruptedException, ExecutionException;

        static Victims among(List<Server> servers) {
            return random -> servers.get(random.nextInt(servers.size()));
        }
    }

    Saboteur(String kind, long seed, Victims victims) {
        this.kind = kind;
        this.victims = victims;
        random = new Random(new SplittableRandom(seed + kind.hashCode()).nextLong());
    }

    /** The faults go round, with twice as many kills and pauses as orderly stops. */
    void strike(int faults) throws IOException, InterruptedException, ExecutionException {
        List<Fault> round = List.of(Fault.KILL, Fault.PAUSE, Fault.TERMINATE, Fault.KILL, Fault.PAUSE);
        for (int i = 0; i < faults; i++) {
            Thread.sleep(random.nextInt(LONGEST_REST_MILLIS));
            Server victim = victims.choose(random);
            Fault fault = round.get(i % round.size());
            if (fault == Fault.PAUSE) {
                victim.pause();
                Thread.sleep(random.nextInt(LONGEST_PAUSE_MILLIS));
                victim.resume();
            } else {
                if (fault == Fault.KILL) {
                    victim.kill();
                } else {
                    victim.terminate();
                }
                victim.restart();
            }
            victim.awaitReady();
            tally.merge(kind + " " + fault.name().toLowerCase(Locale.ROOT), 1, Integer::sum);
        }
    }

    Map<String, Integer> tally() {
        return tally;
    }
}
