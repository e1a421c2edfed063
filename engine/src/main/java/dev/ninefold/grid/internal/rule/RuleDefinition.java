package dev.ninefold.grid.internal.rule;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;

/** What the name of a {@link Rule} means. A definition has no state. */
public interface RuleDefinition {
    /** How its cells must lie. */
    CellPattern pattern();

    default ValueUse valueUse() {
        return ValueUse.NONE;
    }

    /**
     * Checks what the pattern and the use of the value do not, and returns the one way to write the rule.
     *
     * @throws IllegalArgumentException with a message that can follow the rule's name and a colon
     */
    default Rule normalized(Rule rule, int size) {
        return rule;
    }

    /** Says what the rule demands. {@code cells} are the layout's numbers for the rule's cells. */
    void constrain(Rule rule, int[] cells, Layout layout, Constraints out);

    /** The changes of digits under which the rule still says the same. */
    default Relabelling relabelling(Rule rule) {
        return Relabelling.NONE;
    }

    /** Whether the rule says the same when the board is turned or mirrored, and its cells with it. */
    default boolean survivesTurning(Rule rule) {
        return true;
    }
}
