package dev.ninefold.logic.internal.search;

import dev.ninefold.internal.DigitMasks;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateOrder;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A step being written down, in memory that is used again and again. It becomes a {@link Step} only on demand. */
public final class StepBuilder {
    private final IntList cells = new IntList();
    private final IntList houses = new IntList();

    /** Where each group starts and ends in {@link #cells}. */
    private final IntList groups = new IntList();

    /** Each is {@code cell << 5 | digit}. */
    private final IntList placements = new IntList();

    private final IntList eliminations = new IntList();
    private CandidateState state;
    private int digits;
    private int type;
    private boolean detached;
    private @Nullable Supplier<List<Chain>> chains;
    private @Nullable Supplier<List<RuleUse>> rules;

    StepBuilder(CandidateState state) {
        this.state = state;
    }

    StepBuilder clear(CandidateState current) {
        state = current;
        cells.clear();
        houses.clear();
        groups.clear();
        placements.clear();
        eliminations.clear();
        digits = 0;
        type = 0;
        chains = null;
        rules = null;
        detached = false;
        return this;
    }

    public void cell(int cell) {
        cells.add(cell);
    }

    public void cells(int house, int spots) {
        for (int rest = spots; rest != 0; rest &= rest - 1) {
            cells.add(state.tables.cellsOf[house][Bits.lowest(rest)]);
        }
    }

    /** Adds cells that play one part together. */
    public void group(IntList members) {
        groups.add(cells.size());
        for (int i = 0; i < members.size(); i++) {
            cells.add(members.get(i));
        }
        groups.add(cells.size());
    }

    public void group(int house, int spots) {
        groups.add(cells.size());
        cells(house, spots);
        groups.add(cells.size());
    }

    public void house(int house) {
        houses.add(house);
    }

    public void digits(int mask) {
        digits |= mask;
    }

    public void type(int number) {
        type = number;
    }

    /** Names a way to trace the chains, which is used, if at all, before the finder's next search. */
    public void chains(Supplier<List<Chain>> tracer) {
        chains = tracer;
    }

    /** As {@link #chains}, for the rules that the step uses outside its chains. */
    public void rules(Supplier<List<RuleUse>> lister) {
        rules = lister;
    }

    /** Traces the chains and lists the rules now, so that the step can wait while other techniques are tried. */
    void detach() {
        List<Chain> traced = chains == null ? List.of() : chains.get();
        List<RuleUse> listed = rules == null ? List.of() : rules.get();
        chains = () -> traced;
        rules = () -> listed;
        detached = true;
    }

    void dropChains() {
        if (!detached) {
            rules = null;
            chains = null;
        }
    }

    /** Makes this the step of a single: one cell, and the digit that it takes. */
    public StepBuilder single(int cell, int digit) {
        cell(cell);
        digits(1 << digit);
        place(cell, digit);
        return this;
    }

    public void place(int cell, int digit) {
        placements.add(cell << 5 | digit);
    }

    /** Removes those digits of a mask that the cell has. */
    public void eliminate(int cell, int mask) {
        for (int rest = mask & state.candidates[cell]; rest != 0; rest &= rest - 1) {
            eliminations.add(cell << 5 | Bits.lowest(rest));
        }
    }

    public void eliminate(int house, int spots, int mask) {
        for (int rest = spots; rest != 0; rest &= rest - 1) {
            eliminate(state.tables.cellsOf[house][Bits.lowest(rest)], mask);
        }
    }

    /** Removes a digit from every cell that sees all of {@code holders}. */
    public void eliminateSeenBy(IntList holders, int digit) {
        int words = state.tables.words;
        for (int w = 0; w < words; w++) {
            long seen = state.cellsWith[digit * words + w];
            for (int i = 0; i < holders.size(); i++) {
                seen &= state.tables.peers[holders.get(i) * words + w];
            }
            for (; seen != 0; seen &= seen - 1) {
                eliminations.add(Bits.lowest(w, seen) << 5 | digit);
            }
        }
    }

    public boolean hasEffect() {
        return placements.size() + eliminations.size() > 0;
    }

    List<Candidate> eliminations() {
        return unpack(eliminations);
    }

    void apply() {
        for (int i = 0; i < eliminations.size(); i++) {
            int cell = eliminations.get(i) >> 5;
            int digit = eliminations.get(i) & 31;
            if ((state.candidates[cell] >> digit & 1) != 0) {
                state.eliminate(cell, digit);
            }
        }
        for (int i = 0; i < placements.size(); i++) {
            state.place(placements.get(i) >> 5, placements.get(i) & 31);
        }
    }

    Step toStep(Technique technique, int rating) {
        LayoutTables tables = state.tables;
        List<Chain> traced = chains == null ? List.of() : chains.get();
        List<Candidate> mentioned = traced.stream()
                .flatMap(chain -> Stream.concat(
                        Stream.of(chain.assumption()), chain.links().stream().map(Chain.Link::effect)))
                .flatMap(fact -> fact.candidates().stream())
                .toList();
        int layoutDigits = LayoutTables.translate(digits, tables.layoutDigit);
        Step.Pattern pattern = new Step.Pattern(
                type,
                Stream.concat(
                                IntStream.of(cells.toArray()).mapToObj(cell -> tables.layoutCell[cell]),
                                mentioned.stream().map(Candidate::cell))
                        .distinct()
                        .toList(),
                IntStream.of(houses.toArray())
                        .mapToObj(house -> tables.houses[house])
                        .toList(),
                Stream.concat(
                                DigitMasks.digits(layoutDigits).stream(),
                                mentioned.stream().map(Candidate::digit))
                        .distinct()
                        .sorted()
                        .toList(),
                traced,
                IntStream.range(0, groups.size() / 2).mapToObj(this::groupAt).toList(),
                tables.hasRules() ? rulesUsed(traced) : List.of());
        return new Step(technique, new Rating(rating), pattern, unpack(placements), unpack(eliminations));
    }

    private List<RuleUse> rulesUsed(List<Chain> traced) {
        Set<RuleUse> used = new LinkedHashSet<>(rules == null ? List.of() : rules.get());
        addRules(traced, used);
        return List.copyOf(used);
    }

    private static void addRules(List<Chain> chains, Set<RuleUse> used) {
        for (Chain chain : chains) {
            for (Chain.Link link : chain.links()) {
                Optional.ofNullable(link.rule()).ifPresent(used::add);
                addRules(link.nested(), used);
            }
        }
    }

    private List<Integer> groupAt(int index) {
        return IntStream.range(groups.get(2 * index), groups.get(2 * index + 1))
                .mapToObj(i -> state.tables.layoutCell[cells.get(i)])
                .sorted()
                .toList();
    }

    private List<Candidate> unpack(IntList packed) {
        return IntStream.of(packed.toArray())
                .mapToObj(each -> state.tables.describe(each >> 5, each & 31))
                .distinct()
                .sorted(CandidateOrder.BY_CELL_THEN_DIGIT)
                .toList();
    }
}
