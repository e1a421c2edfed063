package dev.ninefold.jobs.task;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Cancellation;
import java.util.List;
import java.util.function.Consumer;

/** A task that answers each puzzle of an input. */
public interface PuzzleTask extends Task {
    /** A rough cost of one classic puzzle, out of {@link Chunk#FULL_COST}. It only sizes chunks. */
    int classicCost();

    /**
     * A rough cost of one puzzle of any layout. Search grows far faster than the number of cells. A puzzle with rules
     * takes about a millisecond, and now and then a second, so a chunk holds only a few.
     */
    default int cost(Layout layout) {
        if (layout.isClassic()) {
            return classicCost();
        }
        double larger = Math.max(1, layout.cellCount() / 81.0);
        int atClassicSize = layout.hasRules() ? 32 * (classicCost() + 31) : classicCost() + 16;
        return (int) Math.min(Chunk.FULL_COST, atClassicSize * larger * larger * larger);
    }

    default int cost(Entry entry) {
        return entry.content() instanceof Content.Puzzle puzzle
                ? cost(puzzle.givens().layout())
                : 1;
    }

    /** Whether {@link #parts} can ever be more than 1. */
    default boolean canSplit() {
        return false;
    }

    void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink);

    @Override
    default void run(Chunk chunk, Cancellation cancellation, Consumer<Result> sink) {
        List<Entry> entries =
                chunk instanceof Chunk.Splittable(Entry entry) ? List.of(entry) : ((Chunk.Puzzles) chunk).entries();
        run(entries, cancellation, sink);
    }
}
