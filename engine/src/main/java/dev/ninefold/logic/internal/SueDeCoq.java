package dev.ninefold.logic.internal;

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

    public SueDeCoq(Geometry geometry) {
        this.geometry = geometry;
    }

    @Override
    public void find(Marks marks, Findings out) {
        Shortlist found = new Shortlist(Technique.SUE_DE_COQ, out);
        for (int house = 0; house < geometry.houseCount; house++) {
            for (Overlap overlap : geometry.overlaps[house]) {
                if (overlap.other() < house) {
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
    }

    private void findPartners(Marks marks, Part crossing, int other, Shortlist found, Findings out) {
        int house = crossing.house();
        int digits = crossing.digits();
        int surplus = Integer.bitCount(digits) - Integer.bitCount(crossing.spots());
        here.list(marks, house, marks.blank[house] & ~crossing.spots(), out);
        there.list(marks, other, marks.blank[other] & ~spotsIn(other, crossing), out);
        for (int i = 0; i < here.count(); i++) {
            int taken = takenUp(here, i, digits);
            if (taken < 1 || taken >= surplus || !out.spend(there.count())) {
                continue;
            }
            for (int j = 0; j < there.count(); j++) {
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
