package dev.ninefold.logic;

import dev.ninefold.logic.internal.TechniqueRegistry;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.MemoryMeter;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import dev.ninefold.solve.Budget;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the steps of a position. A step of its {@link Budget} is one technique tried, or one pattern or implication
 * examined in a search that can grow large. The count runs on from call to call until {@link #renewBudget()}.
 *
 * <p>A reasoner keeps working memory between calls, so each thread needs its own.
 */
public final class Reasoner {
    /** The most that one technique's tables and what is {@linkplain #reserve reserved} may take between them. */
    public static final long MAX_BYTES = MemoryMeter.MAX_BYTES;

    /** The ratings of a rule's steps span those of several later techniques, up to this one. */
    private static final Technique LAST_AMONG_RULES = Technique.UNIQUE_RECTANGLE;

    /** So do those of the teaching order's chains and sets, from the first of these to the last. */
    private static final Technique FIRST_CHAIN = Technique.X_CHAIN;

    private static final Technique LAST_CHAIN = Technique.DEATH_BLOSSOM;

    /** The searches to try, easiest first. Techniques that are found together share one turn. */
    private final TechniqueDefinition[] turns;

    private final int[] everyTurn;
    private final int[] turnsWithoutRules;
    private final int[] turnsAfterSingles;
    private final int[] lowest;
    private final @Nullable Finder[] finders;
    private final StepCollector collector;
    private @Nullable LayoutTables tables;

    /** A reasoner that knows every technique of an order. */
    public Reasoner(Order order, Budget budget) {
        this(order, order.techniques(), budget);
    }

    /** A reasoner that knows only some techniques. They are tried easiest first, at their strength in {@code order}. */
    public Reasoner(Order order, Collection<Technique> techniques, Budget budget) {
        Set<Technique> known = EnumSet.noneOf(Technique.class);
        known.addAll(techniques);
        turns = known.stream()
                .map(technique -> TechniqueRegistry.definitionOf(technique).foundWith())
                .distinct()
                .map(TechniqueRegistry::definitionOf)
                .toArray(TechniqueDefinition[]::new);
        lowest = Arrays.stream(turns)
                .mapToInt(turn -> turn.technique().baseRating().tenths())
                .toArray();
        everyTurn = IntStream.range(0, turns.length).toArray();
        turnsWithoutRules = Arrays.stream(everyTurn)
                .filter(turn -> !turns[turn].technique().needsRules())
                .toArray();
        turnsAfterSingles = Arrays.stream(turnsWithoutRules)
                .filter(turn -> turns[turn].technique().compareTo(Technique.POINTING) >= 0)
                .toArray();
        finders = new Finder[turns.length];
        collector = new StepCollector(known, order == Order.TEACHING, budget);
    }

    /**
     * The easiest step: of the first technique that has any, the lowest rated and then the shortest. A lower rated step
     * of a later technique comes first among the teaching order's chains and sets, and under rules also up to unique
     * rectangles.
     */
    public Optional<Step> next(Position position) {
        return search(position.state, turnsFor(position.state), Rating.MAX, true, StepCollector::step);
    }

    /**
     * Makes the step that {@link #next} would give, without the cost of describing it. Nested chains are the exception:
     * to save a search, it may make any that is already proved and is no harder than one that it has made in this
     * position.
     *
     * @return empty, with the position unchanged, if there is no step or it is rated above {@code cap}
     */
    public Optional<Move> advance(Position position, Rating cap) {
        return search(position.state, turnsFor(position.state), cap, false, StepCollector::apply);
    }

    /**
     * As {@link #advance(Position, Rating)}, for a caller to whom steps up to {@code passedOver} are all alike. Easy
     * steps end in the same position whatever their order. So it may first place every single, which may solve the
     * position, and it may leave a direct technique to its plain form. That needs the whole scale, and a layout without
     * rules.
     */
    public Optional<Move> advance(Position position, Rating passedOver, Rating cap) {
        if (!Technique.NAKED_SINGLE.baseRating().isAbove(passedOver)) {
            position.state.placeEverySingle();
        }
        int[] due = Technique.HIDDEN_TRIPLE.baseRating().isAbove(passedOver) ? turnsWithoutRules : turnsAfterSingles;
        return position.blanks() == 0
                ? Optional.empty()
                : search(position.state, due, cap, false, StepCollector::apply);
    }

    /**
     * Reports every step of every known technique, easiest technique first, whether or not easier ones are open. Of
     * the chains that prove the same thing, a technique reports only the shortest. The position must not change until
     * this returns.
     */
    public void all(Position position, Consumer<Step> action) {
        all(position, Rating.MAX, action);
    }

    /** As {@link #all(Position, Consumer)}, without the steps that are rated above {@code cap}. */
    public void all(Position position, Rating cap, Consumer<Step> action) {
        collector.start(position.state, action, true, cap.tenths());
        for (int turn : turnsFor(position.state)) {
            if (lowest[turn] > cap.tenths() || !collector.spend(1)) {
                break;
            }
            Finder finder = startTurn(turn, position.state);
            try {
                finder.find(position.state, collector);
            } catch (MemoryMeter.Exceeded _) {
                break;
            } finally {
                endTurn(turn, finder);
            }
        }
    }

    /** Whether the budget or the memory has run out. If so, an answer of "no step" says nothing about the position. */
    public boolean isExhausted() {
        return collector.isExhausted();
    }

    /** The steps of its budget that it has used since {@link #renewBudget()}. */
    public long stepsUsed() {
        return collector.spent();
    }

    /** Whether it is exhausted because it needed more than {@link #MAX_BYTES}. */
    public boolean isOutOfMemory() {
        return collector.memory().isExceeded();
    }

    /**
     * Counts memory that the caller keeps, such as steps, against {@link #MAX_BYTES} until {@link #renewBudget()}. A
     * negative number gives memory back. The action of {@link #all} may call this.
     */
    public void reserve(long bytes) {
        collector.memory().reserve(bytes);
    }

    /** Starts the counts of steps and of memory again, as for a new puzzle. */
    public void renewBudget() {
        collector.renewBudget();
    }

    private <T> Optional<T> search(
            CandidateState state, int[] due, Rating cap, boolean withPattern, Function<StepCollector, T> takeBest) {
        collector.start(state, null, withPattern, cap.tenths());

        for (int i = 0; i < due.length && lowest[due[i]] <= cap.tenths() && collector.spend(1); i++) {
            int turn = due[i];
            Finder finder = startTurn(turn, state);
            try {
                finder.find(state, collector);
                if (collector.count() > 0 && i + 1 < due.length && mayFindEasier(state, turn, due[i + 1])) {
                    collector.detachBest();
                } else if (collector.count() > 0) {
                    boolean usable = !collector.isExhausted() && collector.bestRating() <= cap.tenths();
                    return usable ? Optional.of(takeBest.apply(collector)) : Optional.empty();
                }
            } catch (MemoryMeter.Exceeded _) {
                break;
            } finally {
                endTurn(turn, finder);
            }
        }
        return Optional.empty();
    }

    private int[] turnsFor(CandidateState state) {
        return state.tables.hasRules() ? everyTurn : turnsWithoutRules;
    }

    /** Whether the best step so far should wait for another turn. */
    private boolean mayFindEasier(CandidateState state, int turn, int next) {
        Technique later = turns[next].technique();
        boolean amongRules = state.tables.hasRules() && later.compareTo(LAST_AMONG_RULES) <= 0;
        boolean amongChains = collector.atFullStrength()
                && turns[turn].technique().compareTo(FIRST_CHAIN) >= 0
                && later.compareTo(LAST_CHAIN) <= 0;
        return (amongRules || amongChains) && collector.isWorthSeeking(lowest[next]) && !collector.isExhausted();
    }

    /** Only one technique at a time may hold large tables. */
    private void endTurn(int turn, Finder finder) {
        if (collector.memory().endSearch()) {
            finders[turn] = finder.withoutTables();
            collector.dropChains();
        }
    }

    @SuppressWarnings("ReferenceEquality") // Finders hold on to the very tables that they were made with.
    private Finder startTurn(int turn, CandidateState state) {
        collector.notePass();
        if (tables != state.tables) {
            tables = state.tables;
            Arrays.fill(finders, null);
        }
        Finder finder = finders[turn];
        if (finder == null) {
            finder = turns[turn].newFinder(state.tables);
            finders[turn] = finder;
        }
        return finder;
    }
}
