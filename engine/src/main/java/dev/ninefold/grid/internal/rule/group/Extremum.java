package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.CellGroups;
import dev.ninefold.grid.internal.canvas.Depth;
import dev.ninefold.grid.internal.canvas.Polylines;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each cell is higher, or lower, than those that share a side with it, unless they have the same rule. */
public record Extremum(boolean highest) implements RuleDefinition {
    private static final Ink TINT = new Ink(0xebebeb);
    private static final Stroke CHEVRON = Stroke.solid(Ink.BLACK, 0.03);

    /** The cells that the rules of each name list. */
    private static final class ListedCells {
        final Map<String, BitSet> byName = new HashMap<>();

        ListedCells(Layout layout) {
            for (Rule rule : layout.rules()) {
                BitSet cells = byName.computeIfAbsent(rule.name(), _ -> new BitSet());
                rule.cells().forEach(place -> cells.set(layout.cellAt(0, place.row(), place.column())));
            }
        }
    }

    @Override
    public CellPattern pattern() {
        return CellPattern.SET;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        BitSet alike =
                layout.tables(ListedCells.class, ListedCells::new).byName.getOrDefault(rule.name(), new BitSet());
        Constraints.Relation relation = highest ? (a, b) -> a > b : (a, b) -> a < b;
        for (int cell : cells) {
            for (int other : Neighbourhood.beside(layout, cell)) {
                if (!alike.get(other)) {
                    out.pair(cell, other, relation);
                }
            }
        }
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.tint(rule.cells(), TINT);
        for (Place cell : rule.cells()) {
            Point centre = Point.centreOf(cell);
            for (Place other : CellGroups.beside(cell)) {
                if (layout.cellAt(0, other.row(), other.column()) >= 0
                        && !out.cellsOf(rule.name()).contains(other)) {
                    Point outer = centre.towards(Point.centreOf(other), 0.44, 0);
                    Point inner = centre.towards(Point.centreOf(other), 0.34, 0);
                    List<Point> chevron =
                            Polylines.chevron(highest ? outer : inner, highest ? inner : outer, 0.1, 0.13);
                    out.add(Depth.OUTLINE, new Mark.Polyline(chevron, CHEVRON));
                }
            }
        }
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                highest ? "maximum" : "minimum",
                (highest ? "is greater" : "is less") + " than the unmarked cells beside it");
    }

    @Override
    public boolean holdsCellByCell() {
        return true;
    }

    @Override
    public String explanation(Layout layout) {
        return highest
                ? "Maximum: the digit is greater than each neighbour that one of its arrowheads points at."
                : "Minimum: the digit is less than each neighbour from which an arrowhead points in.";
    }
}
