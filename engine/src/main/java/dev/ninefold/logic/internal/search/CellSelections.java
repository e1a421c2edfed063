package dev.ninefold.logic.internal.search;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;

/** The ways to pick some cells of a house, each with the digits that those cells have between them. */
public final class CellSelections {
    /** With up to this many digits, every selection is listed. */
    private static final int SMALL_HOUSE = 9;

    /** In larger houses their number would explode, and no player would find a larger one. */
    private static final int MOST_IN_LARGE_HOUSE = 4;

    private final IntList found = new IntList();

    /** Lists the selections among some spots. Cells with a single candidate take no part. */
    public void list(CandidateState state, int house, int spots, StepCollector out) {
        found.clear();
        int size = state.tables.size;
        extend(state, house, spots, 0, 0, size <= SMALL_HOUSE ? size : MOST_IN_LARGE_HOUSE);
        out.spend(count());
    }

    public int count() {
        return found.size() / 2;
    }

    public int spots(int selection) {
        return found.get(2 * selection);
    }

    public int digits(int selection) {
        return found.get(2 * selection + 1);
    }

    private void extend(CandidateState state, int house, int open, int spots, int digits, int room) {
        for (int rest = room == 0 ? 0 : open; rest != 0; rest &= rest - 1) {
            int own = state.candidates[state.tables.cellsOf[house][Bits.lowest(rest)]];
            if (Integer.bitCount(own) > 1) {
                int more = spots | Integer.lowestOneBit(rest);
                found.add(more);
                found.add(digits | own);
                extend(state, house, rest & (rest - 1), more, digits | own, room - 1);
            }
        }
    }
}
