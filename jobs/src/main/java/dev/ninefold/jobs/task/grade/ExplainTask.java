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
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import java.util.List;
import java.util.function.Consumer;

/** Lists the steps from each puzzle, or game in progress, to its solution. */
public record ExplainTask(boolean spoilers, long maxSteps) implements PuzzleTask {
    static final Option<Boolean> NO_SPOILERS =
            Option.flag("no-spoilers", "Say where to look and with what technique, but never a digit.");

    static final Option<Technique> STOP_BEFORE = Option.choice(
            "stop-before",
            "NAME",
            Technique.values(),
            "Give the game at the first point where this technique is the next step, for a trainer.");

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
            return List.of(
                    "ninefold explain puzzle.txt --legend",
                    "ninefold explain --no-spoilers puzzle.txt",
                    "ninefold explain puzzle.txt -o solution.pdf",
                    "ninefold generate -n 20 --requires x-wing | ninefold explain --stop-before x-wing");
        }

        @Override
        public List<Option<?>> options() {
            return List.of(NO_SPOILERS, STOP_BEFORE);
        }

        @Override
        public Options settle(Options options, Format format) {
            if (!options.has(STOP_BEFORE)) {
                requireRoomForSteps(format);
            }
            return options;
        }

        @Override
        public Task task(Options options) {
            long maxSteps = options.get(WorkOptions.MAX_STEPS).orElse(Teacher.DEFAULT_MAX_STEPS);
            Technique technique = options.get(STOP_BEFORE).orElse(null);
            if (technique == null) {
                return new ExplainTask(!options.isOn(NO_SPOILERS), maxSteps);
            }
            if (options.isOn(NO_SPOILERS)) {
                throw new OptionException("--stop-before cannot be combined with --no-spoilers");
            }
            if (!Teacher.techniques().contains(technique)) {
                throw new OptionException(
                        technique + " is a step of ratings only; explain uses chains and sets in its place");
            }
            return new StopBeforeTask(technique, maxSteps);
        }
    }

    static void requireRoomForSteps(Format format) {
        if (format == Format.SVG) {
            throw new OptionException("svg is one picture and has no room for steps; use html, pdf, pretty or jsonl");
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
