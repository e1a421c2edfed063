package dev.ninefold.logic.internal.basic;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import dev.ninefold.logic.internal.state.LayoutTables.Overlap;

/**
 * A digit whose places in one house all lie in a second house goes nowhere else in the second. It is pointing when the
 * first house is a box, and claiming when it is a line. The direct forms only place the hidden single that this leaves
 * in a third house, of the first one's kind.
 */
public final class LockedCandidates implements Finder {
    private final LayoutTables tables;
    private final Technique technique;
    private final int firstHouse;
    private final int endHouse;
    private final boolean direct;
    private final FruitlessSearches fruitless;

    private LockedCandidates(LayoutTables tables, Technique technique, boolean fromBoxes, boolean direct) {
        this.tables = tables;
        this.technique = technique;
        this.direct = direct;
        firstHouse = fromBoxes ? 0 : tables.boxCount;
        endHouse = fromBoxes ? tables.boxCount : tables.houseCount;
        fruitless = new FruitlessSearches(tables.size);
    }

    public static Finder pointing(LayoutTables tables) {
        return new LockedCandidates(tables, Technique.POINTING, true, false);
    }

    public static Finder claiming(LayoutTables tables) {
        return new LockedCandidates(tables, Technique.CLAIMING, false, false);
    }

    public static Finder directPointing(LayoutTables tables) {
        return new LockedCandidates(tables, Technique.DIRECT_POINTING, true, true);
    }

    public static Finder directClaiming(LayoutTables tables) {
        return new LockedCandidates(tables, Technique.DIRECT_CLAIMING, false, true);
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        for (int digit = 0; digit < tables.size; digit++) {
            if (fruitless.canSkip(state.digitVersion, digit)) {
                continue;
            }
            for (int house = firstHouse; house < endHouse; house++) {
                int places = state.places(house, digit);
                if ((places & (places - 1)) == 0) {
                    continue;
                }
                for (Overlap overlap : tables.overlaps[house]) {
                    if ((places & ~overlap.here()) == 0 && locked(state, house, overlap, digit, out)) {
                        return;
                    }
                }
            }
            fruitless.searched(state.digitVersion, digit, out);
        }
    }

    private boolean locked(CandidateState state, int house, Overlap overlap, int digit, StepCollector out) {
        int cover = overlap.other();
        int victims = state.places(cover, digit) & ~overlap.there();
        if (victims == 0) {
            return false;
        }
        if (!direct) {
            describe(state, house, cover, digit, out).eliminate(cover, victims, 1 << digit);
            return out.report(technique);
        }
        for (Overlap third : tables.overlaps[cover]) {
            int left = state.places(third.other(), digit) & ~third.there();
            int shared = state.places(cover, digit) & third.here();
            if (Integer.bitCount(left) == 1
                    && shared != 0
                    && (shared & ~victims) == 0
                    && tables.houses[third.other()].kind() == tables.houses[house].kind()) {
                StepBuilder step = describe(state, house, cover, digit, out);
                step.house(third.other());
                step.place(tables.cellsOf[third.other()][Bits.lowest(left)], digit);
                if (out.report(technique)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static StepBuilder describe(CandidateState state, int house, int cover, int digit, StepCollector out) {
        StepBuilder step = out.newStep();
        step.cells(house, state.places(house, digit));
        step.house(house);
        step.house(cover);
        step.digits(1 << digit);
        return step;
    }
}
