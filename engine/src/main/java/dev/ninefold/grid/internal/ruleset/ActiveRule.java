package dev.ninefold.grid.internal.ruleset;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.WholeGridRule;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the things that a layout demands beyond its houses: a {@link Rule}, or a variant's rule of the whole grid. It
 * says the same whether or not the others are applied, so a dot that is left out still spares its pair.
 */
public sealed interface ActiveRule {
    /** Those of the whole grid, and then the layout's {@linkplain Layout#rules() rules}. */
    static List<ActiveRule> of(Layout layout) {
        List<ActiveRule> active = new ArrayList<>();
        for (Variant variant : layout.shape().variants()) {
            RuleRegistry.wholeGrid(variant).ifPresent(rule -> active.add(new OfWholeGrid(variant, rule)));
        }
        for (Rule rule : layout.rules()) {
            active.add(new OfCells(rule, RuleRegistry.definition(rule.name())));
        }
        return active;
    }

    void constrain(Layout layout, Constraints out);

    /** As a line of input would have it: {@code cage:15:r1c1,r1c2}, or {@code anti-knight}. */
    String text();

    /** The changes of digits under which it still says the same. */
    Relabelling relabelling();

    /** Whether it says the same when the board is turned or mirrored, and its cells with it. */
    boolean survivesTurning();

    /** A rule that lists its cells. */
    record OfCells(Rule rule, RuleDefinition definition) implements ActiveRule {
        @Override
        public void constrain(Layout layout, Constraints out) {
            definition.constrain(rule, layout.cellsOf(rule), layout, out);
        }

        @Override
        public String text() {
            return rule.toString();
        }

        @Override
        public Relabelling relabelling() {
            return definition.relabelling(rule);
        }

        @Override
        public boolean survivesTurning() {
            return definition.survivesTurning(rule);
        }
    }

    /** The rule of a variant. */
    record OfWholeGrid(Variant variant, WholeGridRule rule) implements ActiveRule {
        @Override
        public void constrain(Layout layout, Constraints out) {
            rule.constrain(layout, out);
        }

        @Override
        public String text() {
            return variant.toString();
        }

        @Override
        public Relabelling relabelling() {
            return rule.relabelling();
        }

        @Override
        public boolean survivesTurning() {
            return true;
        }
    }
}
