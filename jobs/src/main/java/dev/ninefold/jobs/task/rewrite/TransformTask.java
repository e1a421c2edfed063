package dev.ninefold.jobs.task.rewrite;

import dev.ninefold.formats.read.PuzzleReader;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.generate.Minimizer;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.symmetry.Canonical;
import dev.ninefold.symmetry.Mapping;
import dev.ninefold.symmetry.Shuffle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Rewrites each puzzle: minimizes it, then shuffles it or puts it in canonical form. The result gets its own solution
 * if the input came with one.
 *
 * @param copies how many disguises a shuffle makes of each puzzle
 * @param solutions whether every result gets its solution
 * @param maxSteps for each search of minimizing
 * @param solverSteps for finding a solution
 */
public record TransformTask(
        boolean minimize,
        boolean shuffle,
        int copies,
        boolean canonical,
        boolean solutions,
        long seed,
        long maxSteps,
        long solverSteps)
        implements PuzzleTask {
    private static final Option<Boolean> SHUFFLE =
            Option.flag("shuffle", "Disguise each puzzle as a random equivalent one.");
    private static final Option<Boolean> CANONICAL =
            Option.flag("canonical", "Write the one form that all equivalent classic puzzles share.");
    private static final Option<Boolean> MINIMIZE =
            Option.flag("minimize", "Remove givens for as long as the solution stays unique.");

    private static final Option<Long> COPIES =
            Option.number("copies", 1, 1000, "With --shuffle, make N different disguises of each puzzle.");

    /** Odd, so that no two draws have one seed, and large, so that none has that of a user. */
    private static final long BETWEEN_DRAWS = 0x2545F4914F6CDD1DL;

    /** A puzzle with rules may have no further disguise, and then one is repeated. */
    private static final int DRAWS_OF_A_COPY = 32;

    /** The operation {@code transform}. */
    public static final class Definition implements OperationDefinition {
        @Override
        public String summary() {
            return "Shuffle or minimize puzzles, or put them in canonical form.";
        }

        @Override
        public List<String> examples() {
            return List.of(
                    "ninefold transform --canonical puzzles.txt",
                    "ninefold transform --shuffle --copies 10 --solutions puzzles.jsonl -o disguised.jsonl",
                    "ninefold transform --minimize --shuffle --seed 7 puzzles.txt");
        }

        @Override
        public List<Option<?>> options() {
            return List.of(SHUFFLE, COPIES, CANONICAL, MINIMIZE);
        }

        @Override
        public Options settle(Options options, Format format) {
            return options.isOn(SHUFFLE) ? WorkOptions.withSeed(options) : options;
        }

        @Override
        public Task task(Options options) {
            TransformTask task = new TransformTask(
                    options.isOn(MINIMIZE),
                    options.isOn(SHUFFLE),
                    options.get(COPIES).orElse(1L).intValue(),
                    options.isOn(CANONICAL),
                    OutputOptions.wantsSolutions(options),
                    options.get(WorkOptions.SEED).orElse(0L),
                    options.get(WorkOptions.MAX_STEPS).orElse(Minimizer.DEFAULT_MAX_STEPS),
                    options.get(WorkOptions.MAX_STEPS).orElse(Solver.DEFAULT_MAX_STEPS));
            if (!task.minimize && !task.shuffle && !task.canonical) {
                throw new OptionException("transform needs --shuffle, --canonical or --minimize");
            }
            if (options.has(COPIES) && !task.shuffle) {
                throw new OptionException("--copies needs --shuffle");
            }
            if (task.shuffle && task.canonical) {
                throw new OptionException("--canonical would undo --shuffle; choose one");
            }
            return task;
        }
    }

    @Override
    public Report report() {
        return Report.REWRITE;
    }

    @Override
    public int classicCost() {
        return Math.min(Chunk.FULL_COST, (minimize ? 14 : 0) + 2 * copies);
    }

    @Override
    public long mostRecordsEach() {
        return copies;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Minimizer minimizer = new Minimizer(new Budget(maxSteps, cancellation));
        Solver solver = new Solver(new Budget(solverSteps, cancellation));
        CommonResults.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            cancellation.throwIfCancelled();
            rewrite(entry, puzzle, minimizer, solver).forEach(sink);
        });
    }

    private List<Result> rewrite(Entry entry, Grid puzzle, Minimizer minimizer, Solver solver) {
        if (canonical && (!Canonical.supports(puzzle.layout()) || puzzle.hasMarks())) {
            return List.of(Result.invalid(
                    entry,
                    puzzle.layout()
                            .refusalBy("--canonical")
                            .orElse("--canonical is offered only for classic 9x9 puzzles without pencil marks")));
        }
        Grid rewritten = puzzle;
        if (minimize) {
            Minimizer.Result outcome = minimizer.minimize(puzzle);
            if (outcome.minimal().isEmpty()) {
                return List.of(CommonResults.of(entry, puzzle, outcome.status(), maxSteps, null, Fields.NONE));
            }
            rewritten = outcome.minimal().get();
        }
        Grid solution = PuzzleReader.carriedSolution(entry).orElse(null);
        Status status = null;
        Notes notes = entry.notes();
        if (solution == null && (solutions || PuzzleReader.claimsSolution(entry))) {
            Outcome outcome = solver.solve(puzzle);
            solution = outcome.solution().orElse(null);
            status = solutions && outcome.status() != Status.UNIQUE ? outcome.status() : null;
        }
        List<Result> results = new ArrayList<>();
        for (UnaryOperator<Grid> mapping : mappings(rewritten, entry.index(), solution != null)) {
            Fields.Builder fields = Fields.builder();
            if (shuffle) {
                fields.put("seed", seed);
            } else if (canonical) {
                fields.put("form", Canonical.VERSION);
            }
            if (copies > 1) {
                fields.put("copy", results.size() + 1);
            }
            if (solution != null) {
                fields.put("result_solution", mapping.apply(solution).toString(notes.symbols()));
            }
            results.add(
                    status == null
                            ? new Result(entry, null, null, mapping.apply(rewritten), fields.build())
                            : CommonResults.of(
                                    entry, puzzle, status, solverSteps, mapping.apply(rewritten), fields.build()));
        }
        return results;
    }

    private List<UnaryOperator<Grid>> mappings(Grid puzzle, long index, boolean withSolution) {
        if (canonical) {
            return List.of(withSolution ? Canonical.mapping(puzzle)::apply : Canonical::of);
        } else if (!shuffle) {
            return List.of(UnaryOperator.identity());
        }
        List<UnaryOperator<Grid>> mappings = new ArrayList<>();
        Set<Grid> made = new HashSet<>();
        for (long draw = 0; mappings.size() < copies; ) {
            Mapping mapping;
            int tries = 0;
            do {
                mapping = Shuffle.mapping(puzzle.layout(), seed + BETWEEN_DRAWS * draw++, index);
            } while (copies > 1 && !made.add(mapping.apply(puzzle)) && ++tries < DRAWS_OF_A_COPY);
            mappings.add(mapping::apply);
        }
        return mappings;
    }
}
