package dev.ninefold.formats.internal.draw;

import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.logic.Candidate;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the links of a chain between pencil marks. Lengths are in points.
 *
 * @param centres where each candidate's mark stands
 * @param radius of the disc under a mark
 */
record LinkDrawer(DisplayList displayList, Function<Candidate, Point> centres, double radius) {

    private static final Ink STRONG = new Ink(0x5b52ea);
    private static final Ink WEAK = new Ink(0xd9780a);
    private static final Ink BAND = new Ink(0xa7a2f2);
    private static final int SEGMENTS_OF_A_CURVE = 12;

    void draw(List<StepOverlay.Arrow> arrows) {
        arrows.stream()
                .flatMap(arrow -> Stream.of(arrow.from(), arrow.to()))
                .filter(group -> group.size() > 1)
                .distinct()
                .forEach(group -> displayList.add(new Graphic.Path(
                        group.stream().map(centres).toList(), false, null, Stroke.solid(BAND, radius))));
        arrows.forEach(this::drawArrow);
    }

    /** Between groups it joins the two marks that are closest, and not the same. */
    private void drawArrow(StepOverlay.Arrow arrow) {
        arrow.from().stream()
                .flatMap(from -> arrow.to().stream()
                        .filter(to -> !to.equals(from))
                        .map(to -> List.of(centres.apply(from), centres.apply(to))))
                .min(Comparator.comparingDouble(ends -> ends.getFirst().distanceTo(ends.getLast())))
                .ifPresent(ends -> drawArrow(ends.getFirst(), ends.getLast(), arrow.strong()));
    }

    /** Each arrow bows to its left, so that it clears the marks in a line and an arrow that comes back. */
    private void drawArrow(Point from, Point to, boolean strong) {
        double length = from.distanceTo(to);
        // Between neighbouring marks, only a loop has room for a head.
        double bow = length < 3.5 * radius ? 2.6 * radius : Math.min(3.8 * radius, 0.9 * radius + length / 10);
        Point bend = from.towards(to, length / 2, -bow);
        Point start = from.towards(bend, radius, 0);
        Point neck = to.towards(bend, 1.85 * radius, 0);
        List<Point> curve = IntStream.rangeClosed(0, SEGMENTS_OF_A_CURVE)
                .mapToObj(i -> onCurve(start, bend, neck, (double) i / SEGMENTS_OF_A_CURVE))
                .toList();
        Stroke stroke =
                strong ? Stroke.solid(STRONG, radius / 4) : Stroke.dashed(WEAK, radius / 4.5, radius / 2, radius / 2.5);
        displayList.add(new Graphic.Path(curve, false, null, stroke));
        List<Point> head = List.of(
                to.towards(bend, radius, 0),
                to.towards(bend, 1.85 * radius, 0.42 * radius),
                to.towards(bend, 1.85 * radius, -0.42 * radius));
        displayList.add(new Graphic.Path(head, true, stroke.ink(), null));
    }

    private static Point onCurve(Point start, Point bend, Point end, double t) {
        double a = (1 - t) * (1 - t);
        double b = 2 * t * (1 - t);
        return new Point(
                a * start.x() + b * bend.x() + t * t * end.x(), a * start.y() + b * bend.y() + t * t * end.y());
    }
}
