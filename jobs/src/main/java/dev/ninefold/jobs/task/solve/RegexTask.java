package dev.ninefold.jobs.task.solve;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.textbook.Strategy;
import dev.ninefold.textbook.SudokuRegex;
import java.util.List;
import java.util.function.Consumer;

/** Writes out the regular expression that would solve each puzzle, and the text that it would match. */
record RegexTask() implements PuzzleTask {
    static final Option<Boolean> PRINT_REGEX =
            Option.flag("print-regex", "Print the expression of the regex strategy, and do not solve.");

    static Task of(Options options) {
        if (options.has(StrategyTask.INFERENCE)
                || options.get(StrategyTask.STRATEGY).orElse(Strategy.REGEX) != Strategy.REGEX) {
            throw new OptionException("--print-regex goes only with --strategy regex");
        }
        return new RegexTask();
    }

    @Override
    public Report report() {
        return Report.REGEX;
    }

    @Override
    public int classicCost() {
        return 64;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        CommonResults.forEachPuzzleWithoutRules(entries, sink, (entry, puzzle) -> {
            cancellation.throwIfCancelled();
            SudokuRegex regex = new SudokuRegex(puzzle);
            Fields fields = Fields.builder()
                    .put("regex", regex.expression())
                    .put("subject", regex.subject())
                    .build();
            sink.accept(new Result(entry, null, null, null, fields));
        });
    }
}
