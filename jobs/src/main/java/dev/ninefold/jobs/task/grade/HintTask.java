package dev.ninefold.jobs.task.grade;

import dev.ninefold.explain.Game;
import dev.ninefold.explain.Lesson;
import dev.ninefold.explain.Teacher;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Points out each game's mistakes or, if it has none, its next step.
 *
 * @param technique the only one to use, or null for the easiest
 */
public record HintTask(Extent extent, @Nullable Technique technique, boolean spoilers, long maxSteps)
        implements PuzzleTask {
    static final Option<Boolean> ALL = Option.flag("all", "List every step that is open, easiest first.");

    static final Option<Technique> TECHNIQUE = Option.choice(
            "technique", "NAME", Technique.values(), "Use only this technique, even if an easier one would do.");

    static final Option<Boolean> TO_PLACEMENT =
            Option.flag("to-placement", "Go on until a digit is placed, for a player who keeps no pencil marks.");

    /** How many steps a hint has. */
    public enum Extent {
        ONE,
        ALL,
        TO_PLACEMENT
    }

    /** The operation {@code hint}. */
    public static final class Definition implements OperationDefinition {
        @Override
        public String summary() {
            return "Point out a game's mistakes, or its next step.";
        }

        @Override
        public List<String> examples() {
            return List.of("ninefold hint game.json", "ninefold hint --all --technique x-wing pencil-marks.txt");
        }

        @Override
        public List<Option<?>> options() {
            return List.of(ALL, TECHNIQUE, TO_PLACEMENT, ExplainTask.NO_SPOILERS);
        }

        @Override
        public Options settle(Options options, Format format) {
            ExplainTask.requireRoomForSteps(format);
            return options;
        }

        @Override
        public Task task(Options options) {
            Extent extent = options.isOn(ALL) ? Extent.ALL : Extent.ONE;
            if (options.isOn(TO_PLACEMENT)) {
                if (options.isOn(ALL) || options.has(TECHNIQUE)) {
                    throw new OptionException("--to-placement cannot be combined with --all or --technique");
                }
                extent = Extent.TO_PLACEMENT;
            }
            return new HintTask(
                    extent,
                    options.get(TECHNIQUE).orElse(null),
                    !options.isOn(ExplainTask.NO_SPOILERS),
                    options.get(WorkOptions.MAX_STEPS).orElse(Teacher.DEFAULT_MAX_STEPS));
        }
    }

    @Override
    public Report report() {
        return switch (extent) {
            case ONE -> Report.HINT;
            case ALL -> Report.OPEN_STEPS;
            case TO_PLACEMENT -> Report.EXPLANATION;
        };
    }

    @Override
    public int classicCost() {
        return extent == Extent.ALL ? ExplainTask.COST : 64;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Teacher teacher = new Teacher(new Budget(maxSteps, cancellation));
        new ExplanationResults(spoilers, maxSteps).forEachGame(entries, game -> hint(teacher, game), sink);
    }

    private Lesson hint(Teacher teacher, Game game) {
        return switch (extent) {
            case ONE -> technique == null ? teacher.hint(game) : teacher.hint(game, technique);
            case ALL -> technique == null ? teacher.allHints(game) : teacher.allHints(game, technique);
            case TO_PLACEMENT -> teacher.hintToPlacement(game);
        };
    }
}
