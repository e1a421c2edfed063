package dev.ninefold.solve.internal.classic;

import static dev.ninefold.solve.internal.Bands.NEW_SINGLES;
import static dev.ninefold.solve.internal.LaneSweep.LANES;

import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.Bands;
import dev.ninefold.solve.internal.LaneSweep;
import java.util.Arrays;

/**
 * Many searches at once, one a lane. A {@link LaneSweep} propagates in all of them without a branch; then scalar code
 * serves just the lanes that are stuck, dead or solved, so no lane waits for another.
 *
 * <p>Each lane walks the tree that {@link ClassicSearch} would, guess for guess. It gives up where that search would
 * run out of budget or begin to look ahead.
 */
public final class LaneSearch {
    /**
     * Supplies the searches and takes their results. A lane's position in {@code words} is at {@code lane}, with stride
     * {@link LaneSweep#LANES}.
     */
    public interface Feeder {
        /**
         * Writes a free lane's next position, as {@link Bands#load} does, or returns false if there is none for now.
         */
        boolean start(int lane, int[] words);

        /** Takes a solution, and returns whether to look for another. */
        boolean solved(int lane, int[] words);

        /** Is told that a lane is free, before it is offered to {@link #start}. */
        void ended(int lane, boolean gaveUp);
    }

    /** A settled position has no new singles, so its candidates are all that a branch keeps. */
    private static final int SAVED = NEW_SINGLES;

    private final LaneSweep sweep;
    private final Feeder feeder;
    private final Budget budget;
    private final int maxGuesses;

    private final int[] words = new int[LaneSweep.WORDS * LANES];
    /** For each lane, the second branches of its guesses, with their words adjacent. */
    private final int[][] stacks = new int[LANES][8 * SAVED];

    private final int[] tops = new int[LANES];
    private final int[] guesses = new int[LANES];
    private int busy;

    public LaneSearch(LaneSweep sweep, Feeder feeder, Budget budget) {
        this.sweep = sweep;
        this.feeder = feeder;
        this.budget = budget;
        maxGuesses = (int) Math.min(budget.maxSteps(), ClassicSearch.GUESSES_BEFORE_LOOKAHEAD - 1);
    }

    /** Runs until every lane is free and the feeder has work for none of them. */
    public void run() {
        LaneSweep.Events events = new LaneSweep.Events();
        while (fill()) {
            budget.cancellation().throwIfCancelled();
            sweep.pass(words, events);
            serve(events);
        }
    }

    private boolean fill() {
        for (int free = ~busy; free != 0; free &= free - 1) {
            int lane = Integer.numberOfTrailingZeros(free);
            if (feeder.start(lane, words)) {
                busy |= 1 << lane;
                tops[lane] = 0;
                guesses[lane] = 0;
            }
        }
        return busy != 0;
    }

    private void serve(LaneSweep.Events events) {
        int back = events.dead & busy;
        int settled = events.settled & busy & ~back;
        for (int lanes = settled & ~events.full; lanes != 0; lanes &= lanes - 1) {
            guess(Integer.numberOfTrailingZeros(lanes));
        }
        for (int lanes = settled & events.full; lanes != 0; lanes &= lanes - 1) {
            int lane = Integer.numberOfTrailingZeros(lanes);
            if (!feeder.solved(lane, words)) {
                tops[lane] = 0;
            }
            back |= 1 << lane;
        }
        for (; back != 0; back &= back - 1) {
            backtrack(Integer.numberOfTrailingZeros(back));
        }
    }

    private void guess(int lane) {
        if (++guesses[lane] > maxGuesses) {
            end(lane, true);
            return;
        }
        int top = tops[lane];
        if (top == stacks[lane].length) {
            stacks[lane] = Arrays.copyOf(stacks[lane], 2 * top);
        }
        int[] stack = stacks[lane];
        int guess = GuessSelection.choose(words, lane, LANES);
        save(lane, 0, stack, top);
        save(lane, 9, stack, top);
        save(lane, 18, stack, top);
        GuessSelection.accept(words, lane, LANES, guess);
        GuessSelection.reject(stack, top, guess);
        tops[lane] = top + SAVED;
    }

    private void backtrack(int lane) {
        int top = tops[lane] - SAVED;
        if (top < 0) {
            end(lane, false);
            return;
        }
        int[] stack = stacks[lane];
        restore(lane, 0, stack, top);
        restore(lane, 9, stack, top);
        restore(lane, 18, stack, top);
        words[lane + NEW_SINGLES * LANES] = 0;
        words[lane + (NEW_SINGLES + 1) * LANES] = 0;
        words[lane + (NEW_SINGLES + 2) * LANES] = 0;
        tops[lane] = top;
    }

    /** Copies nine words. With both ends first, no other bound needs a check; a loop this short is slower. */
    private void save(int lane, int word, int[] stack, int top) {
        stack[top + word + 8] = words[lane + (word + 8) * LANES];
        stack[top + word] = words[lane + word * LANES];
        stack[top + word + 1] = words[lane + (word + 1) * LANES];
        stack[top + word + 2] = words[lane + (word + 2) * LANES];
        stack[top + word + 3] = words[lane + (word + 3) * LANES];
        stack[top + word + 4] = words[lane + (word + 4) * LANES];
        stack[top + word + 5] = words[lane + (word + 5) * LANES];
        stack[top + word + 6] = words[lane + (word + 6) * LANES];
        stack[top + word + 7] = words[lane + (word + 7) * LANES];
    }

    private void restore(int lane, int word, int[] stack, int top) {
        words[lane + (word + 8) * LANES] = stack[top + word + 8];
        words[lane + word * LANES] = stack[top + word];
        words[lane + (word + 1) * LANES] = stack[top + word + 1];
        words[lane + (word + 2) * LANES] = stack[top + word + 2];
        words[lane + (word + 3) * LANES] = stack[top + word + 3];
        words[lane + (word + 4) * LANES] = stack[top + word + 4];
        words[lane + (word + 5) * LANES] = stack[top + word + 5];
        words[lane + (word + 6) * LANES] = stack[top + word + 6];
        words[lane + (word + 7) * LANES] = stack[top + word + 7];
    }

    private void end(int lane, boolean gaveUp) {
        busy &= ~(1 << lane);
        feeder.ended(lane, gaveUp);
    }
}
