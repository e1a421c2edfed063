package dev.ninefold.solve.internal.classic;

import static dev.ninefold.solve.internal.LaneSweep.LANES;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.Bands;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Feeds a list's classic puzzles to the lanes, to be solved and proved unique. */
public final class LaneBatch implements LaneSearch.Feeder {
    private final Grid[] puzzles;
    private final @Nullable Outcome[] outcomes;
    private final int[] puzzleInLane = new int[LANES];
    private final byte[] digits = new byte[Bands.CELLS];
    private int next;

    /** Fills in the outcomes of the puzzles that the lanes can settle, and leaves the others null. */
    public LaneBatch(Grid[] puzzles, int from, @Nullable Outcome[] outcomes) {
        this.next = from;
        this.puzzles = puzzles;
        this.outcomes = outcomes;
    }

    @Override
    public boolean start(int lane, int[] words) {
        while (next < puzzles.length) {
            Grid puzzle = puzzles[next++];
            if (puzzle.layout().isClassic()) {
                puzzleInLane[lane] = next - 1;
                Bands.load(puzzle, words, lane, LANES);
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean solved(int lane, int[] words) {
        int index = puzzleInLane[lane];
        Outcome first = outcomes[index];
        if (first != null) {
            outcomes[index] = new Outcome(Status.MULTIPLE, first.solution());
            return false;
        }
        Bands.read(words, lane, LANES, digits);
        outcomes[index] = new Outcome(Status.UNIQUE, Optional.of(Grid.of(Layout.classic(), digits)));
        return true;
    }

    @Override
    public void ended(int lane, boolean gaveUp) {
        int index = puzzleInLane[lane];
        if (gaveUp) {
            outcomes[index] = null;
        } else if (outcomes[index] == null) {
            Status status = puzzles[index].clashes().isEmpty() ? Status.NONE : Status.INVALID;
            outcomes[index] = new Outcome(status, Optional.empty());
        }
    }
}
