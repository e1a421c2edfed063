package dev.ninefold.jobs.task.solve;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.textbook.Attempt;
import dev.ninefold.textbook.Method;
import dev.ninefold.textbook.Strategy;
import dev.ninefold.textbook.TextbookSolver;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Solves each puzzle by a textbook strategy, and reports its guesses. */
record StrategyTask(Strategy strategy, List<Method> methods, long maxSteps) implements PuzzleTask {
    static final Option<Strategy> STRATEGY = Option.choice(
            "strategy",
            "NAME",
            Strategy.values(),
            "Search as a textbook does, and count the guesses: " + Option.names(Strategy.values()) + ".");

    static final Option<List<Method>> INFERENCE = new Option<>(
            "inference",
            "LIST",
            "What the waterfall strategy infers with, in order: ac3 and names of techniques, with commas between.",
            StrategyTask::methods);

    private static List<Method> methods(String names) {
        return Arrays.stream(names.toLowerCase(Locale.ROOT).split(",", -1))
                .map(name -> Method.named(name.strip())
                        .orElseThrow(() -> new IllegalArgumentException("'" + name.strip() + "' is not one of "
                                + Method.AC3 + ", " + Option.names(Technique.values()))))
                .distinct()
                .toList();
    }

    static Task of(Options options) {
        Strategy strategy = options.get(STRATEGY).orElse(Strategy.WATERFALL);
        if (options.has(INFERENCE) && strategy != Strategy.WATERFALL) {
            throw new OptionException("--inference goes with --strategy waterfall, not " + strategy);
        }
        return new StrategyTask(
                strategy,
                options.get(INFERENCE).orElse(Method.DEFAULTS),
                options.get(WorkOptions.MAX_STEPS).orElse(strategy.defaultMaxSteps()));
    }

    @Override
    public Report report() {
        return Report.SOLUTION;
    }

    @Override
    public int classicCost() {
        return Chunk.FULL_COST / 32;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        TextbookSolver solver = new TextbookSolver(strategy, methods, new Budget(maxSteps, cancellation));
        CommonResults.forEachPuzzleWithoutRules(entries, sink, (entry, puzzle) -> {
            Attempt attempt = solver.solve(puzzle);
            if (attempt.outOfMemory()) {
                sink.accept(CommonResults.outOfMemory(entry));
                return;
            }
            Grid solution = attempt.outcome().solution().orElse(null);
            Fields fields = Fields.builder().put("guesses", attempt.guesses()).build();
            sink.accept(CommonResults.of(entry, puzzle, attempt.outcome().status(), maxSteps, solution, fields));
        });
    }
}
