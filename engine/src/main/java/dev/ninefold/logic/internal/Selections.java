package dev.ninefold.logic.internal;

import dev.ninefold.internal.Ints;

/** The ways to pick some cells of a house, each with the digits that those cells have between them. */
final class Selections {
    /** With up to this many digits, every selection is listed. */
    private static final int SMALL_HOUSE = 9;

    /** In larger houses their number would explode, and no player would find a larger one. */
    private static final int MOST_IN_LARGE_HOUSE = 4;

    private final Ints found = new Ints();

    /** Lists the selections among some spots. Cells with a single candidate take no part. */
    void list(Marks marks, int house, int spots, Findings out) {
        found.clear();
        int size = marks.geometry.size;
        extend(marks, house, spots, 0, 0, size <= SMALL_HOUSE ? size : MOST_IN_LARGE_HOUSE);
        out.spend(count());
    }

    int count() {
        return found.size() / 2;
    }

    int spots(int selection) {
        return found.get(2 * selection);
    }

    int digits(int selection) {
        return found.get(2 * selection + 1);
    }

    private void extend(Marks marks, int house, int open, int spots, int digits, int room) {
        for (int rest = room == 0 ? 0 : open; rest != 0; rest &= rest - 1) {
            int own = marks.candidates[marks.geometry.cellsOf[house][Bits.lowest(rest)]];
            if (Integer.bitCount(own) > 1) {
                int more = spots | Integer.lowestOneBit(rest);
                found.add(more);
                found.add(digits | own);
                extend(marks, house, rest & (rest - 1), more, digits | own, room - 1);
            }
        }
    }
}
