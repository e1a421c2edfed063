package dev.ninefold.grid.internal.rule.outside;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.canvas.CellGroups;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.List;

/** The digits of a diagonal add up to the value. They may repeat. */
public record LittleKiller() implements OutsideClue {
    @Override
    public CellPattern pattern() {
        return CellPattern.DIAGONAL;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.sum(cells, rule.values().getFirst());
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        List<Place> cells = rule.cells();
        Place first = cells.getFirst();
        // A diagonal of one cell cuts across a corner of the grid. Its clue stands above or below the frame.
        int down = cells.size() > 1 ? cells.get(1).row() - first.row() : first.row() == 0 ? 1 : -1;
        int right = cells.size() > 1 ? cells.get(1).column() - first.column() : first.column() == 0 ? -1 : 1;
        out.slantedClue(
                CellGroups.moved(first, -down, -right),
                first,
                String.valueOf(rule.values().getFirst()));
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords("diagonal", "adds up to " + rule.values().getFirst());
    }

    @Override
    public String explanation(Layout layout) {
        return "Little killer: the digits on the diagonal that the arrow points along add up to its number. They may repeat.";
    }
}
