package dev.ninefold.logic.internal.uniqueness;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;

/**
 * Rectangles at full strength: types 1 to 5 as in {@link UniqueLoopSearch}, type 6, and the hidden rectangle.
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
final class RectangleSearch {
    private static final int TYPE_6 = 6;

    private interface RectangleCheck {
        void apply(CandidateState state, int pair, StepCollector out);
    }

    private final LayoutTables tables;
    private final UniqueLoopSearch loops;
    private final Rectangle rectangle;
    private final int[] corners;

    /** The cells that could be the corners next to corner 0. */
    private final IntList neighbours = new IntList();

    /** For each of those, the houses of corner 0 that it lies in, as a mask of their places in {@code housesOf}. */
    private final IntList sharedHouses = new IntList();

    private RectangleSearch(LayoutTables tables) {
        this.tables = tables;
        loops = new UniqueLoopSearch(tables);
        rectangle = new Rectangle(tables);
        corners = rectangle.corners;
    }

    /** Unique rectangles and unique loops, which one search finds. */
    static Finder withLoops(LayoutTables tables) {
        return new RectangleSearch(tables)::findWithLoops;
    }

    static Finder hidden(LayoutTables tables) {
        RectangleSearch rectangles = new RectangleSearch(tables);
        return (state, out) -> rectangles.forEach(state, rectangles::hidden, out);
    }

    private void findWithLoops(CandidateState state, StepCollector out) {
        if (out.atFullStrength() && out.wants(Technique.UNIQUE_RECTANGLE)) {
            forEach(state, this::numberedTypes, out);
        }
        if (!out.atFullStrength() || out.wants(Technique.UNIQUE_LOOP)) {
            loops.find(state, out);
        }
    }

    private void forEach(CandidateState state, RectangleCheck check, StepCollector out) {
        if (!state.proper || !tables.onlyFullHouses) {
            return;
        }
        for (int cell = 0; cell < tables.cellCount; cell++) {
            int pair = state.candidates[cell];
            if (Integer.bitCount(pair) != 2) {
                continue;
            }
            listNeighbours(state, cell, pair);
            if (!out.spend(neighbours.size() * neighbours.size() / 4)) {
                return;
            }
            corners[0] = cell;
            for (int j = 1; j < neighbours.size(); j++) {
                for (int i = 0; i < j; i++) {
                    // Each house of corner 0 must hold just one of the two. That alone rules out most pairs.
                    if ((sharedHouses.get(i) ^ sharedHouses.get(j)) != (1 << tables.housesOf[cell].length) - 1) {
                        continue;
                    }
                    corners[1] = neighbours.get(i);
                    corners[3] = neighbours.get(j);
                    corners[2] = rectangle.fourthCorner();
                    if (mayBeCorner(state, corners[2], pair) && rectangle.allowsSwap(pair)) {
                        check.apply(state, pair, out);
                    }
                }
            }
        }
    }

    /**
     * Lists them in the order of the tables, so that the first of equal steps is the same however the grid is turned.
     */
    private void listNeighbours(CandidateState state, int first, int pair) {
        int words = tables.words;
        int a = Bits.lowest(pair) * words;
        int b = Bits.lowest(pair & (pair - 1)) * words;

        neighbours.clear();
        sharedHouses.clear();
        for (int w = 0; w < words; w++) {
            long seen = tables.peers[first * words + w] & (state.cellsWith[a + w] | state.cellsWith[b + w]);
            for (; seen != 0; seen &= seen - 1) {
                int cell = Bits.lowest(w, seen);
                if (rectangle.areInLine(first, cell) && mayBeCorner(state, cell, pair)) {
                    neighbours.add(cell);
                    sharedHouses.add(housesShared(first, cell));
                }
            }
        }
    }

    private int housesShared(int cell, int other) {
        int shared = 0;
        for (int i = 0; i < tables.housesOf[cell].length; i++) {
            shared |= (Bits.has(tables.cellSets, tables.housesOf[cell][i] * tables.words, other) ? 1 : 0) << i;
        }
        return shared;
    }

    private static boolean mayBeCorner(CandidateState state, int cell, int pair) {
        return cell >= 0 && (state.candidates[cell] & pair) != 0 && (state.allowedAtStart(cell) & pair) == pair;
    }

    private void numberedTypes(CandidateState state, int pair, StepCollector out) {
        for (int corner : corners) {
            if (corner < corners[0] && state.candidates[corner] == pair) {
                return;
            }
        }
        loops.examine(state, corners, pair, out);
        int[] candidates = state.candidates;
        if (candidates[corners[2]] != pair || candidates[corners[1]] == pair || candidates[corners[3]] == pair) {
            return;
        }
        // Type 6: a digit that two opposite sides confine to the corners fills one diagonal, and not that of the roof.
        for (int rest = pair; rest != 0; rest &= rest - 1) {
            int digit = Bits.lowest(rest);
            for (int side = 1; side <= 3; side += 2) {
                int first = confining(state, 0, side, digit);
                int second = confining(state, 2, side ^ 2, digit);
                if (first >= 0 && second >= 0) {
                    StepBuilder step = describe(pair, first, second, out);
                    step.type(TYPE_6);
                    step.eliminate(corners[1], 1 << digit);
                    step.eliminate(corners[3], 1 << digit);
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
    private void hidden(CandidateState state, int pair, StepCollector out) {
        for (int rest = pair; rest != 0; rest &= rest - 1) {
            int digit = Bits.lowest(rest);
            int first = confining(state, 2, 1, digit);
            int second = confining(state, 2, 3, digit);
            if (first >= 0 && second >= 0) {
                describe(pair, first, second, out).eliminate(corners[2], pair & ~(1 << digit));
                out.report(Technique.HIDDEN_RECTANGLE);
            }
        }
    }

    /** A house in which a digit's only places are two given corners, or -1. */
    private int confining(CandidateState state, int corner, int other, int digit) {
        for (int house : tables.housesOf[corners[corner]]) {
            int spots = tables.spot(house, corners[corner]) | tables.spot(house, corners[other]);
            int open = state.places(house, digit);
            if (Integer.bitCount(spots) == 2 && open != 0 && (open & ~spots) == 0) {
                return house;
            }
        }
        return -1;
    }

    private StepBuilder describe(int pair, int firstHouse, int secondHouse, StepCollector out) {
        StepBuilder step = out.newStep();
        for (int corner : corners) {
            step.cell(corner);
        }
        step.digits(pair);
        step.house(firstHouse);
        step.house(secondHouse);
        return step;
    }
}
