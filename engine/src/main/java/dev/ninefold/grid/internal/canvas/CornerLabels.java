package dev.ninefold.grid.internal.canvas;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.decoration.Bounds;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Places small labels, such as the sum of a cage, in the top-left corners of cells. */
final class CornerLabels {
    private static final double SIZE = 0.25;
    private static final double MARGIN = 0.06;
    private static final double PADDING = 0.02;

    /** How far a label moves along to clear a sign that stands on its corner. */
    private static final double PAST_SIGN = 0.22;

    private record Request(String kind, List<Place> cells, String text) {}

    private final List<Request> requests = new ArrayList<>();
    private final Map<String, Map<Place, Integer>> claims = new HashMap<>();

    /** Asks for a label in one of some cells, which are in reading order. An empty one only claims the cells. */
    void add(String kind, List<Place> cells, String text) {
        Map<Place, Integer> claimed = claims.computeIfAbsent(kind, _ -> new HashMap<>());
        cells.forEach(cell -> claimed.merge(cell, 1, Integer::sum));
        if (!text.isEmpty()) {
            requests.add(new Request(kind, cells, text));
        }
    }

    boolean isEmpty() {
        return requests.isEmpty();
    }

    /**
     * Each label goes to the first of its cells that the fewest others of its kind claim, so that it is plain whose it
     * is.
     */
    List<Mark> marks(Set<Point> signs) {
        List<Mark> marks = new ArrayList<>();
        Map<Place, Point> next = new HashMap<>();
        for (Request request : requests) {
            Map<Place, Integer> claimed = claims.getOrDefault(request.kind(), Map.of());
            Place cell = Collections.min(
                    request.cells(),
                    Comparator.comparingInt((Place each) -> claimed.getOrDefault(each, 0))
                            .thenComparing(each -> next.containsKey(each)));
            Point corner = new Point(cell.column(), cell.row());
            Point start =
                    next.getOrDefault(cell, corner.plus(MARGIN + (signs.contains(corner) ? PAST_SIGN : 0), MARGIN));
            Mark.Label sized = Mark.Label.fitted(request.text(), start, SIZE, 0.66, Ink.BLACK);
            double across = sized.bounds().width() / 2 + PADDING;
            double down = sized.bounds().height() / 2;
            if (start.x() + 2 * across > corner.x() + 1) {
                start = new Point(corner.x() + MARGIN, start.y() + SIZE);
            }
            Point centre = start.plus(across, down);
            marks.add(new Mark.Polygon(Bounds.around(centre, across, down).corners(), Ink.WHITE, null));
            marks.add(new Mark.Label(sized.text(), centre, sized.size(), sized.ink()));
            next.put(cell, start.plus(2 * across + MARGIN, 0));
        }
        return marks;
    }
}
