package dev.ninefold.solve.internal.constraint;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.internal.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Some rules of a layout, compiled for one search: the digits and peers that they add, and their propagators. */
public final class ConstraintModel implements Constraints {
    private static final int[] NONE = {};

    /** The work of finding what sums imply grows with the square of their number. */
    private static final int MOST_SUMS_COMPARED = 2000;

    /** Only past so many propagators is it worth looking for pairs that rules repeat. */
    private static final int MANY_PROPAGATORS = 4096;

    private record RelatedPair(int first, int second, Relation relation) {}

    /** The digits that each cell may have. */
    public final int[] allowed;
    /** For each cell, all its {@link #peers}. */
    public final int[][] peerLists;
    /** For each cell, the peers with which it shares no house. */
    public final int[][] otherPeers;

    public final PeerSets peers;
    public final List<Propagator> propagators = new ArrayList<>();

    public final Layout layout;
    private final SharedTables shared;
    private final List<LinearSum> sums = new ArrayList<>();
    private final AutomatonFilter.Nodes nodes = new AutomatonFilter.Nodes();
    private final SumGrouping grouping;
    private final int[] zeros;

    private final Map<Relation, PairFilter.Partners> partners = new HashMap<>();
    private final Set<RelatedPair> pairs = new HashSet<>();

    /** For each propagator, the index of its rule; null unless the model is {@link #itemized}. */
    private final @Nullable IntList origins;

    public ConstraintModel(Layout layout, List<ActiveRule> rules) {
        this(layout, rules, null);
    }

    /** A model in which all that a rule demands, but for its peers, is in propagators whose {@link #origin} it is. */
    public static ConstraintModel itemized(Layout layout, List<ActiveRule> rules) {
        return new ConstraintModel(layout, rules, new IntList());
    }

    private ConstraintModel(Layout layout, List<ActiveRule> rules, @Nullable IntList origins) {
        this.layout = layout;
        this.origins = origins;
        shared = SharedTables.of(layout);
        peers = new PeerSets(shared.housemates);
        allowed = new int[layout.cellCount()];
        Arrays.fill(allowed, layout.allDigits());
        otherPeers = new int[allowed.length][];
        Arrays.fill(otherPeers, NONE);
        zeros = new int[allowed.length];
        grouping = new SumGrouping(shared, peers);
        IntList originsOfSums = new IntList();
        for (int i = 0; i < rules.size(); i++) {
            rules.get(i).constrain(layout, this);
            if (origins != null) {
                origins.padTo(propagators.size(), i);
                originsOfSums.padTo(sums.size(), i);
            }
        }
        peerLists = shared.housemateLists.clone();
        for (int cell = 0; cell < allowed.length; cell++) {
            if (otherPeers[cell].length > 0) {
                int known = peerLists[cell].length;
                peerLists[cell] = Arrays.copyOf(peerLists[cell], known + otherPeers[cell].length);
                System.arraycopy(otherPeers[cell], 0, peerLists[cell], known, otherPeers[cell].length);
            }
        }
        // Sums come last, when it is known which of their cells differ.
        for (LinearSum sum : sums) {
            propagators.add(propagator(sum, false));
        }
        for (int i = 0; origins != null && i < sums.size(); i++) {
            origins.add(originsOfSums.get(i));
        }
    }

    /** The index of the rule that one of the {@link #propagators} of an {@link #itemized} model comes from. */
    public int origin(int propagator) {
        return Objects.requireNonNull(origins).get(propagator);
    }

    /** A propagator for a sum that is not part of the model. No cell may be listed twice. */
    public Propagator filterOfSum(int[] cells, int[] weights, int total) {
        return propagator(new LinearSum(cells, weights, total), false);
    }

    /** Whether it has sums or automata, which explain a removal by most of what they know. */
    public boolean hasLongReasons() {
        return !sums.isEmpty() || propagators.stream().anyMatch(Propagator::isSlow);
    }

