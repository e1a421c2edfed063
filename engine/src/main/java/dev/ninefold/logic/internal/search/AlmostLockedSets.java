package dev.ninefold.logic.internal.search;

import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;

/** Lists the almost locked sets of a position: n cells of a house with n + 1 digits, which go without just one. */
public final class AlmostLockedSets {

    /** Takes one set. */
    public interface Action {
        void accept(int house, int spots, int digits);
    }

    private final CellSelections selections = new CellSelections();

    /** A set that lies in several houses comes once. */
    public void forEach(CandidateState state, StepCollector out, Action action) {
        for (int house = 0; house < state.tables.houseCount && !out.isExhausted(); house++) {
            selections.list(state, house, state.blank[house], out);
            for (int i = 0; i < selections.count(); i++) {
                int spots = selections.spots(i);
                if (Integer.bitCount(selections.digits(i)) == Integer.bitCount(spots) + 1
                        && !liesInEarlierHouse(state.tables, house, spots)) {
                    action.accept(house, spots, selections.digits(i));
                }
            }
        }
    }

    private static boolean liesInEarlierHouse(LayoutTables tables, int house, int spots) {
        if (Integer.bitCount(spots) == 1) {
            return tables.housesOf[tables.cellsOf[house][Bits.lowest(spots)]][0] != house;
        }
        for (LayoutTables.Overlap overlap : tables.overlaps[house]) {
            if (overlap.other() < house && (spots & ~overlap.here()) == 0) {
                return true;
            }
        }
        return false;
    }
}
