package dev.ninefold.logic.internal.search;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Move;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import dev.ninefold.solve.Budget;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The callback of every {@link Finder}. A finder fills in {@link #newStep()}, then calls {@link #report} or, if its
 * steps differ in rating, {@link #offer}. Either all steps are passed on, or the best is kept.
 */
public final class StepCollector {
    private static final int STEPS_BETWEEN_POLLS = 1 << 10;

    /**
     * What a step counts for under rules. Far more of those puzzles are beyond all techniques, and should not take a
     * minute to say so.
     */
    private static final int WEIGHT_UNDER_RULES = 4;

    private static final CandidateState NOTHING =
            new CandidateState(LayoutTables.of(Layout.classic()), Grid.empty(Layout.classic()), false);

    private final Set<Technique> wanted;
    private final boolean fullStrength;
    private final Budget budget;
    private final MemoryMeter memory = new MemoryMeter();
    private long spent;
    private long nextPoll;

    private CandidateState state = NOTHING;
    private @Nullable Consumer<Step> listener;
    private StepBuilder step = new StepBuilder(NOTHING);
    private StepBuilder best = new StepBuilder(NOTHING);
    private Technique bestTechnique = Technique.FULL_HOUSE;
    private int bestRating;
    private int bestLength;
    private int count;
    private int cap;
    private int weight = 1;
    private boolean patterns;

    public StepCollector(Set<Technique> wanted, boolean fullStrength, Budget budget) {
        this.wanted = wanted;
        this.fullStrength = fullStrength;
        this.budget = budget;
    }

    /** For going over work again that the budget has paid for already. It can still be cancelled. */
    public StepCollector unlimited() {
        return new StepCollector(wanted, fullStrength, new Budget(Long.MAX_VALUE, budget.cancellation()));
    }

    /** Begins a search for all steps or, without a listener, for the best. */
    public void start(CandidateState current, @Nullable Consumer<Step> all, boolean withPatterns, int cap) {
        this.cap = cap;
        weight = current.tables.hasRules() ? WEIGHT_UNDER_RULES : 1;
        patterns = withPatterns;
        state = current;
        listener = all;
        bestRating = Integer.MAX_VALUE;
        count = 0;
    }

    public MemoryMeter memory() {
        return memory;
    }

    /** Lets go of the tables from which the steps' chains could be traced. The best step can still be made. */
    public void dropChains() {
        step.dropChains();
        best.dropChains();
    }

    /** Lets the best step outlast the tables of the search that found it. */
    public void detachBest() {
        if (patterns) {
            best.detach();
        }
    }

    public boolean wantsAll() {
        return listener != null;
    }

    /** False if the best step will only be made, and never shown. */
    public boolean wantsPatterns() {
        return patterns;
    }

    public boolean wants(Technique technique) {
        return wanted.contains(technique);
    }

    /** Whether a finder should go beyond the forms of its technique that the scale knows. */
    public boolean atFullStrength() {
        return fullStrength;
    }

    /** An empty step to fill in. It is valid until the next call. */
    public StepBuilder newStep() {
        return step.clear(state);
    }

    /**
     * Hands in the new step at the technique's base rating. One that changes nothing is ignored.
     *
     * @return whether the finder should stop
     */
    public boolean report(Technique technique) {
        return report(technique, technique.baseRating().tenths());
    }

    /** As {@link #report(Technique)}, for a finder that comes upon its steps easiest first. */
    public boolean report(Technique technique, int rating) {
        offer(technique, rating, 0);
        return bestRating <= rating;
    }

    /** Hands in the new step. Among steps of one rating, the one with the least {@code length} is best. */
    public void offer(Technique technique, int rating, int length) {
        if (!step.hasEffect() || !wants(technique) || !wouldKeep(rating, length) || isExhausted()) {
            return;
        }
        count++;
        if (listener != null) {
            if (rating <= cap) {
                listener.accept(step.toStep(technique, rating));
            }
            return;
        }
        StepBuilder spare = best;
        best = step;
        step = spare;
        bestTechnique = technique;
        bestRating = rating;
        bestLength = length;
    }

    /** Whether a step of this rating and length is still worth looking for. */
    public boolean wouldKeep(int rating, int length) {
        return rating < bestRating || (rating == bestRating && length < bestLength);
    }

    /** Whether a step of this rating could still be the one that is asked for. */
    public boolean isWorthSeeking(int rating) {
        return rating <= cap && rating < bestRating;
    }

    public boolean isAboveCap(int rating) {
        return rating > cap;
    }

    /** The number of steps taken in since {@link #start}. */
    public int count() {
        return count;
    }

    public int bestRating() {
        return bestRating;
    }

    public Step step() {
        return best.toStep(bestTechnique, bestRating);
    }

    public Move apply() {
        best.apply();
        return new Move(bestTechnique, new Rating(bestRating));
    }

    /**
     * Counts work, and looks at the cancellation signal.
     *
     * @return false once the budget has run out, when the finder should stop
     */
    public boolean spend(int steps) {
        spent += (long) weight * steps;
        if (spent >= nextPoll) {
            budget.cancellation().throwIfCancelled();
            nextPoll = spent + STEPS_BETWEEN_POLLS;
        }
        return !isExhausted();
    }

    /** Notes a pass over the grid that costs the budget little or nothing, so that the signal is looked at in time. */
    public void notePass() {
        nextPoll -= state.tables.cellCount;
        spend(0);
    }

    public long spent() {
        return spent;
    }

    public boolean isExhausted() {
        return spent > budget.maxSteps() || memory.isExceeded();
    }

    public void renewBudget() {
        memory.renew();
        spent = 0;
        nextPoll = 0;
    }
}
