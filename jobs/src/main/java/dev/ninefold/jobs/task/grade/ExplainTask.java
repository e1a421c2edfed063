package dev.ninefold.jobs.task.grade;

import dev.ninefold.explain.Teacher;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import java.util.List;
import java.util.function.Consumer;

/** Lists the steps from each puzzle, or game in progress, to its solution. */
public record ExplainTask(boolean spoilers, long maxSteps) implements PuzzleTask {
    static final Option<Boolean> NO_SPOILERS =
            Option.flag("no-spoilers", "Say where to look and with what technique, but never a digit.");

    /**
     * The cost of one explanation. It is set far above its running time, because its large result must keep chunks
     * small.
     */
    static final int COST = Chunk.FULL_COST / 8;

    /** The operation {@code explain}. */
    public static final class Definition implements OperationDefinition {
        @Override
        public String summary() {
            return "List every step to the solution, as a player would find it.";
        }

        @Override
        public List<String> examples() {
            return List.of("ninefold explain puzzle.txt --legend", "ninefold explain --no-spoilers puzzle.txt");
        }

        @Override
        public List<Option<?>> options() {
            return List.of(NO_SPOILERS);
        }

        @Override
        public Options settle(Options options, Format format) {
            requireRoomForSteps(format);
            return options;
        }

        @Override
        public Task task(Options options) {
            return new ExplainTask(
                    !options.isOn(NO_SPOILERS),
                    options.get(WorkOptions.MAX_STEPS).orElse(Teacher.DEFAULT_MAX_STEPS));
        }
    }

    static void requireRoomForSteps(Format format) {
        if (format.isBook()) {
            throw new OptionException(format + " prints puzzles and has no room for steps; use pretty, line or jsonl");
        }
    }

    @Override
    public Report report() {
        return Report.EXPLANATION;
    }

    @Override
    public int classicCost() {
        return COST;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Teacher teacher = new Teacher(new Budget(maxSteps, cancellation));
        new ExplanationResults(spoilers, maxSteps).forEachGame(entries, teacher::explain, sink);
    }
}
