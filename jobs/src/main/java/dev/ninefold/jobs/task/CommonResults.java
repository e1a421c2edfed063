package dev.ninefold.jobs.task;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The results that every task gives in the same way: for unreadable text, clashing givens and a spent budget. */
public final class CommonResults {
    private CommonResults() {}

    /** The puzzles that {@link #forEachPuzzle} passes on, for a task that works on all of them at once. */
    public static List<Grid> puzzles(List<Entry> entries) {
        List<Grid> puzzles = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            if (entry.content() instanceof Content.Puzzle puzzle) {
                puzzles.add(puzzle.givens());
            }
        }
        return puzzles;
    }

    /** Answers each damaged entry itself, and passes each readable one to {@code action}. */
    public static void forEachPuzzle(List<Entry> entries, Consumer<Result> sink, BiConsumer<Entry, Grid> action) {
        for (Entry entry : entries) {
            if (entry.content() instanceof Content.Puzzle puzzle) {
                action.accept(entry, puzzle.givens());
            } else if (entry.content() instanceof Content.Damaged damaged) {
                sink.accept(Result.invalid(entry, damaged.cause()));
            }
        }
    }

    /**
     * As {@link #forEachPuzzle}, for a textbook method, which knows only houses. It refuses each puzzle with rules by
     * name.
     */
    public static void forEachPuzzleWithoutRules(
            List<Entry> entries, Consumer<Result> sink, BiConsumer<Entry, Grid> action) {
        forEachPuzzle(
                entries,
                sink,
                (entry, puzzle) -> puzzle.layout()
                        .refusalBy("a textbook method")
                        .ifPresentOrElse(
                                reason -> sink.accept(Result.invalid(entry, reason)),
                                () -> action.accept(entry, puzzle)));
    }

    /** The result for a search that was cut off by the bound on memory. More steps would not help it. */
    public static Result outOfMemory(Entry entry) {
        return Result.gaveUp(entry, "the search needs more memory than a puzzle is allowed");
    }

    /** The result for a status that the engine gave. A failure carries its reason in place of the answer. */
    public static Result of(
            Entry entry, Grid puzzle, Status status, long maxSteps, @Nullable Grid answer, Fields fields) {
        return switch (status) {
            case INVALID ->
                Result.invalid(entry, puzzle.firstFault(entry.notes().symbols()).orElseThrow());
            case LIMIT -> Result.gaveUp(entry, "gave up after " + steps(maxSteps) + "; raise --max-steps");
            case UNIQUE, MULTIPLE, NONE -> new Result(entry, status, null, answer, fields);
        };
    }

    /** "1 step" or "20 steps". */
    public static String steps(long count) {
        return count + (count == 1 ? " step" : " steps");
    }
}
