package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Bounds;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Depth;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;

/** Each cell's digit leaves this remainder when it is halved. */
public record Parity(int remainder) implements RuleDefinition {
    private static final Ink FILL = new Ink(0xd2d2d2);
    private static final Stroke EDGE = Stroke.solid(Pens.GREY, 0.025);
    private static final int ODD_DIGITS = 0x5555_5555;

    @Override
    public CellPattern pattern() {
        return CellPattern.SET;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        for (int cell : cells) {
            out.restrict(cell, remainder == 1 ? ODD_DIGITS : ~ODD_DIGITS);
        }
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        for (Place cell : rule.cells()) {
            Point centre = Point.centreOf(cell);
            out.add(
                    Depth.SHAPE,
                    remainder == 1
                            ? new Mark.Circle(centre, 0.4, FILL, EDGE)
                            : new Mark.Polygon(Bounds.around(centre, 0.36, 0.36).corners(), FILL, EDGE));
        }
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                remainder == 1 ? "odd mark" : "even mark",
                (rule.cells().size() == 1 ? "allows only " : "and those like it allow only ")
                        + (remainder == 1 ? "odd" : "even") + " digits");
    }

    @Override
    public String explanation(Layout layout) {
        return remainder == 1 ? "Odd: a grey circle holds an odd digit." : "Even: a grey square holds an even digit.";
    }
}
