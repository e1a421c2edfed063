package dev.ninefold.benchmarks.count;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.CpuClock;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Estimate;
import dev.ninefold.solve.Estimator;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.stream.LongStream;

/** Estimates published counts with many seeds, and says how often the interval held and how far off the worst was. */
public final class EstimateAccuracy {
    private record Known(String name, Grid grid, double count) {}

    private static final List<Known> KNOWN = List.of(
            new Known("empty 8x8", Grid.empty(Layout.of(Shape.of(Box.ofSize(8)))), 29_136_487_207_403_520.0),
            new Known("empty 9x9", Grid.empty(Layout.classic()), 6.670903752021073e21),
            new Known("one band", Grid.parse("123456789456789123789123456" + ".".repeat(54)), 7_802_998_272.0));

    private EstimateAccuracy() {}

    public static void main(String[] words) {
        BenchmarkArguments arguments = new BenchmarkArguments(words).only("--seeds", "--max-steps");
        long seeds = arguments.number("--seeds", 3);
        System.out.printf("%-10s %9s %8s %12s %8s%n", "grid", "answered", "covered", "worst error", "s each");
        for (Known known : KNOWN) {
            long byDefault = Estimator.defaultMaxSteps(known.grid.layout());
            Estimator estimator = new Estimator(Budget.of(arguments.number("--max-steps", byDefault)));
            long start = CpuClock.nanos();
            List<Estimate> estimates = LongStream.range(0, seeds)
                    .mapToObj(seed -> estimator.estimate(known.grid, seed))
                    .filter(estimate -> estimate.status() != Status.LIMIT)
                    .toList();
            double seconds = CpuClock.secondsSince(start);
            long covered = estimates.stream()
                    .filter(each -> each.low().doubleValue() <= known.count
                            && known.count <= each.high().doubleValue())
                    .count();
            double worst = estimates.stream()
                    .mapToDouble(each -> Math.abs(each.solutions().doubleValue() / known.count - 1))
                    .max()
                    .orElse(Double.NaN);
            System.out.printf(
                    "%-10s %9d %8d %11.2f%% %8.2f%n",
                    known.name, estimates.size(), covered, 100 * worst, seconds / seeds);
        }
    }
}
