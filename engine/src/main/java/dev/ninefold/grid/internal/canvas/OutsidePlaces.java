package dev.ninefold.grid.internal.canvas;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Places the clues outside the frame. A clue for a diagonal has to stay next to the frame to point at the right one,
 * so two of those share their place, and a clue for a row or a column moves further out.
 */
final class OutsidePlaces {
    private static final double DEPTH = 0.8;
    private static final double SIZE = 0.44;
    private static final double SHARED_SIZE = 0.33;
    private static final Stroke ARROW = Stroke.solid(Ink.BLACK, 0.03);

    private record Straight(Place place, Place first, Function<Point, List<Mark>> marks) {}

    private record Slanted(Place place, Place first, String text) {}

    private final List<Straight> straight = new ArrayList<>();
    private final Map<Place, List<Slanted>> slanted = new LinkedHashMap<>();

    void addStraight(Place place, Place first, Function<Point, List<Mark>> marks) {
        straight.add(new Straight(place, first, marks));
    }

    void addSlanted(Place place, Place first, String text) {
        slanted.computeIfAbsent(place, _ -> new ArrayList<>()).add(new Slanted(place, first, text));
    }

    List<Mark> marks(int size) {
        List<Mark> marks = new ArrayList<>();
        Map<Place, Integer> taken = new HashMap<>();
        slanted.forEach((place, clues) -> {
            boolean shared = clues.stream().map(Slanted::first).distinct().count() > 1;
            Map<Place, Integer> stacked = new HashMap<>();
            for (Slanted clue : clues) {
                int tiers = stacked.merge(clue.first(), 1, Integer::sum);
                taken.merge(place, tiers, Math::max);
                marks.addAll(slantedMarks(clue, shared, tiers - 1, size));
            }
        });
        for (Straight clue : straight) {
            int tier = taken.merge(clue.place(), 1, Integer::sum) - 1;
            Point centre = Point.centreOf(clue.first()).towards(Point.centreOf(clue.place()), 0.98 + tier * DEPTH, 0);
            marks.addAll(clue.marks().apply(centre));
        }
        return marks;
    }

    private static List<Mark> slantedMarks(Slanted clue, boolean shared, int tier, int size) {
        Point middle = Point.centreOf(clue.place());
        Point corner = middle.midwayTo(Point.centreOf(clue.first()));
        Point tip = corner.towards(middle, 0.1, 0);
        Point tail = corner.towards(middle, shared ? 0.36 : 0.42, 0);
        boolean aboveOrBelow = clue.place().row() < 0 || clue.place().row() >= size;
        double outwards = shared ? 0.52 : 0.56;
        double along = shared ? 0.26 : 0.54;
        Point centre = corner.plus(
                Math.signum(middle.x() - corner.x()) * (aboveOrBelow ? along : outwards + tier * DEPTH),
                Math.signum(middle.y() - corner.y()) * (aboveOrBelow ? outwards + tier * DEPTH : along));
        return List.of(
                new Mark.Polyline(List.of(tail, tip), ARROW),
                new Mark.Polyline(Polylines.chevron(tip, tail, 0.12, 0.08), ARROW),
                Mark.Label.fitted(clue.text(), centre, shared ? SHARED_SIZE : SIZE, shared ? 0.4 : 0.66, Ink.BLACK));
    }
}
