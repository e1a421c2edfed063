package dev.ninefold.logic.internal;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Technique;

/**
 * The bivalue universal grave, types 1 to 4. If every blank cell had two candidates, and every digit two places in each
 * house that lacks it, then the candidates that one solution leaves over would be another. So in a proper puzzle one of
 * the <em>extra</em> candidates, those that stand in the way of that pattern, is true.
 */
public final class BivalueGrave implements Finder {
    private static final int OTHER_TYPES = 57;

    private final Geometry geometry;
    private final int[] extras;
    private final Ints roof = new Ints();
    private final Subsets subsets = new Subsets();

    public BivalueGrave(Geometry geometry) {
        this.geometry = geometry;
        extras = new int[geometry.cellCount];
    }

    @Override
    public void find(Marks marks, Findings out) {
        if (!marks.proper || !geometry.onlyHouses || !findExtras(marks) || !isGrave(marks)) {
            return;
        }
        int all = 0;
        for (int i = 0; i < roof.size(); i++) {
            all |= extras[roof.get(i)];
        }
        if (roof.size() == 1) {
            describe(1, all, out).eliminate(roof.get(0), ~all);
            out.report(Technique.BUG);
            return;
        }
        if (Integer.bitCount(all) == 1) {
            describe(2, all, out).eliminateSeenBy(roof, Bits.lowest(all));
            out.offer(Technique.BUG, OTHER_TYPES, 0);
        }
        for (int house : geometry.housesOf[roof.get(0)]) {
            int spots = 0;
            for (int i = 0; i < roof.size(); i++) {
                spots |= geometry.spot(house, roof.get(i));
            }
            if (Integer.bitCount(spots) == roof.size()) {
                confinedToRoof(marks, house, all, out);
                nakedWithRoof(marks, house, marks.blank[house] & ~spots, all, out);
            }
        }
    }

    /** An extra has more than two places in each of its houses. Returns whether each cell's could be told. */
    private boolean findExtras(Marks marks) {
        roof.clear();
        for (int cell = 0; cell < extras.length; cell++) {
            int own = marks.candidates[cell];
            int wanted = Integer.bitCount(own) - 2;
            extras[cell] = 0;
            if (own == 0 || wanted == 0) {
                continue;
            }
            int possible = 0;
            for (int rest = own; rest != 0; rest &= rest - 1) {
                possible |= isCrowded(marks, cell, Bits.lowest(rest)) ? Integer.lowestOneBit(rest) : 0;
            }
            extras[cell] = Integer.bitCount(possible) > wanted ? forcedExtras(marks, cell, possible) : possible;
            if (Integer.bitCount(extras[cell]) != wanted) {
                return false;
            }
            roof.add(cell);
        }
        return roof.size() > 0;
    }

    private boolean isCrowded(Marks marks, int cell, int digit) {
        for (int house : geometry.housesOf[cell]) {
            if (Integer.bitCount(marks.places(house, digit)) <= 2) {
                return false;
            }
        }
        return true;
    }

    /** The digits that, in some house, no other cell could give up. */
    private int forcedExtras(Marks marks, int cell, int possible) {
        int forced = 0;
        for (int house : geometry.housesOf[cell]) {
            int elsewhere = 0;
            for (int other : geometry.cellsOf[house]) {
                if (other != cell && Integer.bitCount(marks.candidates[other]) > 2) {
                    elsewhere |= marks.candidates[other];
                }
            }
            forced |= possible & ~elsewhere;
        }
        return forced;
    }

    private boolean isGrave(Marks marks) {
        for (int house = 0; house < geometry.houseCount; house++) {
            int once = 0;
            int twice = 0;
            for (int cell : geometry.cellsOf[house]) {
                int kept = marks.candidates[cell] & ~extras[cell];
                if ((twice & kept) != 0) {
                    return false;
                }
                twice |= once & kept;
                once |= kept;
            }
            if (twice != marks.missing[house]) {
                return false;
            }
        }
        return true;
    }

    /** Type 4: of two roof cells, one holds a digit that has no other place in their house, and the other an extra. */
    private void confinedToRoof(Marks marks, int house, int all, Findings out) {
        int shared = marks.candidates[roof.get(0)] & marks.candidates[roof.get(1)] & ~all;
        if (roof.size() == 2 && Integer.bitCount(shared) == 1) {
            Draft draft = describe(4, all, out);
            draft.house(house);
            draft.eliminate(roof.get(0), ~(shared | extras[roof.get(0)]));
            draft.eliminate(roof.get(1), ~(shared | extras[roof.get(1)]));
            out.offer(Technique.BUG, OTHER_TYPES, 1);
        }
    }

    /** Type 3: the roof acts as one cell with the extras as its candidates, in a naked subset. */
    private void nakedWithRoof(Marks marks, int house, int others, int all, Findings out) {
        for (int size = 2; Integer.bitCount(all) > 1 && size <= Integer.bitCount(others); size++) {
            for (int i = 0, found = subsets.nakedWith(marks, house, others, all, size, out); i < found; i++) {
                Draft draft = describe(3, all, out);
                draft.house(house);
                draft.group(house, subsets.members(i));
                draft.eliminate(house, others & ~subsets.members(i), subsets.union(i));
                out.offer(Technique.BUG, OTHER_TYPES + size - 1, 2);
            }
        }
    }

    private Draft describe(int type, int all, Findings out) {
        Draft draft = out.draft();
        draft.type(type);
        draft.digits(all);
        for (int i = 0; i < roof.size(); i++) {
            draft.cell(roof.get(i));
        }
        return draft;
    }
}
