package dev.ninefold.logic.internal;

import dev.ninefold.logic.Technique;
import java.util.List;

/**
 * When n digits have only n places in a house, those cells lose their other candidates. The direct form asks that this
 * leave a hidden single in the same house, and only places that.
 */
public final class HiddenSubset implements Finder {
    private final Geometry geometry;
    private final int size;
    private final boolean direct;
    private final Technique technique;
    private final Subsets subsets = new Subsets();
    private final Memo memo;

    private HiddenSubset(Geometry geometry, int size, boolean direct, List<Technique> bySize) {
        this.geometry = geometry;
        this.size = size;
        this.direct = direct;
        technique = bySize.get(size - 2);
        memo = new Memo(geometry.houseCount);
    }

    public static Finder plain(Geometry geometry, int size) {
        return new HiddenSubset(
                geometry, size, false, List.of(Technique.HIDDEN_PAIR, Technique.HIDDEN_TRIPLE, Technique.HIDDEN_QUAD));
    }

    public static Finder direct(Geometry geometry, int size) {
        return new HiddenSubset(
                geometry, size, true, List.of(Technique.DIRECT_HIDDEN_PAIR, Technique.DIRECT_HIDDEN_TRIPLE));
    }

    @Override
    public void find(Marks marks, Findings out) {
        for (int house = 0; house < geometry.houseCount; house++) {
            int missing = marks.missing[house];
            if (memo.isBarren(marks.houseVersion, house) || Integer.bitCount(missing) <= size) {
                continue;
            }
            subsets.start(size);
            for (int rest = missing; rest != 0; rest &= rest - 1) {
                int digit = Bits.lowest(rest);
                subsets.add(digit, marks.places(house, digit));
            }
            for (int i = 0, found = subsets.search(); i < found; i++) {
                if (report(marks, house, subsets.members(i), subsets.union(i), out)) {
                    return;
                }
            }
            memo.searched(marks.houseVersion, house, out);
        }
    }

    private boolean report(Marks marks, int house, int digits, int spots, Findings out) {
        if (!direct) {
            describe(house, digits, spots, out).eliminate(house, spots, ~digits);
            return out.report(technique);
        }
        for (int rest = marks.missing[house] & ~digits & ~marks.lone[house]; rest != 0; rest &= rest - 1) {
            int digit = Bits.lowest(rest);
            int left = marks.places(house, digit) & ~spots;
            if (Integer.bitCount(left) == 1) {
                describe(house, digits, spots, out).place(geometry.cellsOf[house][Bits.lowest(left)], digit);
                if (out.report(technique)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Draft describe(int house, int digits, int spots, Findings out) {
        Draft draft = out.draft();
        draft.cells(house, spots);
        draft.house(house);
        draft.digits(digits);
        return draft;
    }
}
