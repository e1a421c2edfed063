package dev.ninefold.logic.internal;

import dev.ninefold.grid.Place;
import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Technique;
import java.util.Arrays;

/**
 * Rectangles at full strength: types 1 to 5 as in {@link UniqueLoop}, type 6, and the hidden rectangle.
 *
 * <pre>
 *   0 --- 1      Corner 0 has exactly the candidates a and b.
 *   |     |
 *   3 --- 2
 * </pre>
 *
 * The other corners may have lost a or b on the way. That does not matter: a solution with only a and b in the corners
 * would have a twin as long as the puzzle itself allows both digits in all four.
 */
public final class UniqueRectangle {
    private static final int TYPE_6 = 6;

    private interface Rule {
        void apply(Marks marks, int pair, Findings out);
    }

    private final Geometry geometry;
    private final UniqueLoop loops;
    private final int[] corners = new int[4];
    private final Place[] places;

    /** The cells that could be the corners next to corner 0. */
    private final Ints neighbours = new Ints();

    private UniqueRectangle(Geometry geometry) {
        this.geometry = geometry;
        loops = new UniqueLoop(geometry);
        places = Arrays.stream(geometry.outerCell)
                .mapToObj(geometry.layout()::place)
                .toArray(Place[]::new);
    }

    /** Unique rectangles and unique loops, which share a turn. */
    public static Finder withLoops(Geometry geometry) {
        return new UniqueRectangle(geometry)::findWithLoops;
    }

    public static Finder hidden(Geometry geometry) {
        UniqueRectangle rectangles = new UniqueRectangle(geometry);
        return (marks, out) -> rectangles.forEach(marks, rectangles::hidden, out);
    }

    private void findWithLoops(Marks marks, Findings out) {
        if (out.atFullStrength() && out.wants(Technique.UNIQUE_RECTANGLE)) {
            forEach(marks, this::numberedTypes, out);
        }
        if (!out.atFullStrength() || out.wants(Technique.UNIQUE_LOOP)) {
            loops.find(marks, out);
        }
    }

    private void forEach(Marks marks, Rule rule, Findings out) {
        if (!marks.proper || !geometry.onlyHouses) {
            return;
        }
        for (int cell = 0; cell < geometry.cellCount; cell++) {
            int pair = marks.candidates[cell];
            if (Integer.bitCount(pair) != 2) {
                continue;
            }
            listNeighbours(marks, cell, pair);
            if (!out.spend(neighbours.size() * neighbours.size() / 4)) {
                return;
            }
            corners[0] = cell;
            for (int j = 1; j < neighbours.size(); j++) {
                for (int i = 0; i < j; i++) {
                    corners[1] = neighbours.get(i);
                    corners[3] = neighbours.get(j);
                    corners[2] = fourthCorner();
                    if (mayBeCorner(marks, corners[2], pair) && swapKeepsEveryHouse()) {
                        rule.apply(marks, pair, out);
                    }
                }
            }
        }
    }

    /** Lists them in the geometry's order, so that the first of equal steps is the same however the grid is turned. */
    private void listNeighbours(Marks marks, int first, int pair) {
        int words = geometry.words;
        int a = Bits.lowest(pair) * words;
        int b = Bits.lowest(pair & (pair - 1)) * words;
        Place own = places[first];
        neighbours.clear();
        for (int w = 0; w < words; w++) {
            long seen = geometry.peers[first * words + w] & (marks.cellsWith[a + w] | marks.cellsWith[b + w]);
            for (; seen != 0; seen &= seen - 1) {
                int cell = Bits.lowest(w, seen);
                Place place = places[cell];
                if (place.layer() == own.layer()
                        && (place.row() == own.row() || place.column() == own.column())
                        && mayBeCorner(marks, cell, pair)) {
                    neighbours.add(cell);
                }
            }
        }
    }

    /** The cell that makes a rectangle of the other three corners, or -1. */
    private int fourthCorner() {
        Place own = places[corners[0]];
        Place one = places[corners[1]];
        Place other = places[corners[3]];
        if (one.row() == other.row() || one.column() == other.column()) {
            return -1;
        }
        int cell = geometry.layout()
                .cellAt(own.layer(), one.row() + other.row() - own.row(), one.column() + other.column() - own.column());
        return cell < 0 ? -1 : geometry.innerCell[cell];
    }

    private static boolean mayBeCorner(Marks marks, int cell, int pair) {
        return cell >= 0 && (marks.candidates[cell] & pair) != 0 && (marks.allowedAtStart(cell) & pair) == pair;
    }

    /** Every house that holds a corner must hold exactly one more, next to it. */
    private boolean swapKeepsEveryHouse() {
        for (int i = 0; i < 4; i++) {
            if (!geometry.sees(corners[i], corners[(i + 1) & 3]) || geometry.sees(corners[i], corners[i ^ 2])) {
                return false;
            }
            for (int house : geometry.housesOf[corners[i]]) {
                if (geometry.spot(house, corners[i ^ 1]) == 0 && geometry.spot(house, corners[i ^ 3]) == 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private void numberedTypes(Marks marks, int pair, Findings out) {
        for (int corner : corners) {
            if (corner < corners[0] && marks.candidates[corner] == pair) {
                return;
            }
        }
        loops.examine(marks, corners, pair, out);
        int[] candidates = marks.candidates;
        if (candidates[corners[2]] != pair || candidates[corners[1]] == pair || candidates[corners[3]] == pair) {
            return;
        }
        // Type 6: a digit that two opposite sides confine to the corners fills one diagonal, and not that of the roof.
        for (int rest = pair; rest != 0; rest &= rest - 1) {
            int digit = Bits.lowest(rest);
            for (int side = 1; side <= 3; side += 2) {
                int first = confining(marks, 0, side, digit);
                int second = confining(marks, 2, side ^ 2, digit);
                if (first >= 0 && second >= 0) {
                    Draft draft = describe(pair, first, second, out);
                    draft.type(TYPE_6);
                    draft.eliminate(corners[1], 1 << digit);
                    draft.eliminate(corners[3], 1 << digit);
                    out.offer(
                            Technique.UNIQUE_RECTANGLE,
                            Technique.UNIQUE_RECTANGLE.baseRating().tenths(),
                            TYPE_6);
                    break;
                }
            }
        }
    }

    /** With a confined to the corners on both sides that meet in corner 2, a b there would force all the rest. */
    private void hidden(Marks marks, int pair, Findings out) {
        for (int rest = pair; rest != 0; rest &= rest - 1) {
            int digit = Bits.lowest(rest);
            int first = confining(marks, 2, 1, digit);
            int second = confining(marks, 2, 3, digit);
            if (first >= 0 && second >= 0) {
                describe(pair, first, second, out).eliminate(corners[2], pair & ~(1 << digit));
                out.report(Technique.HIDDEN_RECTANGLE);
            }
        }
    }

    /** A house in which a digit's only places are two given corners, or -1. */
    private int confining(Marks marks, int corner, int other, int digit) {
        for (int house : geometry.housesOf[corners[corner]]) {
            int spots = geometry.spot(house, corners[corner]) | geometry.spot(house, corners[other]);
            int open = marks.places(house, digit);
            if (Integer.bitCount(spots) == 2 && open != 0 && (open & ~spots) == 0) {
                return house;
            }
        }
        return -1;
    }

    private Draft describe(int pair, int firstHouse, int secondHouse, Findings out) {
        Draft draft = out.draft();
        for (int corner : corners) {
            draft.cell(corner);
        }
        draft.digits(pair);
        draft.house(firstHouse);
        draft.house(secondHouse);
        return draft;
    }
}