    /** Whether each filled cell has one of its {@link #allowed} digits. */
    public boolean allowsGivens(byte[] digits) {
        int wrong = 0;
        for (int cell = 0; cell < allowed.length; cell++) {
            wrong |= (1 << digits[cell]) >> 1 & ~allowed[cell];
        }
        return wrong == 0;
    }

    /**
     * Adds propagators that follow from the others, and that repay their cost only in a longer search.
     *
     * @return whether there were any
     */
    public boolean addImplied(int[] candidates) {
        int before = propagators.size();
        if (!sums.isEmpty() && sums.size() <= MOST_SUMS_COMPARED) {
            for (ImpliedSums.Implied implied : new ImpliedSums(layout, sums, candidates).find()) {
                if (implied.sum().cells().length == 0) {
                    restrict(0, 0);
                    return true;
                }
                propagators.add(propagator(implied.sum(), implied.loose()));
            }
            for (LinearSum sum : new CombinedSums(grouping, candidates, layout.size()).find(sums)) {
                propagators.add(propagator(sum, false));
            }
        }
        return propagators.size() > before;
    }

    @Override
    public void restrict(int cell, int digits) {
        allowed[cell] &= digits;
        if (origins != null && (layout.allDigits() & ~digits) != 0) {
            propagators.add(new AllowedDigitsFilter(cell, digits));
        }
    }

    @Override
    public void allDifferent(int... cells) {
        if (cells.length >= layout.size()) {
            digitSet(cells, cells.length == layout.size() ? new int[] {layout.allDigits()} : NONE);
        } else {
            addPeers(cells);
        }
    }

    @Override
    public void digitSet(int[] cells, int[] sets) {
        if (sets.length == 0) {
            restrict(cells[0], 0);
        } else {
            addPeers(cells);
            propagators.add(new DigitSetFilter(cells, sets, layout.size(), false));
        }
    }

    private void addPeers(int[] cells) {
        for (int cell : cells) {
            for (int other : cells) {
                if (peers.add(cell, other)) {
                    otherPeers[cell] = IntList.appended(otherPeers[cell], other);
                }
            }
        }
    }

    @Override
    public void pair(int first, int second, Relation relation) {
        if (first == second) {
            for (int digit = 1; digit <= layout.size(); digit++) {
                restrict(first, relation.holds(digit, digit) ? -1 : ~(1 << (digit - 1)));
            }
            return;
        }
        if (propagators.size() < MANY_PROPAGATORS || pairs.add(new RelatedPair(first, second, relation))) {
            PairFilter.Partners table =
                    partners.computeIfAbsent(relation, _ -> PairFilter.Partners.of(relation, layout.size()));
            propagators.add(new PairFilter(new int[] {first, second}, table, peers.sees(first, second)));
        }
    }

    @Override
    public void sum(int[] cells, int[] weights, int total) {
        LinearSum sum = LinearSum.of(cells, weights, total, zeros);
        long reach = 0;
        for (int weight : sum.weights()) {
            reach += Math.abs(weight) * (long) layout.size();
        }
        if (Math.abs(total) > reach) {
            restrict(cells[0], 0);
        } else if (reach > 0) {
            sums.add(sum);
        }
    }

    @Override
    public void automaton(int[] cells, Automaton automaton) {
        propagators.add(shared.filters(automaton).make(cells, nodes));
    }

    private Propagator propagator(LinearSum sum, boolean loose) {
        SumGrouping.Grouped grouped = grouping.group(sum);
        int weight = sum.weights()[0];
        if (grouped.ends().length == 1 && Math.abs(weight) == 1) {
            Optional<int[]> sets = shared.combinations(sum.cells().length, weight * sum.total());
            if (sets.isPresent()) {
                return new DigitSetFilter(sum.cells(), sets.get(), layout.size(), true);
            }
        }
        return new SumFilter(grouped, layout.size(), peers, loose);
    }
}
