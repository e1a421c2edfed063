package dev.ninefold.grid.internal.ruleset;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import java.util.ArrayList;
import java.util.List;

/** Checks that rules fit a layout, and brings each into the one form in which it is kept. */
public final class RuleCheck {
    private RuleCheck() {}

    /** Throws {@link IllegalArgumentException}, naming the first rule that does not fit. */
    public static List<Rule> checked(List<Rule> rules, Layout layout) {
        int cells = 0;
        List<Rule> checked = new ArrayList<>();
        for (Rule rule : rules) {
            requireFewEnough(rules.size(), rule.cells().size());
            try {
                checked.add(checked(rule, layout));
            } catch (IllegalArgumentException e) {
                String where = rule.cells().isEmpty()
                        ? ""
                        : " at " + RuleText.cellName(rule.cells().getFirst());
                throw new IllegalArgumentException("the rule " + rule.name() + where + ": " + e.getMessage(), e);
            }
            cells += checked.getLast().cells().size();
            requireFewEnough(rules.size(), cells);
        }
        return List.copyOf(checked);
    }

    private static Rule checked(Rule rule, Layout layout) {
        if (layout.gridCorners().size() > 1) {
            throw new IllegalArgumentException(
                    "rules need a single grid, and this is " + layout.shape().variantNames());
        }
        RuleDefinition definition = RuleRegistry.definition(rule.name());
        List<Place> cells = definition.pattern().checked(rule.cells(), layout.size());
        definition.valueUse().check(rule.values());
        return definition.normalized(new Rule(rule.name(), cells, rule.values()), layout.size());
    }

    static void requireFewEnough(int rules, int cells) {
        if (rules > Rule.MAX_RULES) {
            throw new IllegalArgumentException("a puzzle may have at most " + Rule.MAX_RULES + " rules");
        }
        if (cells > Rule.MAX_CELLS) {
            throw new IllegalArgumentException("the rules of a puzzle may list at most " + Rule.MAX_CELLS + " cells");
        }
    }
}
