package dev.ninefold.jobs.task.solve;

import dev.ninefold.formats.record.BatchConsumer;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.PlainEntries;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Solves each puzzle and settles whether its solution is unique. */
public record SolveTask(long maxSteps) implements PuzzleTask {
    /** About 300,000 plain lines. Solving the easiest without the lanes takes as long as their warm-up. */
    private static final long BYTES_WORTH_LANES = 25_000_000;

    /** The operation {@code solve}. Its options may choose another of this package's tasks. */
    public static final class Definition implements OperationDefinition {
        @Override
        public String summary() {
            return "Solve puzzles and prove each solution unique.";
        }

        @Override
        public List<String> examples() {
            return List.of(
                    "ninefold solve ..4..723...2.....8..3.12.4....6...2....45...18....3.6.2....1.......3..85..9......",
                    "ninefold solve puzzles.txt.gz -o solved.jsonl",
                    "ninefold solve --all --limit 100 puzzle.txt",
                    "ninefold solve --strategy mrv --format csv puzzles.txt",
                    "cat puzzles.txt | ninefold solve --server http://127.0.0.1:8080");
        }

        @Override
        public List<Option<?>> options() {
            return List.of(
                    EnumerateTask.ALL,
                    EnumerateTask.LIMIT,
                    StrategyTask.STRATEGY,
                    StrategyTask.INFERENCE,
                    RegexTask.PRINT_REGEX);
        }

        @Override
        public Task task(Options options) {
            boolean printing = options.isOn(RegexTask.PRINT_REGEX);
            boolean textbook = printing || options.has(StrategyTask.STRATEGY) || options.has(StrategyTask.INFERENCE);
            if (options.isOn(EnumerateTask.ALL)) {
                if (textbook) {
                    throw new OptionException(
                            "--all cannot use a textbook strategy, which stops at the first solution");
                }
                return EnumerateTask.of(options);
            } else if (options.has(EnumerateTask.LIMIT)) {
                throw new OptionException("--limit goes with --all; --max-steps bounds the work of solving");
            } else if (textbook) {
                return printing ? RegexTask.of(options) : StrategyTask.of(options);
            }
            return new SolveTask(options.get(WorkOptions.MAX_STEPS).orElse(Solver.DEFAULT_MAX_STEPS));
        }
    }

    @Override
    public Report report() {
        return Report.SOLUTION;
    }

    @Override
    public void prepareFor(long inputBytes) {
        if (inputBytes > BYTES_WORTH_LANES) {
            Solver.startLanes();
        }
    }

    @Override
    public int classicCost() {
        return 1;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Solver solver = new Solver(new Budget(maxSteps, cancellation));
        if (entries instanceof PlainEntries plain) {
            solvePlain(solver, plain, sink);
            return;
        }
        Iterator<Outcome> outcomes =
                solver.solveEach(CommonResults.puzzles(entries)).iterator();
        CommonResults.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            Outcome outcome = outcomes.next();
            Grid solution = outcome.solution().orElse(null);
            sink.accept(CommonResults.of(entry, puzzle, outcome.status(), maxSteps, solution, Fields.NONE));
        });
    }

    /** Only a puzzle that is not proper becomes an object. */
    private void solvePlain(Solver solver, PlainEntries entries, Consumer<Result> sink) {
        byte[] cells = new byte[entries.cells().length];
        Status[] statuses = solver.solveClassic(entries.cells(), cells);
        PlainSolutions solutions = new PlainSolutions(entries, cells);
        for (int from = 0, end = 0; from < statuses.length; from = ++end) {
            while (end < statuses.length && statuses[end] == Status.UNIQUE) {
                end++;
            }
            if (end > from) {
                BatchConsumer.passAll(solutions.subList(from, end), sink);
            }
            if (end < statuses.length) {
                Result result = solutions.get(end);
                Grid puzzle = ((Content.Puzzle) result.entry().content()).givens();
                Grid first = statuses[end] == Status.MULTIPLE ? result.answer() : null;
                sink.accept(CommonResults.of(result.entry(), puzzle, statuses[end], maxSteps, first, Fields.NONE));
            }
        }
    }
}
