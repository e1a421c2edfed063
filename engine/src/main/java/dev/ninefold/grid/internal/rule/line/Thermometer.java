package dev.ninefold.grid.internal.rule.line;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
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
import dev.ninefold.grid.internal.rule.argument.Narrowing;
import dev.ninefold.grid.internal.rule.argument.NumberWords;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Digits rise from the bulb, which is the first cell. On a slow thermometer they may also stay the same. */
public record Thermometer(boolean slow) implements RuleDefinition {
    private static final double BULB = 0.32;
    private static final double EDGE = 0.03;
    private static final Ink HOLLOW = new Ink(0xfff6e8);

    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.along(cells, 1, slow ? (a, b) -> a <= b : (a, b) -> a < b);
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        Place first = rule.cells().getFirst();
        Point bulb = Point.centreOf(first);
        Ink edge = slow ? Pens.GREY : Ink.WHITE;
        Ink inside = slow ? HOLLOW : Pens.LIGHT_GREY;
        out.add(Depth.CASING, new Mark.Circle(bulb, BULB + EDGE, edge, null));
        out.add(Depth.LINE, new Mark.Circle(bulb, BULB, inside, null));
        out.line(new Rule(rule.name(), List.of(first), List.of()), rule.cells(), path -> {
            out.add(Depth.CASING, new Mark.Polyline(path, Stroke.solid(edge, Pens.BAND + 2 * EDGE)));
            out.add(Depth.LINE, new Mark.Polyline(path, Stroke.solid(inside, Pens.BAND)));
        });
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                slow ? "slow thermometer" : "thermometer",
                slow ? "never falls on the way from its bulb" : "rises from its bulb");
    }

    @Override
    public Sentence argue(Rule rule, Narrowing narrowing) {
        if (slow || !narrowing.known().isEmpty()) {
            return narrowing.plainly();
        }
        List<Integer> line =
                Arrays.stream(narrowing.layout().cellsOf(rule)).boxed().toList();
        List<Sentence> clauses = narrowing.narrowed().stream()
                .sorted(Comparator.comparingInt(line::indexOf))
                .map(cell -> format(
                        "{} is {}, so it is {}",
                        narrowing.cell(cell),
                        NumberWords.ordinal(line.indexOf(cell) + 1),
                        narrowing.values(narrowing.after(cell))))
                .toList();
        return format(
                "{} through {} cells: {}.", narrowing.claim(), NumberWords.count(line.size()), join("; ", clauses));
    }

    @Override
    public String explanation(Layout layout) {
        return slow
                ? "Slow thermometer: from the bulb, the digits rise or stay the same."
                : "Thermometer: the digits rise from the bulb.";
    }
}
