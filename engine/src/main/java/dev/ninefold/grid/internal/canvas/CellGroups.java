package dev.ninefold.grid.internal.canvas;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.decoration.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The geometry of a set of cells. */
public final class CellGroups {
    static final Comparator<Place> READING_ORDER =
            Comparator.comparingInt(Place::row).thenComparingInt(Place::column);

    /** One side of a cell, walked in a direction that has the cell on its right. */
    private record Edge(Place cell, int down, int right) {
        Edge turnedRight() {
            return new Edge(cell, right, -down);
        }

        /** The cell on its left. */
        Place across() {
            return moved(cell, -right, down);
        }
    }

    private CellGroups() {}

    public static Place moved(Place cell, int down, int right) {
        return new Place(0, cell.row() + down, cell.column() + right);
    }

    /** The places that share a side with a cell, on the grid or off it. */
    public static List<Place> beside(Place cell) {
        return List.of(moved(cell, -1, 0), moved(cell, 0, 1), moved(cell, 1, 0), moved(cell, 0, -1));
    }

    /** The parts that hang together by the sides of their cells. They and their cells are in reading order. */
    public static List<List<Place>> pieces(List<Place> cells) {
        Set<Place> left = new HashSet<>(cells);
        List<List<Place>> pieces = new ArrayList<>();
        for (Place start : cells.stream().sorted(READING_ORDER).toList()) {
            if (left.remove(start)) {
                List<Place> piece = new ArrayList<>(List.of(start));
                for (int i = 0; i < piece.size(); i++) {
                    beside(piece.get(i)).stream().filter(left::remove).forEach(piece::add);
                }
                piece.sort(READING_ORDER);
                pieces.add(piece);
            }
        }
        return pieces;
    }

    /** A closed path around each piece and each hole, at a distance inside the cells. */
    static List<List<Point>> outlines(List<Place> cells, double inset) {
        Set<Place> inside = new HashSet<>(cells);
        Set<Edge> walked = new HashSet<>();
        List<List<Point>> outlines = new ArrayList<>();
        for (Place cell : cells) {
            Edge edge = new Edge(cell, 0, 1);
            for (int side = 0; side < 4; side++, edge = edge.turnedRight()) {
                if (!inside.contains(edge.across()) && !walked.contains(edge)) {
                    outlines.add(walk(edge, inside, walked, inset));
                }
            }
        }
        return outlines;
    }

    private static List<Point> walk(Edge start, Set<Place> inside, Set<Edge> walked, double inset) {
        List<Point> corners = new ArrayList<>();
        Edge edge = start;
        while (walked.add(edge)) {
            Point centre = Point.centreOf(edge.cell());
            Edge onward = new Edge(moved(edge.cell(), edge.down(), edge.right()), edge.down(), edge.right());
            Point ahead = Point.centreOf(onward.cell());
            if (!inside.contains(onward.cell())) {
                corners.add(centre.towards(ahead, 0.5 - inset, inset - 0.5));
                edge = edge.turnedRight();
            } else if (inside.contains(onward.across())) {
                corners.add(centre.towards(ahead, 0.5 + inset, inset - 0.5));
                edge = new Edge(onward.across(), -edge.right(), edge.down());
            } else {
                edge = onward;
            }
        }
        return corners;
    }

    /** A short path from outline to outline wherever two cells meet only at a corner. */
    static List<List<Point>> bridges(List<Place> piece, Set<Place> others, double inset) {
        List<List<Point>> bridges = new ArrayList<>();
        for (Place cell : piece) {
            for (int right : List.of(-1, 1)) {
                if (others.contains(moved(cell, 1, right))) {
                    Point corner = Point.centreOf(cell).plus(right / 2.0, 0.5);
                    bridges.add(List.of(corner.plus(-right * inset, -inset), corner.plus(right * inset, inset)));
                }
            }
        }
        return bridges;
    }
}
