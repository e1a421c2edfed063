package dev.ninefold.benchmarks.textbook;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.BenchmarkPuzzle;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Status;
import dev.ninefold.textbook.Attempt;
import dev.ninefold.textbook.Strategy;
import dev.ninefold.textbook.TextbookSolver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints the guesses of each textbook strategy on each puzzle of some files, as a Markdown table. */
public final class StrategyTable {
    private StrategyTable() {}

    public static void main(String[] arguments) throws IOException {
        List<Path> files = new BenchmarkArguments(arguments).only().files();
        print("puzzle", Strategy::toString);
        print("-".repeat(16), _ -> "-".repeat(9) + ":");
        for (Path file : files) {
            List<Entry> entries = BenchmarkPuzzle.read(file).stream()
                    .map(BenchmarkPuzzle::entry)
                    .toList();
            for (Entry entry : entries) {
                String place = entries.size() > 1 ? ":" + entry.line() : "";
                print(file.getFileName() + place, strategy -> guesses(strategy, entry));
            }
        }
    }

    private static String guesses(Strategy strategy, Entry entry) {
        if (!(entry.content() instanceof Content.Puzzle puzzle)) {
            return Status.INVALID.toString();
        }
        Attempt attempt = new TextbookSolver(strategy, Budget.of(strategy.defaultMaxSteps())).solve(puzzle.givens());
        Status status = attempt.outcome().status();
        return status == Status.LIMIT || status == Status.INVALID
                ? status.toString()
                : Long.toString(attempt.guesses());
    }

    private static void print(String heading, Function<Strategy, String> cell) {
        System.out.println(Arrays.stream(Strategy.values())
                .map(strategy -> "%10s".formatted(cell.apply(strategy)))
                .collect(Collectors.joining(" | ", "| %-16s | ".formatted(heading), " |")));
    }
}
