package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Depth;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.Arrays;
import java.util.List;

/**
 * Each cell's digit says where, in its column, row or box, the digit stands that is the cell's own place there. A 7 in
 * r2c5 that indexes a column puts the 5 of row 2 into column 7.
 */
public record Indexer(Target target) implements RuleDefinition {
    /** What the digit names. */
    public enum Target {
        ROW,
        COLUMN,
        PLACE_IN_BOX
    }

    /** The first cell holds the index exactly if the second holds the first one's own place. */
    private record Pointing(int index, int own) implements Constraints.Relation {
        @Override
        public boolean holds(int first, int second) {
            return (first == index) == (second == own);
        }
    }

    @Override
    public CellPattern pattern() {
        return CellPattern.SET;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        for (int cell : cells) {
            int[] house = house(layout, cell);
            int own = Arrays.binarySearch(house, cell) + 1;
            for (int i = 0; i < house.length; i++) {
                out.pair(cell, house[i], new Pointing(i + 1, own));
            }
        }
    }

    private int[] house(Layout layout, int cell) {
        int size = layout.size();
        if (target == Target.PLACE_IN_BOX) {
            return Neighbourhood.boxOf(layout, cell);
        }
        int[] line = new int[size];
        Arrays.setAll(line, i -> target == Target.ROW ? i * size + cell % size : cell / size * size + i);
        return line;
    }

    @Override
    public boolean survivesTurning(Rule rule) {
        return false;
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.tint(
                rule.cells(),
                new Ink(
                        switch (target) {
                            case ROW -> 0xe6f3fd;
                            case COLUMN -> 0xfdebeb;
                            case PLACE_IN_BOX -> 0xe8f7e4;
                        }));
        for (Place cell : rule.cells()) {
            for (int i = -2; i <= 2; i++) {
                out.add(Depth.PATTERN, stripe(Point.centreOf(cell), i));
            }
        }
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return switch (target) {
            case ROW ->
                new RuleWords("row index", "says in which row its column has the digit that is its own row's number");
            case COLUMN ->
                new RuleWords(
                        "column index", "says in which column its row has the digit that is its own column's number");
            case PLACE_IN_BOX ->
                new RuleWords(
                        "box index",
                        "says in which cell its " + Neighbourhood.boxWord(layout)
                                + " has the digit that is its own cell's number");
        };
    }

    @Override
    public boolean holdsCellByCell() {
        return true;
    }

    @Override
    public String explanation(Layout layout) {
        return switch (target) {
            case ROW -> "Row index: a digit X in row Y puts the digit Y into row X of the same column.";
            case COLUMN -> "Column index: a digit X in column Y puts the digit Y into column X of the same row.";
            case PLACE_IN_BOX ->
                "Box index: a digit X in cell Y of a " + Neighbourhood.boxWord(layout)
                        + " puts the digit Y into its cell X, in reading order.";
        };
    }

    /** Stripes run along the line in which the digit points, and aslant for a box. The middle one is number 0. */
    private Mark stripe(Point centre, int number) {
        double aside = 0.2 * number;
        double slant = 0.3 * number;
        return switch (target) {
            case ROW -> stripe(centre.plus(aside, -0.48), centre.plus(aside, 0.48), 0x96c3e6);
            case COLUMN -> stripe(centre.plus(-0.48, aside), centre.plus(0.48, aside), 0xeeaaaa);
            case PLACE_IN_BOX -> {
                double low = Math.max(-0.48, slant - 0.48);
                double high = Math.min(0.48, slant + 0.48);
                yield stripe(centre.plus(low, high), centre.plus(high, low), 0x9bcd91);
            }
        };
    }

    private static Mark stripe(Point from, Point to, int rgb) {
        return new Mark.Polyline(List.of(from, to), Stroke.solid(new Ink(rgb), 0.03));
    }
}
