package dev.ninefold.grid.internal.canvas;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the paths of lines so that none hides another or seems to continue it. Lines that take the same step run side
 * by side. In a cell that several visit, a line cuts its corner or stops short of the middle.
 */
final class LineRouter {
    private static final double TRACK = 0.28;
    private static final double ALL_TRACKS = 0.66;
    private static final double SHORT_OF_MIDDLE = 0.22;

    /** Two cells that touch, in reading order. */
    private record CellPair(Place first, Place second) {
        static CellPair between(Place a, Place b) {
            return CellGroups.READING_ORDER.compare(a, b) < 0 ? new CellPair(a, b) : new CellPair(b, a);
        }
    }

    private final Map<CellPair, Map<Rule, Integer>> tracks = new HashMap<>();
    private final Map<Place, Set<Rule>> visitors = new HashMap<>();

    /** Lines with an equal owner are branches of one, and may lie on each other. */
    void add(Rule owner, List<Place> cells) {
        for (int i = 0; i < cells.size(); i++) {
            visitors.computeIfAbsent(cells.get(i), _ -> new HashSet<>()).add(owner);
            if (i > 0) {
                Map<Rule, Integer> taken =
                        tracks.computeIfAbsent(CellPair.between(cells.get(i - 1), cells.get(i)), _ -> new HashMap<>());
                taken.putIfAbsent(owner, taken.size());
            }
        }
    }

    /** The path of a line, once all have been added. */
    List<Point> path(Rule owner, List<Place> cells) {
        List<Point> path = new ArrayList<>();
        for (int i = 1; i < cells.size(); i++) {
            Place from = cells.get(i - 1);
            Place to = cells.get(i);
            for (Point point : List.of(end(owner, from, to), end(owner, to, from))) {
                if (path.isEmpty() || !path.getLast().equals(point)) {
                    path.add(point);
                }
            }
        }
        return path;
    }

    /** Where the step between two cells ends in the first. */
    private Point end(Rule owner, Place cell, Place other) {
        Point centre = Point.centreOf(cell);
        if (visitors.getOrDefault(cell, Set.of()).size() == 1) {
            return centre;
        }
        CellPair step = CellPair.between(cell, other);
        Map<Rule, Integer> taken = tracks.getOrDefault(step, Map.of());
        double aside = (taken.getOrDefault(owner, 0) - (taken.size() - 1) / 2.0)
                * Math.min(TRACK, ALL_TRACKS / (taken.size() - 1));
        return centre.towards(
                Point.centreOf(other), SHORT_OF_MIDDLE, step.first().equals(cell) ? aside : -aside);
    }
}
