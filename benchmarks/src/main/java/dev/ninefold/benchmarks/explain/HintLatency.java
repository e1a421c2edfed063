package dev.ninefold.benchmarks.explain;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.BenchmarkPuzzle;
import dev.ninefold.benchmarks.CpuClock;
import dev.ninefold.explain.Game;
import dev.ninefold.explain.Teacher;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Cancellation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Times a hint at every position on the way through the puzzles, rated under 7.5, of tables that have a {@code rating}
 * column. Each is a request of its own: a new task, a proof of uniqueness, the search, the sentences and JSON.
 */
public final class HintLatency {
    private static final Rating EXTREME = Rating.parse("7.5");
    private static final Task HINT = new Request(Operation.HINT, new Options(Map.of())).task();

    private record HintCase(Entry game, Technique technique) {}

    private HintLatency() {}

    public static void main(String[] arguments) throws IOException {
        for (Path file : new BenchmarkArguments(arguments).only().files()) {
            List<HintCase> cases = new ArrayList<>();
            for (BenchmarkPuzzle sample : BenchmarkPuzzle.read(file)) {
                if (EXTREME.isAbove(sample.rating())) {
                    play(sample.puzzle(), cases);
                }
            }
            time(cases);
            double[] millis = time(cases);
            System.out.printf(
                    "%s%n  %-16s %7s %8s %8s %8s %8s%n",
                    file.getFileName(), "milliseconds", "hints", "mean", "median", "99%", "slowest");
            print("all", cases, millis, Technique.FULL_HOUSE);
            print("beyond singles", cases, millis, Technique.POINTING);
            print("chains and sets", cases, millis, Technique.X_CHAIN);
        }
    }

    /** Follows the hints to the solution, as a player with pencil marks would. */
    private static void play(Grid puzzle, List<HintCase> cases) {
        Teacher teacher = new Teacher();
        Position position = Position.ofProper(puzzle);
        while (!position.isSolved()) {
            Game game = Game.of(puzzle).at(position.toGrid());
            Step step = teacher.hint(game).steps().getFirst().step();
            Content played = new Content.Puzzle(game.puzzle(), game.entries());
            cases.add(new HintCase(new Entry(1, 0, played, Notes.NONE), step.technique()));
            position.apply(step);
        }
    }

    private static double[] time(List<HintCase> cases) throws IOException {
        double[] millis = new double[cases.size()];
        for (int i = 0; i < millis.length; i++) {
            long start = CpuClock.nanos();
            List<Result> results = new ArrayList<>();
            HINT.run(new Chunk.Puzzles(List.of(cases.get(i).game())), Cancellation.NEVER, results::add);
            ResultWriter writer = Output.of(Format.JSONL).open(HINT.report(), OutputStream.nullOutputStream());
            writer.write(results.getFirst());
            writer.finish();
            millis[i] = (CpuClock.nanos() - start) / 1e6;
        }
        return millis;
    }

    private static void print(String name, List<HintCase> cases, double[] millis, Technique from) {
        double[] sorted = IntStream.range(0, millis.length)
                .filter(i -> cases.get(i).technique().compareTo(from) >= 0)
                .mapToDouble(i -> millis[i])
                .sorted()
                .toArray();
        int count = sorted.length;
        if (count > 0) {
            System.out.printf(
                    "  %-16s %7d %8.3f %8.3f %8.3f %8.3f%n",
                    name,
                    count,
                    Arrays.stream(sorted).sum() / count,
                    sorted[count / 2],
                    sorted[(int) (count * 0.99)],
                    sorted[count - 1]);
        }
    }
}
