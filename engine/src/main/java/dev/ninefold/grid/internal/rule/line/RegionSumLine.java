package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellOrders;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.internal.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The walls of the boxes cut the line into parts that all have the same sum. A closed line has no ends to cut it. */
public record RegionSumLine() implements RuleDefinition {
    private static final Stroke THREAD = Stroke.solid(new Ink(0x78c3f5), 0.06);
    private static final Stroke BLOCKS =
            new Stroke(THREAD.ink(), Pens.BAND, List.of(0.18, 0.14, 0.36, 0.14, 0.18, 0.0), false);

    /** Each part is set equal to this many others. One would do, but a search does not see far along a chain. */
    private static final int LINKS = 4;

    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        boolean closed = cells[0] == cells[cells.length - 1];
        List<IntList> parts = new ArrayList<>();
        for (int i = 0; i < cells.length - (closed ? 1 : 0); i++) {
            if (i == 0 || box(layout, cells[i]) != box(layout, cells[i - 1])) {
                parts.add(new IntList());
            }
            parts.getLast().add(cells[i]);
        }
        if (closed && parts.size() > 1 && box(layout, cells[0]) == box(layout, cells[cells.length - 2])) {
            for (int cell : parts.removeLast().toArray()) {
                parts.getFirst().add(cell);
            }
        }
        parts.sort(Comparator.comparingInt(IntList::size));
        for (int i = 0; i < Math.min(LINKS, parts.size()); i++) {
            for (IntList other : parts.subList(i + 1, parts.size())) {
                out.equalSums(other.toArray(), parts.get(i).toArray());
            }
        }
    }

    private static int box(Layout layout, int cell) {
        return Neighbourhood.boxOf(layout, cell)[0];
    }

    @Override
    public Stream<int[]> equivalentOrders(int[] cells) {
        return CellOrders.ofLine(cells);
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.band(rule, THREAD, BLOCKS);
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "region sum line",
                "has the same sum in each " + Neighbourhood.boxWord(layout) + " that it passes through");
    }

    @Override
    public String explanation(Layout layout) {
        return "Region sum line: its digits add up to the same sum each time that it passes through a "
                + Neighbourhood.boxWord(layout) + ".";
    }
}
