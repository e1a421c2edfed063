package dev.ninefold.solve.internal.classic;

import static dev.ninefold.solve.internal.LaneSweep.LANES;

import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.Bands;
import dev.ninefold.solve.internal.LaneSweep;
import dev.ninefold.solve.internal.Search;
import org.jspecify.annotations.Nullable;

/** Solves classic puzzles and proves them unique: in the lanes where that is worthwhile, and otherwise one by one. */
public final class ClassicBatch implements LaneSearch.Feeder {

    /** Where the puzzles come from and their solutions go. */
    public interface Puzzles {
        int size();

        /** Writes a puzzle, as {@link Bands#load} does. */
        void load(int index, int[] words, int at, int stride);

        /** Takes a puzzle's first solution, perhaps more than once. The array is reused. */
        void solved(int index, byte[] digits);
    }

    private final Puzzles puzzles;
    private final Budget budget;
    private final @Nullable Status[] statuses;
    private final int[] puzzleInLane = new int[LANES];
    private final byte[] solution = new byte[Bands.CELLS];
    private int next;

    public ClassicBatch(Puzzles puzzles, Budget budget) {
        this.puzzles = puzzles;
        this.budget = budget;
        statuses = new Status[puzzles.size()];
    }

    /** Returns the statuses. Givens that clash are {@link Status#NONE} here. */
    public Status[] solve() {
        ClassicSearch search = new ClassicSearch();
        Status[] all = new Status[statuses.length];
        for (int index = 0; index < all.length; index++) {
            LaneSweep sweep = next == 0 ? VectorWarmup.lanesFor(all.length - index) : null;
            if (sweep != null) {
                solveInLanes(index, sweep);
            }
            Status status = statuses[index];
            all[index] = status == null ? solveAlone(index, search) : status;
        }
        return all;
    }

    /** Runs the puzzles from an index on. Returns the statuses, with null for a puzzle that the lanes gave up on. */
    public @Nullable Status[] solveInLanes(int from, LaneSweep sweep) {
        next = from;
        new LaneSearch(sweep, this, budget).run();
        return statuses;
    }

    private Status solveAlone(int index, ClassicSearch search) {
        Search.Tally tally = search.run(
                (words, at, stride) -> puzzles.load(index, words, at, stride), 2, budget, (ordinal, digits) -> {
                    if (ordinal == 1) {
                        puzzles.solved(index, digits);
                    }
                });
        return tally.status();
    }

    @Override
    public boolean start(int lane, int[] words) {
        if (next == statuses.length) {
            return false;
        }
        puzzleInLane[lane] = next;
        statuses[next] = Status.NONE;
        puzzles.load(next++, words, lane, LANES);
        return true;
    }

    @Override
    public boolean solved(int lane, int[] words) {
        int index = puzzleInLane[lane];
        boolean first = statuses[index] == Status.NONE;
        statuses[index] = first ? Status.UNIQUE : Status.MULTIPLE;
        if (first) {
            Bands.read(words, lane, LANES, solution);
            puzzles.solved(index, solution);
        }
        return first;
    }

    @Override
    public void ended(int lane, boolean gaveUp) {
        if (gaveUp) {
            statuses[puzzleInLane[lane]] = null;
        }
    }
}
