package dev.ninefold.grid.internal.rule;

import dev.ninefold.grid.Layout;

/** What a variant demands of the whole grid, beyond its houses. It survives turning and mirroring the board. */
public interface WholeGridRule {
    void constrain(Layout layout, Constraints out);

    /** The changes of digits under which the rule still says the same. */
    Relabelling relabelling();

    /** What a player needs to be told, since nothing is drawn: a title, a colon, and sentences. */
    String explanation(Layout layout);

    /** What it asks of one pair of cells, to follow "The anti-king rule": "makes them differ". */
    String demand();
}
