package dev.ninefold.logic.internal.part;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.grid.internal.ruleset.RulePeers;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import dev.ninefold.solve.internal.constraint.Propagator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of a layout, cut into {@linkplain RulePart parts}, and the peers that they add. Threads may share it. */
public final class RuleTables {
    /** In the order of their cells, and not that in which the rules were listed. */
    public final RulePart[] parts;

    /** For each cell, the indices of the parts that it is in. */
    public final int[][] partsOf;

    /** For each cell, the peers with which it shares no house. */
    public final int[][] otherPeers;

    /** The most cells in a part. */
    public final int longest;

    private final Layout layout;
    private final House[] houses;
    private final List<ActiveRule> rules;
    private final ConstraintModel model;
    private final BitSet onListedRule = new BitSet();

    /** Made when first asked for. Threads that race here only make it twice. */
    private @Nullable CageCover cover;

    /** @param houses the full houses, in the order that gives them their numbers */
    public RuleTables(Layout layout, House[] houses) {
        this.layout = layout;
        this.houses = houses;
        rules = ActiveRule.of(layout);
        model = ConstraintModel.itemized(layout, rules);
        otherPeers = model.otherPeers;
        List<List<Propagator>> filters = new ArrayList<>();
        rules.forEach(_ -> filters.add(new ArrayList<>(2)));
        for (int i = 0; i < model.propagators.size(); i++) {
            filters.get(model.origin(i)).add(model.propagators.get(i));
        }
        List<RulePart> found = new ArrayList<>();
        for (int i = 0; i < rules.size(); i++) {
            addParts(rules.get(i), filters.get(i), found);
        }
        found.sort((a, b) -> Arrays.compare(a.cells, b.cells));
        parts = found.toArray(new RulePart[0]);
        partsOf = new int[layout.cellCount()][];
        Arrays.fill(partsOf, new int[0]);
        int most = 0;
        for (int part = 0; part < parts.length; part++) {
            most = Math.max(most, parts[part].cells.length);
            for (int cell : parts[part].cells) {
                partsOf[cell] = IntList.appended(partsOf[cell], part);
            }
        }
        longest = most;
    }

    private void addParts(ActiveRule rule, List<Propagator> filters, List<RulePart> found) {
        Function<List<Integer>, RuleUse> use = cells -> useOf(rule, cells);
        if (!(rule instanceof ActiveRule.OfCells(Rule listed, RuleDefinition definition))) {
            filters.forEach(filter -> found.add(new RulePart(List.of(filter), 0, use, model)));
            return;
        }
        for (Propagator filter : filters) {
            for (int cell : filter.cells) {
                onListedRule.set(cell);
            }
        }
        if (definition.holdsCellByCell()) {
            Map<Integer, List<Propagator>> byCell =
                    filters.stream().collect(Collectors.groupingBy(filter -> filter.cells[0]));
            byCell.values().forEach(own -> found.add(new RulePart(own, 0, use, model)));
        } else if (!filters.isEmpty()) {
            found.add(new RulePart(
                    filters, CageCover.isCageWithSum(listed) ? listed.values().getFirst() : 0, use, model));
        }
    }

    private static RuleUse useOf(ActiveRule rule, List<Integer> cells) {
        return switch (rule) {
            case ActiveRule.OfCells listed -> new RuleUse.OfRule(listed.rule(), cells);
            case ActiveRule.OfWholeGrid whole -> new RuleUse.OfVariant(whole.variant(), cells);
        };
    }

    /** The parts that a cell is in. */
    public Stream<RulePart> partsAt(int cell) {
        return Arrays.stream(partsOf[cell]).mapToObj(index -> parts[index]);
    }

    /** The part that a use of one rule stands for. */
    public RulePart partOf(RuleUse use) {
        return partsAt(use.cells().getFirst())
                .filter(part -> part.use().equals(use))
                .findFirst()
                .orElseThrow();
    }

    /** Whether a rule that is drawn on the grid narrows a cell, so that a player keeps pencil marks there. */
    public boolean isOnListedRule(int cell) {
        return onListedRule.get(cell);
    }

    /** Whether no rule says anything of a cell. */
    public boolean isFree(int cell) {
        return partsOf[cell].length == 0 && otherPeers[cell].length == 0;
    }

    /** The rule by which two cells that share no house must differ, if there is one. */
    public Optional<RuleUse> keepingApart(int cell, int other) {
        if (Arrays.stream(otherPeers[cell]).noneMatch(peer -> peer == other)) {
            return Optional.empty();
        }
        return rules.stream()
                .filter(rule -> RulePeers.keepsApart(rule, layout, cell, other))
                .findFirst()
                .map(rule -> useOf(rule, List.of(cell, other)));
    }

    /**
     * Whether every rule is kept when two digits change places.
     *
     * @param sides for each cell, 1 if it holds one of the digits, -1 if the other, and otherwise 0
     */
    public boolean allowSwap(int[] sides, int pair) {
        SwapCheck check = new SwapCheck(sides, pair, layout.size());
        rules.forEach(rule -> rule.constrain(layout, check));
        return check.passed();
    }

    public CageCover cover() {
        CageCover known = cover;
        if (known == null) {
            known = new CageCover(layout, HouseGroups.of(layout, houses));
            cover = known;
        }
        return known;
    }

    /** The part for a sum that follows from the rules. No cell may be listed twice. */
    public RulePart impliedSum(int[] cells, int[] weights, int total, Supplier<RuleUse> use) {
        synchronized (model) {
            return new RulePart(List.of(model.filterOfSum(cells, weights, total)), 0, _ -> use.get(), model);
        }
    }
}
