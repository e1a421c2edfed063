package dev.ninefold.jobs.task;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Solves each puzzle and settles whether its solution is unique. */
public record SolveTask(long maxSteps) implements PuzzleTask {
    public static Task of(Options options) {
        return new SolveTask(options.get(WorkOptions.MAX_STEPS).orElse(Solver.DEFAULT_MAX_STEPS));
    }

    @Override
    public Report report() {
        return Report.SOLUTION;
    }

    @Override
    public int classicCost() {
        return 1;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        List<Grid> puzzles = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            if (entry.content() instanceof Content.Puzzle puzzle) {
                puzzles.add(puzzle.givens());
            }
        }
        Iterator<Outcome> outcomes = new Solver(new Budget(maxSteps, cancellation))
                .solveEach(puzzles)
                .iterator();
        Verdicts.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            Outcome outcome = outcomes.next();
            Grid solution = outcome.solution().orElse(null);
            sink.accept(Verdicts.of(entry, puzzle, outcome.status(), maxSteps, solution, Fields.NONE));
        });
    }
}
