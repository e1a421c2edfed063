package dev.ninefold.logic;

import dev.ninefold.logic.internal.graph.AllForcingChains;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Proves that no step on the way through a position is above some rating, several times sooner than taking the easiest
 * step at each turn would show it.
 *
 * <p>It uses only steps that later eliminations cannot spoil: where one of their candidates has gone, an easier step
 * has the same effect. So whatever path the rating takes, the first of these steps that it has not made is still open
 * to it. They can therefore be made in any order, and all chains of a position at once.
 *
 * <p>It keeps working memory between calls, so each thread needs its own.
 */
public final class RatingBound {

    /** Up to here, no step of the scale can be spoilt. Of the later ones, forcing chains cannot. */
    public static final Rating IN_ANY_ORDER = Technique.XY_WING.baseRating();

    private static final int MOST_CELLS = 81;

    private final Reasoner lockedCandidates;
    private final Reasoner patterns;
    private final StepCollector chainBudget;
    private @Nullable LayoutTables tables;
    private @Nullable AllForcingChains chains;

    public RatingBound(Cancellation cancellation) {
        Budget unlimited = new Budget(Long.MAX_VALUE, cancellation);
        lockedCandidates = new Reasoner(Order.SCALE, EnumSet.of(Technique.POINTING, Technique.CLAIMING), unlimited);
        patterns = new Reasoner(
                Order.SCALE,
                EnumSet.of(
                        Technique.NAKED_PAIR, Technique.HIDDEN_PAIR, Technique.NAKED_TRIPLE, Technique.HIDDEN_TRIPLE),
                unlimited);
        chainBudget = new StepCollector(Set.of(), false, unlimited);
    }

    /**
     * Takes such steps up to a rating, and returns whether they solve a position that has one solution. False proves
     * nothing. It is also the answer, with no step taken, below the rating of forcing chains, under rules, and beyond
     * 9x9.
     */
    public boolean finishes(Position position, Rating cap) {
        CandidateState state = position.state;
        if (Technique.FORCING_CHAIN.baseRating().isAbove(cap)
                || state.tables.hasRules()
                || state.tables.cellCount > MOST_CELLS) {
            return false;
        }
        do {
            state.placeEverySingle();
        } while (state.blanks() > 0
                && (exhaust(lockedCandidates, position) || followChains(state, cap) || exhaust(patterns, position)));
        return state.blanks() == 0;
    }

    private static boolean exhaust(Reasoner reasoner, Position position) {
        int steps = 0;
        while (reasoner.advance(position, IN_ANY_ORDER).isPresent()) {
            steps++;
        }
        return steps > 0;
    }

    @SuppressWarnings("ReferenceEquality") // The search holds on to the very tables that it was made with.
    private boolean followChains(CandidateState state, Rating cap) {
        if (chains == null || tables != state.tables) {
            tables = state.tables;
            chains = new AllForcingChains(state.tables);
        }
        chainBudget.memory().endSearch();
        return chains.eliminate(state, cap.tenths(), chainBudget);
    }
}
