package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.ValueUse;
import java.util.Arrays;
import java.util.List;

/**
 * The digits of the shaft add up to the number in the bulb. The bulb is the first cell or, as a pill, as many cells as
 * the value says, with the ones last. The shaft may start beside any of them.
 */
public record SumArrow() implements RuleDefinition {
    private static final int LONGEST_PILL = 4;

    @Override
    public CellPattern pattern() {
        return CellPattern.LIST;
    }

    @Override
    public ValueUse valueUse() {
        return ValueUse.OPTIONAL;
    }

    @Override
    public Rule normalized(Rule rule, int size) {
        int length = bulbLength(rule);
        List<Place> cells = rule.cells();
        CellPattern.require(
                length >= 1 && length <= LONGEST_PILL,
                "its value is the number of cells in its bulb, from 1 to " + LONGEST_PILL);
        CellPattern.require(cells.size() > length, "it needs a cell beyond its bulb");
        List<Place> bulb = CellPattern.SET.checked(cells.subList(0, length), size);
        CellPattern.requireUnbroken(bulb);
        if (bulb.stream().noneMatch(cell -> CellPattern.touch(cell, cells.get(length)))) {
            CellPattern.requireUnbroken(cells.subList(length - 1, length + 1));
        }
        CellPattern.requireUnbroken(cells.subList(length, cells.size()));
        return length == 1 ? new Rule(rule.name(), cells, List.of()) : rule;
    }

    private static int bulbLength(Rule rule) {
        return rule.value().orElse(1);
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int[] weights = new int[cells.length];
        Arrays.fill(weights, 1);
        for (int i = bulbLength(rule) - 1, weight = -1; i >= 0; i--, weight *= 10) {
            weights[i] = weight;
        }
        out.sum(cells, weights, 0);
    }

    /** A pill is read from the left or from the top. */
    @Override
    public boolean survivesTurning(Rule rule) {
        return bulbLength(rule) == 1;
    }
}
