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
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.List;

/** The second half of the cells holds the same digits as the first half, in the same order. */
public record ClonedCells() implements RuleDefinition {
    private static final Ink TINT = new Ink(0xfdf3d0);
    private static final Stroke STIPPLE = Stroke.dotted(new Ink(0xd2b45a), 0.055, 0.2);
    private static final Stroke EDGE = Stroke.solid(new Ink(0xb4963c), 0.02);

    @Override
    public CellPattern pattern() {
        return CellPattern.LIST;
    }

    @Override
    public Rule normalized(Rule rule, int size) {
        CellPattern.require(rule.cells().size() % 2 == 0, "it needs some cells, and then as many for their copy");
        return rule;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.along(cells, cells.length / 2, (a, b) -> a == b);
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.ANY;
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.tint(rule.cells(), TINT);
        for (Place cell : rule.cells()) {
            for (int i = 0; i < 4; i++) {
                Point start = new Point(cell.column() + 0.2, cell.row() + 0.2 + 0.2 * i);
                out.add(Depth.PATTERN, new Mark.Polyline(List.of(start, start.plus(0.65, 0)), STIPPLE));
            }
        }
        int half = rule.cells().size() / 2;
        List<Place> original = rule.cells().subList(0, half);
        List<Place> copy = rule.cells().subList(half, 2 * half);
        int step = isShiftedPiece(original, copy) ? half : 1;
        for (int i = 0; i < half; i += step) {
            String letter = out.nextLetter();
            for (List<Place> cells : List.of(original, copy)) {
                List<Place> piece =
                        CellGroups.pieces(cells.subList(i, i + step)).getFirst();
                out.outline(piece, EDGE);
                out.label(rule, piece, letter);
            }
        }
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords("clone", "holds the same digits as its copy, cell for cell");
    }

    @Override
    public String explanation(Layout layout) {
        return "Clones: dotted shapes with the same letter hold the same digits in the same places.";
    }

    @Override
    public int sampleLength() {
        return 2;
    }

    /**
     * Whether the halves are one shape, neither turned nor mirrored, so that a player sees which cells belong together.
     */
    private static boolean isShiftedPiece(List<Place> original, List<Place> copy) {
        int down = copy.getFirst().row() - original.getFirst().row();
        int right = copy.getFirst().column() - original.getFirst().column();
        return CellGroups.pieces(original).size() == 1
                && original.stream()
                        .map(cell -> CellGroups.moved(cell, down, right))
                        .toList()
                        .equals(copy);
    }
}
