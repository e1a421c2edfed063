package dev.ninefold.jobs.task.generate;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.generate.ChoiceCounter;
import dev.ninefold.generate.Generated;
import dev.ninefold.generate.Generator;
import dev.ninefold.generate.Recipe;
import dev.ninefold.grade.Grader;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.jobs.option.GenerateOptions;
import dev.ninefold.jobs.option.InputOptions;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.GenerateChunkPlan;
import dev.ninefold.jobs.task.InputlessTask;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.jobs.task.grade.GradeFields;
import dev.ninefold.logic.Rating;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a slice of the series of puzzles that an order and a seed define. */
public final class GenerateTask implements InputlessTask {
    private static final long CHUNK_MICROSECONDS = 400_000;
    private static final long FIRST_CHUNK_MICROSECONDS = 2_000;

    /** How many times longer a puzzle takes if it is graded although its recipe names no difficulty. */
    private static final int GRADING_COST_FACTOR = 25;

    /** A chunk on a cluster may be this many times larger. */
    private static final int CLUSTER_GROWTH = 64;

    /**
     * The most puzzles in a chunk. Its results then stay within a few megabytes, so a slow worker's chunk is cheap to
     * run twice.
     */
    private static final int MOST_PUZZLES = 32_768;

    private final Options options;
    private final Recipe recipe;
    private final long seed;
    private final long start;
    private final long count;
    private final long maxSteps;
    private final boolean graded;
    private final Notes notes;

    private GenerateTask(Options options) {
        this.options = options;
        recipe = GenerateOptions.recipe(options);
        seed = options.get(WorkOptions.SEED).orElse(0L);
        start = WorkOptions.start(options);
        count = options.get(GenerateOptions.COUNT).orElse(1L);
        maxSteps = options.get(WorkOptions.MAX_STEPS).orElse(recipe.defaultMaxSteps());
        graded = options.isOn(GenerateOptions.GRADE);
        notes = new Notes(null, null, options.get(InputOptions.SYMBOLS).orElse(Symbols.STANDARD), Fields.NONE);
    }

    /** The operation {@code generate}. */
    public static final class Definition implements OperationDefinition {
        @Override
        public String summary() {
            return "Make new puzzles of any shape and difficulty.";
        }

        @Override
        public List<String> examples() {
            return List.of(
                    "ninefold generate -n 1000 --level difficult --seed 7 -o bank.jsonl",
                    "ninefold generate -n 200 --level medium --symmetry rotate180 --solutions -o book.pdf",
                    "ninefold generate --variant killer --level medium -n 100 --solutions -o killer.pdf",
                    "ninefold generate --requires swordfish",
                    "ninefold generate --variant jigsaw --size 6");
        }

        @Override
        public List<Option<?>> options() {
            return GenerateOptions.ALL;
        }

        @Override
        public boolean readsPuzzles() {
            return false;
        }

        @Override
        public Options settle(Options options, Format format) {
            // Here and not in task, which must still bind the options of a job that is stored.
            Optional<String> outOfReach = GenerateOptions.recipe(options).outOfReach();
            if (outOfReach.isPresent() && !options.has(WorkOptions.MAX_STEPS)) {
                throw new OptionException(outOfReach.get() + "; to try all the same, give --max-steps");
            }
            boolean namesDifficulty =
                    options.get(GenerateOptions.LEVEL).flatMap(level -> level).isPresent()
                            || options.has(GenerateOptions.RATING)
                            || options.has(GenerateOptions.REQUIRES);
            boolean graded = !options.isOn(GenerateOptions.NO_GRADE)
                    && (namesDifficulty || format.showsGrade() || options.has(OutputOptions.SORT));
            return WorkOptions.withSeed(options).withDefault(GenerateOptions.GRADE, graded);
        }

        @Override
        public Task task(Options options) {
            GenerateTask task = new GenerateTask(options);
            if (task.graded && options.isOn(GenerateOptions.NO_GRADE)) {
                throw new OptionException("choose one of --grade and --no-grade");
            }
            int size = GenerateOptions.shape(options).box().size();
            if (task.notes.symbols().characters().length() < size) {
                throw new OptionException("--symbols needs " + size + " symbols for this grid");
            }
            if (task.recipe.mayRepeat() && task.start + task.count - 1 > Generator.LONGEST_REMEMBERED) {
                throw new OptionException(String.format(
                        Locale.ROOT,
                        "on grids up to 6x6, a series ends at puzzle %,d, since each is checked against all before it",
                        Generator.LONGEST_REMEMBERED));
            }
            return task;
        }
    }

    @Override
    public Report report() {
        return Report.PUZZLE;
    }

