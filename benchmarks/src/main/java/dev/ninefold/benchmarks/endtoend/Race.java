package dev.ninefold.benchmarks.endtoend;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * The wall times of Ninefold and of a peer on one piece of work. They take turns, so that a machine whose speed drifts
 * affects both alike.
 */
record Race(double ours, double theirs) {

    /** The round with the median ratio. */
    static Race of(int rounds, Measurements.Trial ours, Measurements.Trial theirs)
            throws IOException, InterruptedException {
        List<Race> races = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            races.add(new Race(ours.seconds(), theirs.seconds()));
        }
        races.sort(Comparator.comparingDouble(Race::speed));
        return races.get(rounds / 2);
    }

    /** How many times as fast as the peer Ninefold is. */
    double speed() {
        return theirs / ours;
    }

    void print(String work, String peer) {
        System.out.printf(
                Locale.ROOT,
                "%-44s %8.3f s   %-22s %8.3f s   %6.2fx its %s%n",
                work,
                ours,
                peer,
                theirs,
                Math.max(speed(), 1 / speed()),
                speed() < 1 ? "time" : "speed");
    }
}
