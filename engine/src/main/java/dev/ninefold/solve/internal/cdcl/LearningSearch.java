package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.ResumableSearch;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.Search.Tally;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import org.jspecify.annotations.Nullable;

/**
 * Conflict-driven clause learning (CDCL) on one layout: guess, propagate the singles, learn a nogood from each
 * conflict, jump back to the level where it implies something, and restart now and then.
 *
 * <p>It stores no solutions. After one, the last guess is replaced by its opposite and that level becomes the
 * <i>floor</i>. No jump or restart goes below the floor, and a conflict on it reverses the guess before in the same
 * way. The levels up to the floor are thus plain backtracking, which meets each solution once.
 */
final class LearningSearch implements Search, ResumableSearch {
    /**
     * How soon the search starts over and how much it remembers.
     *
     * @param conflicts the length of the shortest run between restarts
     * @param nogoods how many are kept at first; each halving makes room for a twentieth more
     */
    record Schedule(int conflicts, int nogoods) {
        static final Schedule USUAL = new Schedule(100, 4000);
    }

    /** A search that is this many guesses deep is filling a grid, not refuting one. */
    private static final int WIDE_OPEN = 64;

    /** Where solutions abound, old nogoods cost more to watch than they save, so all go after this many solutions. */
    private static final int FORGET_EVERY = 128;

    private final Schedule schedule;
    private final Trail trail;
    private final ActivityHeap activity;
    private final ConflictAnalysis analysis;
    private final AllDifferentFilter allDifferent;

    private @Nullable RulePropagation rules;
    private @Nullable SeededRandom random;
    private boolean open;
    /** Whether the trail holds a solution that has been handed out. */
    private boolean solved;

    private long solutions;
    private long conflicts;
    private long guesses;
    private int floor;
    private int capacity;
    private int restarts;
    private long untilRestart;
    private boolean byActivity;
    /** How long the trail was when the floor was last narrowed. */
    private int narrowed;

    LearningSearch(HouseTables houses, Schedule schedule) {
        this.schedule = schedule;
        trail = new Trail(houses);
        activity = new ActivityHeap(houses);
        analysis = new ConflictAnalysis(trail, activity);
        allDifferent = new AllDifferentFilter(trail);
    }

    @Override
    public Tally run(Grid puzzle, long limit, Budget budget, Listener listener) {
        return run(puzzle, null, limit, budget, listener, null);
    }

    Tally run(
            Grid puzzle,
            @Nullable ConstraintModel model,
            long limit,
            Budget budget,
            Listener listener,
            @Nullable SeededRandom random) {
        start(puzzle, model, random);
        Stop stop = Stop.SOLVED;
        while (stop == Stop.SOLVED && solutions < limit) {
            stop = advance(Long.MAX_VALUE, budget.maxSteps(), budget.cancellation());
            if (stop == Stop.SOLVED) {
                listener.solved(solutions, trail.digits);
            }
        }
        return new Tally(solutions, stop == Stop.PAUSED);
    }

    /**
     * Takes up a puzzle.
     *
     * @param model its rules, if it has any
     * @param random picks the digit of each free guess; without it, that is the lowest
     */
    void start(Grid puzzle, @Nullable ConstraintModel model, @Nullable SeededRandom random) {
        this.random = random;
        activity.clear();
        floor = 0;
        narrowed = -1;
        resetSchedule();
        solved = false;
        solutions = 0;
        conflicts = 0;
        guesses = 0;
        open = trail.load(puzzle, model);
        rules = open && model != null ? new RulePropagation(trail, model) : null;
        trail.explainRulesBy(rules);
    }

    @Override
    public Stop advance(long mostConflicts, long mostGuesses, Cancellation cancellation) {
        if (solved) {
            solved = false;
            resetSchedule();
            open = reverseLastGuess();
            if (solutions % FORGET_EVERY == 0) {
                forget();
            }
        }
        while (open) {
            cancellation.throwIfCancelled();
            if (!(rules == null ? trail.propagate() : rules.propagate())) {
                conflicts++;
                open = learn();
            } else if (trail.isFull()) {
                solved = true;
                solutions++;
                return Stop.SOLVED;
            } else if (untilRestart <= 0 || trail.nogoods.exceeds(capacity)) {
                open = restart();
            } else if (conflicts >= mostConflicts || guesses >= mostGuesses) {
                return Stop.PAUSED;
            } else {
                guesses++;
                trail.guess(chooseGuess());
            }
        }
        return Stop.FINISHED;
    }

    @Override
    public byte[] solution() {
        return trail.digits;
    }

    @Override
    public long guesses() {
        return guesses;
    }

    /** Lets go of the last puzzle's rules, which may be large. */
    void dropRules() {
        rules = null;
        trail.explainRulesBy(null);
    }

    /** Whether it has grown too large to be kept for another puzzle. */
    boolean isLarge() {
        return trail.nogoods.isLarge();
    }

    private void forget() {
        trail.forgetReasons();
        trail.nogoods.clear();
        activity.clear();
    }

    private void resetSchedule() {
        capacity = schedule.nogoods;
        restarts = 0;
        byActivity = true;
        untilRestart = schedule.conflicts;
    }

    /** Always a placement, which settles far more than a removal does. */
    private int chooseGuess() {
        int literal = byActivity ? activity.mostActive(trail) : Literal.NONE;
        if (literal != Literal.NONE) {
            return literal;
        }
        int cell = trail.cellWithFewestCandidates();
        int digits = trail.candidates(cell);
        return Literal.placed(cell, Integer.numberOfTrailingZeros(random == null ? digits : random.oneBitOf(digits)));
    }

    /** Returns false when nothing is left to search, as the next two do. */
    private boolean learn() {
        if (trail.level() == floor) {
            return reverseLastGuess();
        }
        untilRestart--;
        backTo(Math.max(floor, analysis.takeConflict()));
        if (trail.level() == floor) {
            return reverseLastGuess();
        }
        backTo(Math.max(floor, analysis.analyze()));
        analysis.learn();
        return true;
    }

    private boolean reverseLastGuess() {
        if (trail.level() == 0) {
            return false;
        }
        int guess = trail.literal(trail.startOf(trail.level()));
        floor = trail.level() - 1;
        narrowed = -1;
        backTo(floor);
        return trail.add(Literal.opposite(guess), Trail.UNEXPLAINED);
    }

    private boolean restart() {
        // Guessing by activity is the way to a proof, but on a nearly empty grid it can stay in a dead end for long.
        // There, every other run guesses in the cell with the fewest candidates.
        byActivity = !byActivity || trail.level() - floor < WIDE_OPEN;
        backTo(floor);
        if (trail.nogoods.exceeds(capacity)) {
            trail.forgetReasons();
            trail.nogoods.halve();
            capacity += 1 + schedule.nogoods / 20;
        }
        untilRestart = (long) schedule.conflicts * luby(++restarts);
        if (trail.length() != narrowed) {
            if (!allDifferent.narrow()) {
                return reverseLastGuess();
            }
            narrowed = trail.length();
        }
        return true;
    }

    private void backTo(int level) {
        if (level < trail.level()) {
            activity.reopenAbove(level, trail);
            trail.backTo(level);
            if (rules != null) {
                rules.backTo(trail.length());
            }
        }
    }

    /** 1, 1, 2, 1, 1, 2, 4, 1, ...: runs of every length get about the same share of the time. */
    private static int luby(int index) {
        int top = Integer.highestOneBit(index);
        return index == 2 * top - 1 ? top : luby(index - top + 1);
    }
}
