package dev.ninefold.logic.internal;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Geometry.Overlap;

/**
 * A digit whose places in one house all lie in a second house goes nowhere else in the second. It is pointing when the
 * first house is a box, and claiming when it is a line. The direct forms only place the hidden single that this leaves
 * in a third house, of the first one's kind.
 */
public final class LockedCandidates implements Finder {
    private final Geometry geometry;
    private final Technique technique;
    private final int firstHouse;
    private final int endHouse;
    private final boolean direct;
    private final Memo memo;

    private LockedCandidates(Geometry geometry, Technique technique, boolean fromBoxes, boolean direct) {
        this.geometry = geometry;
        this.technique = technique;
        this.direct = direct;
        firstHouse = fromBoxes ? 0 : geometry.boxCount;
        endHouse = fromBoxes ? geometry.boxCount : geometry.houseCount;
        memo = new Memo(geometry.size);
    }

    public static Finder pointing(Geometry geometry) {
        return new LockedCandidates(geometry, Technique.POINTING, true, false);
    }

    public static Finder claiming(Geometry geometry) {
        return new LockedCandidates(geometry, Technique.CLAIMING, false, false);
    }

    public static Finder directPointing(Geometry geometry) {
        return new LockedCandidates(geometry, Technique.DIRECT_POINTING, true, true);
    }

    public static Finder directClaiming(Geometry geometry) {
        return new LockedCandidates(geometry, Technique.DIRECT_CLAIMING, false, true);
    }

    @Override
    public void find(Marks marks, Findings out) {
        for (int digit = 0; digit < geometry.size; digit++) {
            if (memo.isBarren(marks.digitVersion, digit)) {
                continue;
            }
            for (int house = firstHouse; house < endHouse; house++) {
                int places = marks.places(house, digit);
                if ((places & (places - 1)) == 0) {
                    continue;
                }
                for (Overlap overlap : geometry.overlaps[house]) {
                    if ((places & ~overlap.here()) == 0 && locked(marks, house, overlap, digit, out)) {
                        return;
                    }
                }
            }
            memo.searched(marks.digitVersion, digit, out);
        }
    }

    private boolean locked(Marks marks, int house, Overlap overlap, int digit, Findings out) {
        int cover = overlap.other();
        int victims = marks.places(cover, digit) & ~overlap.there();
        if (victims == 0) {
            return false;
        }
        if (!direct) {
            describe(marks, house, cover, digit, out).eliminate(cover, victims, 1 << digit);
            return out.report(technique);
        }
        for (Overlap third : geometry.overlaps[cover]) {
            int left = marks.places(third.other(), digit) & ~third.there();
            int shared = marks.places(cover, digit) & third.here();
            if (Integer.bitCount(left) == 1
                    && shared != 0
                    && (shared & ~victims) == 0
                    && geometry.houses[third.other()].kind() == geometry.houses[house].kind()) {
                Draft draft = describe(marks, house, cover, digit, out);
                draft.house(third.other());
                draft.place(geometry.cellsOf[third.other()][Bits.lowest(left)], digit);
                if (out.report(technique)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Draft describe(Marks marks, int house, int cover, int digit, Findings out) {
        Draft draft = out.draft();
        draft.cells(house, marks.places(house, digit));
        draft.house(house);
        draft.house(cover);
        draft.digits(1 << digit);
        return draft;
    }
}
