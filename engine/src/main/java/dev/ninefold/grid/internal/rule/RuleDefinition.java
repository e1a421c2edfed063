package dev.ninefold.grid.internal.rule;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.argument.Narrowing;
import java.util.stream.Stream;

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

    /**
     * The orders of the cells that say the same. A rule need list others only if they give it other constraints, as with an automaton.
     */
    default Stream<int[]> equivalentOrders(int[] cells) {
        return Stream.of(cells);
    }

    /** The changes of digits under which the rule still says the same. */
    default Relabelling relabelling(Rule rule) {
        return Relabelling.NONE;
    }

    /** Whether the rule says the same when the board is turned or mirrored, and its cells with it. */
    default boolean survivesTurning(Rule rule) {
        return true;
    }

    /** Draws the rule, in a way that differs from every other rule's even without colour. */
    void decorate(Rule rule, Layout layout, RuleCanvas out);

    /** What a player needs to be told about the layout's rules of this name: a title, a colon, and sentences. */
    String explanation(Layout layout);

    RuleWords words(Rule rule, Layout layout);

    /** Why the rule narrows some cells as it does. */
    default Sentence argue(Rule rule, Narrowing narrowing) {
        return narrowing.plainly();
    }

    /** Whether it says something of each of its cells in turn, which stands first in each of those constraints. */
    default boolean holdsCellByCell() {
        return false;
    }

    /** How many cells in a row show what it looks like; or 0, if a rule is small enough to be shown as it is. */
    default int sampleLength() {
        return switch (pattern()) {
            case SET -> 1;
            case LINE, LIST -> 3;
            case PAIR, SQUARE, ROW_OR_COLUMN, DIAGONAL -> 0;
        };
    }
}
