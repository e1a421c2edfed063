package dev.ninefold.logic.internal;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Geometry.Overlap;

/**
 * Some cells where two houses cross have at least two digits more than they can hold. Partner cells in each house take
 * up the surplus, and no digit of the crossing is among the partners on both sides. Then each digit can stand only once
 * in the crossing and its own side, and there are just enough digits for the cells, so every one of them does.
 *
 * <p>In the extended form partners bring digits of their own, each with one more cell.
 */
public final class SueDeCoq implements Finder {
    private record Part(int house, int spots, int digits) {}

    private final Geometry geometry;
    private final int rating = Technique.SUE_DE_COQ.baseRating().tenths();
    private final Selections crossings = new Selections();
    private final Selections here = new Selections();
    private final Selections there = new Selections();

    /** The selections of {@link #there} that take up some of the surplus, but not all. */
    private final Ints useful = new Ints();

    private final Memo memo;

    public SueDeCoq(Geometry geometry) {
        this.geometry = geometry;
        memo = new Memo(geometry.houseCount);
    }

    @Override
    public void find(Marks marks, Findings out) {
        Shortlist found = new Shortlist(Technique.SUE_DE_COQ, out);
        for (int house = 0; house < geometry.houseCount; house++) {
            for (Overlap overlap : geometry.overlaps[house]) {
                if (overlap.other() < house
                        || (memo.isBarren(marks.houseVersion, house)
                                && memo.isBarren(marks.houseVersion, overlap.other()))) {
                    continue;
                }
                crossings.list(marks, house, marks.blank[house] & overlap.here(), out);
                for (int i = 0; i < crossings.count() && !out.isExhausted(); i++) {
                    int cells = Integer.bitCount(crossings.spots(i));
                    if (cells >= 2 && Integer.bitCount(crossings.digits(i)) >= cells + 2) {
                        Part crossing = new Part(house, crossings.spots(i), crossings.digits(i));
                        findPartners(marks, crossing, overlap.other(), found, out);
                    }
                }
            }
        }
        found.finish();
        for (int house = 0; house < geometry.houseCount; house++) {
            memo.searched(marks.houseVersion, house, out);
        }
    }

    private void findPartners(Marks marks, Part crossing, int other, Shortlist found, Findings out) {
        int house = crossing.house();
        int digits = crossing.digits();
        int surplus = Integer.bitCount(digits) - Integer.bitCount(crossing.spots());
        there.list(marks, other, marks.blank[other] & ~spotsIn(other, crossing), out);
        useful.clear();
        for (int j = 0; j < there.count(); j++) {
            if (isUseful(there, j, digits, surplus)) {
                useful.add(j);
            }
        }
        if (useful.size() == 0) {
            return;
        }
        here.list(marks, house, marks.blank[house] & ~crossing.spots(), out);
        for (int i = 0; i < here.count(); i++) {
            if (!isUseful(here, i, digits, surplus) || !out.spend(useful.size())) {
                continue;
            }
            int taken = takenUp(here, i, digits);
            for (int k = 0; k < useful.size(); k++) {
                int j = useful.get(k);
                if ((here.digits(i) & there.digits(j) & digits) != 0 || taken + takenUp(there, j, digits) != surplus) {
                    continue;
                }
                Part first = new Part(house, here.spots(i), here.digits(i));
                Part second = new Part(other, there.spots(j), there.digits(j));
                int cells = Integer.bitCount(crossing.spots() | first.spots()) + Integer.bitCount(second.spots());
                if ((spotsIn(other, first) & second.spots()) == 0 && out.wouldKeep(rating, cells)) {
                    found.offer(rating, cells, draft -> {
                        draft.group(house, crossing.spots());
                        describeSide(crossing, first, second, draft);
                        describeSide(crossing, second, first, draft);
                    });
                }
            }
        }
    }

    /** Whether partners take up part of the surplus, and leave the other side enough digits for the rest. */
    private static boolean isUseful(Selections partners, int selection, int digits, int surplus) {
        int taken = takenUp(partners, selection, digits);
        return taken >= 1
                && taken < surplus
                && Integer.bitCount(digits & ~partners.digits(selection)) >= surplus - taken;
    }

    /** How many digits of the crossing some partners must hold. */
    private static int takenUp(Selections partners, int selection, int digits) {
        return Integer.bitCount(partners.spots(selection)) - Integer.bitCount(partners.digits(selection) & ~digits);
    }

    private void describeSide(Part crossing, Part side, Part opposite, Draft draft) {
        int digits = side.digits() | (crossing.digits() & ~opposite.digits());
        int rest = ((1 << geometry.size) - 1) & ~side.spots() & ~spotsIn(side.house(), crossing);
        draft.eliminate(side.house(), rest, digits);
        draft.group(side.house(), side.spots());
        draft.house(side.house());
        draft.digits(digits);
    }

    private int spotsIn(int house, Part part) {
        int spots = 0;
        for (int rest = part.spots(); rest != 0; rest &= rest - 1) {
            spots |= geometry.spot(house, geometry.cellsOf[part.house()][Bits.lowest(rest)]);
        }
        return spots;
    }
}