    @Override
    public Task shownOnlyAs(Format format) {
        return format.showsGrade() ? this : new GenerateTask(options.without(GenerateOptions.GRADE));
    }

    @Override
    public long count() {
        return count;
    }

    @Override
    public boolean needsTrial() {
        return recipe.needsTrial();
    }

    @Override
    public void tryOut() {
        try {
            recipe.tryOut();
        } catch (IllegalArgumentException e) {
            throw new OptionException(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public GenerateChunkPlan plan() {
        return plan(puzzlesIn(CHUNK_MICROSECONDS));
    }

    @Override
    public GenerateChunkPlan planForCluster(int threads) {
        long share = count / ((long) Chunk.LEAST_PER_THREAD * threads);
        long usual = puzzlesIn(CHUNK_MICROSECONDS);
        return plan(Math.clamp(share, usual, Math.min(usual * CLUSTER_GROWTH, MOST_PUZZLES)));
    }

    private GenerateChunkPlan plan(long largest) {
        // Only a chunk that has seen every earlier puzzle can tell a repeat.
        return recipe.mayRepeat()
                ? new GenerateChunkPlan(start, count, Math.max(1, count), Math.max(1, count))
                : new GenerateChunkPlan(start, count, puzzlesIn(FIRST_CHUNK_MICROSECONDS), largest);
    }

    private long puzzlesIn(long microseconds) {
        long microsecondsEach =
                recipe.estimatedMicroseconds(graded) * (graded && !recipe.namesDifficulty() ? GRADING_COST_FACTOR : 1);
        return Math.clamp(microseconds / microsecondsEach, 1, Chunk.FULL_COST);
    }

    @Override
    public void run(Chunk chunk, Cancellation cancellation, Consumer<Result> sink) {
        Chunk.Range range = (Chunk.Range) chunk;
        Recorder recorder = new Recorder(range.first(), cancellation, sink);
        Generator generator = new Generator(recipe, new Budget(maxSteps, cancellation), graded);
        switch (generator.generate(seed, range.first(), range.size(), recorder)) {
            case COMPLETE -> {}
            case STEP_LIMIT ->
                recorder.giveUp("puzzle " + recorder.next + " was not found in " + CommonResults.steps(maxSteps) + "; "
                        + advice("raise --max-steps"));
            case NO_MORE -> recorder.giveUp("only repeats turn up; " + advice("raise --size"));
        }
    }

    private String advice(String otherwise) {
        Stream<String> demands =
                GenerateOptions.DEMANDS.stream().filter(options::has).map(option -> "--" + option.name());
        String named = demands.collect(Collectors.joining(" or "));
        return named.isEmpty() ? otherwise : "relax " + named + ", or " + otherwise;
    }

    @Override
    public Optional<String> shortfall(Result result) {
        if (result.status() != Status.LIMIT) {
            return Optional.empty();
        }
        long made = result.entry().index() - start;
        return Optional.of(String.format(
                Locale.ROOT, "made %,d of %,d %s: %s", made, count, count == 1 ? "puzzle" : "puzzles", result.error()));
    }

    /** Turns one chunk's puzzles into records. */
    private final class Recorder implements Consumer<Generated> {
        private final Consumer<Result> sink;
        private final Grader grader;
        private final ChoiceCounter choiceCounter;
        private long next;

        Recorder(long first, Cancellation cancellation, Consumer<Result> sink) {
            this.sink = sink;
            next = first;
            grader = new Grader(new Budget(Generator.GRADING_STEPS, cancellation));
            choiceCounter = new ChoiceCounter(cancellation);
        }

        @Override
        public void accept(Generated made) {
            Grid puzzle = made.puzzle();
            Fields.Builder fields = Fields.builder();
            if (graded) {
                made.grade()
                        .or(() -> grader.gradeProper(puzzle, Rating.MAX))
                        .ifPresent(grade -> fields.putAll(GradeFields.of(puzzle, grade)));
            }
            fields.put("clues", puzzle.clues());
            options.get(GenerateOptions.REQUIRES).ifPresent(technique -> fields.put("requires", technique.toString()));
            if (graded || options.isOn(GenerateOptions.SINGLE_PATH)) {
                fields.put("choices", Math.round(100 * choiceCounter.of(puzzle, made.solution())) / 100.0);
            }
            fields.put("seed", seed).put("generator", Generator.VERSION);
            Entry entry = new Entry(next++, 0, new Content.Puzzle(puzzle), notes);
            sink.accept(new Result(entry, Status.UNIQUE, null, made.solution(), fields.build()));
        }

        void giveUp(String cause) {
            sink.accept(Result.gaveUp(new Entry(next, 0, new Content.Damaged("", cause), notes), cause));
        }
    }
}
