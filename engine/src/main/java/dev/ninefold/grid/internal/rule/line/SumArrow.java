package dev.ninefold.grid.internal.rule.line;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.CellGroups;
import dev.ninefold.grid.internal.canvas.Depth;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.Polylines;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.grid.internal.rule.ValueUse;
import dev.ninefold.grid.internal.rule.argument.Narrowing;
import dev.ninefold.grid.internal.rule.argument.NumberWords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The digits of the shaft add up to the number in the bulb. The bulb is the first cell or, as a pill, as many cells as
 * the value says, with the ones last. The shaft may start beside any of them.
 */
public record SumArrow() implements RuleDefinition {
    private static final double RADIUS = 0.42;
    private static final Stroke SHAFT = Stroke.solid(Pens.GREY, 0.045);
    private static final int LONGEST_PILL = 4;

    @Override
    public CellPattern pattern() {
        return CellPattern.LIST;
    }

    @Override
    public ValueUse valueUse() {
        return ValueUse.OPTIONAL;
    }

    @Override
    public Rule normalized(Rule rule, int size) {
        int length = bulbLength(rule);
        List<Place> cells = rule.cells();
        CellPattern.require(
                length >= 1 && length <= LONGEST_PILL,
                "its value is the number of cells in its bulb, from 1 to " + LONGEST_PILL);
        CellPattern.require(cells.size() > length, "it needs a cell beyond its bulb");
        List<Place> bulb = CellPattern.SET.checked(cells.subList(0, length), size);
        CellPattern.requireUnbroken(bulb);
        if (bulb.stream().noneMatch(cell -> CellPattern.touch(cell, cells.get(length)))) {
            CellPattern.requireUnbroken(cells.subList(length - 1, length + 1));
        }
        CellPattern.requireUnbroken(cells.subList(length, cells.size()));
        return length == 1 ? new Rule(rule.name(), cells, List.of()) : rule;
    }

    private static int bulbLength(Rule rule) {
        return rule.value().orElse(1);
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int[] weights = new int[cells.length];
        Arrays.fill(weights, 1);
        for (int i = bulbLength(rule) - 1, weight = -1; i >= 0; i--, weight *= 10) {
            weights[i] = weight;
        }
        out.sum(cells, weights, 0);
    }

    /** A pill is read from the left or from the top. */
    @Override
    public boolean survivesTurning(Rule rule) {
        return bulbLength(rule) == 1;
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        List<Place> bulb = rule.cells().subList(0, bulbLength(rule));
        drawBulb(rule, bulb, out);
        List<Place> shaft =
                new ArrayList<>(rule.cells().subList(bulb.size(), rule.cells().size()));
        Place second = shaft.getFirst();
        Place start = bulb.stream()
                .filter(cell -> CellPattern.touch(cell, second))
                .min(Comparator.comparingDouble(cell -> Point.centreOf(cell).distanceTo(Point.centreOf(second))))
                .orElseThrow();
        shaft.addFirst(start);
        out.line(new Rule(rule.name(), bulb, List.of()), shaft, whole -> {
            List<Point> path = new ArrayList<>(Polylines.leaving(whole, start, RADIUS));
            Point middle = Point.centreOf(shaft.getLast());
            if (path.getLast().equals(middle)) {
                // Further on, the head is not hidden by the cell's digit.
                path.set(path.size() - 1, middle.towards(path.get(path.size() - 2), -0.3, 0));
            }
            List<Point> head = Polylines.chevron(path.getLast(), path.get(path.size() - 2), 0.16, 0.15);
            out.add(Depth.INLAY, new Mark.Polyline(path, SHAFT));
            out.add(Depth.INLAY, new Mark.Polyline(head, SHAFT));
        });
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "arrow",
                bulbLength(rule) == 1 ? "adds up to the digit in its circle" : "adds up to the number in its pill");
    }

    @Override
    public Sentence argue(Rule rule, Narrowing narrowing) {
        int least =
                Integer.numberOfTrailingZeros(narrowing.after(narrowing.layout().cellsOf(rule)[0])) + 1;
        int shaft = rule.cells().size() - 1;
        if (bulbLength(rule) > 1 || shaft == 1 || !narrowing.known().isEmpty()) {
            return narrowing.plainly();
        }
        return narrowing.because(format(
                "Its {} cells make at least {}, and the circle holds at most {}",
                NumberWords.count(shaft),
                NumberWords.figures(least),
                NumberWords.figures(narrowing.layout().size())));
    }

    @Override
    public String explanation(Layout layout) {
        boolean pills = layout.rules().stream().anyMatch(rule -> rule.name().equals("arrow") && bulbLength(rule) > 1);
        return "Arrow: the digits along it add up to the digit in its circle."
                + (pills
                        ? " A pill holds one number, read from the left or the top unless its cells say otherwise."
                        : "");
    }

    private static void drawBulb(Rule rule, List<Place> bulb, RuleCanvas out) {
        List<Point> centres = bulb.stream().map(Point::centreOf).toList();
        if (bulb.size() == 1) {
            out.add(Depth.BULB, new Mark.Circle(centres.getFirst(), RADIUS, Ink.WHITE, SHAFT));
            return;
        }
        out.add(Depth.RIM, new Mark.Polyline(centres, Stroke.solid(SHAFT.ink(), 2 * RADIUS + SHAFT.width())));
        out.add(Depth.BULB, new Mark.Polyline(centres, Stroke.solid(Ink.WHITE, 2 * RADIUS - SHAFT.width())));
        if (!runs(bulb, 0, 1) && !runs(bulb, 1, 0)) {
            for (int i = 0; i < bulb.size(); i++) {
                out.label(rule, List.of(bulb.get(i)), "×1" + "0".repeat(bulb.size() - 1 - i));
            }
        }
    }

    private static boolean runs(List<Place> cells, int down, int right) {
        return IntStream.range(1, cells.size())
                .allMatch(i -> cells.get(i).equals(CellGroups.moved(cells.get(i - 1), down, right)));
    }
}
