package dev.ninefold.logic.internal.uniqueness;

import dev.ninefold.grid.Place;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;

/** Four cells of one layer, numbered round the rectangle, in which two digits might change places. */
final class Rectangle {

    final int[] corners = new int[4];
    private final LayoutTables tables;
    private final Place[] places;

    Rectangle(LayoutTables tables) {
        this.tables = tables;
        places = Arrays.stream(tables.layoutCell)
                .mapToObj(tables.layout()::place)
                .toArray(Place[]::new);
    }

    /** Whether two cells could be corners next to each other. */
    boolean areInLine(int cell, int other) {
        Place own = places[cell];
        Place place = places[other];
        return place.layer() == own.layer() && (place.row() == own.row() || place.column() == own.column());
    }

    /** The cell that makes a rectangle of corners 0, 1 and 3, or -1. */
    int fourthCorner() {
        Place own = places[corners[0]];
        Place one = places[corners[1]];
        Place other = places[corners[3]];
        if (one.row() == other.row() || one.column() == other.column()) {
            return -1;
        }
        int cell = tables.layout()
                .cellAt(own.layer(), one.row() + other.row() - own.row(), one.column() + other.column() - own.column());
        return cell < 0 ? -1 : tables.ownCell[cell];
    }

    /** Whether a solution with two digits in the corners would still be one if they changed places. */
    boolean allowsSwap(int pair) {
        return swapKeepsEveryHouse() && swapKeepsEveryRule(pair);
    }

    /** Every house that holds a corner must hold exactly one more, next to it. */
    private boolean swapKeepsEveryHouse() {
        for (int i = 0; i < 4; i++) {
            if (!tables.sees(corners[i], corners[(i + 1) & 3]) || tables.sees(corners[i], corners[i ^ 2])) {
                return false;
            }
            for (int house : tables.housesOf[corners[i]]) {
                if (!Bits.has(tables.cellSets, house * tables.words, corners[i ^ 1])
                        && !Bits.has(tables.cellSets, house * tables.words, corners[i ^ 3])) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean swapKeepsEveryRule(int pair) {
        if (!tables.hasRules()) {
            return true;
        }
        int[] sides = new int[tables.cellCount];
        for (int i = 0; i < corners.length; i++) {
            sides[corners[i]] = i % 2 == 0 ? 1 : -1;
        }
        return tables.rules().allowSwap(sides, pair);
    }
}
