package dev.ninefold.benchmarks.endtoend;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.Locale;

/** Takes timings, and prints figures one to a line. */
public final class Measurements {
    /** Does something once, and returns the seconds that it took. */
    interface Trial {
        double seconds() throws IOException, InterruptedException;
    }

    private Measurements() {}

    /** The seconds that each of several trials took, in ascending order. */
    static double[] sortedTimes(int trials, Trial trial) throws IOException, InterruptedException {
        double[] seconds = new double[trials];
        for (int i = 0; i < trials; i++) {
            seconds[i] = trial.seconds();
        }
        Arrays.sort(seconds);
        return seconds;
    }

    /** Asks for one puzzle to be solved, graded or the like. */
    static Trial onePuzzle(HttpApiClient client, String operation) {
        return () -> {
            long start = System.nanoTime();
            HttpResponse<String> reply = client.post("/v1/" + operation, Workload.ONE_PUZZLE);
            if (!reply.body().contains("\"unique\"")) {
                throw new IOException("one puzzle got the answer " + reply.body());
            }
            return Await.secondsSince(start);
        };
    }

    public static void print(String what, double value, String unit) {
        System.out.printf(Locale.ROOT, "%-72s %12.2f %s%n", what, value, unit);
    }

    static void printLatency(String what, double[] sorted) {
        print(what + ", p50", 1000 * sorted[sorted.length / 2], "ms");
        print(what + ", p99", 1000 * sorted[sorted.length * 99 / 100], "ms");
    }
}
