package dev.ninefold.logic.internal;

import dev.ninefold.logic.Technique;
import java.util.List;

/** When n cells of a house have only n digits between them, the house's other cells lose those digits. */
public final class NakedSubset implements Finder {
    private final Geometry geometry;
    private final int size;
    private final Technique technique;
    private final Subsets subsets = new Subsets();
    private final Memo memo;

    public NakedSubset(Geometry geometry, int size) {
        this.geometry = geometry;
        this.size = size;
        technique = List.of(Technique.NAKED_PAIR, Technique.NAKED_TRIPLE, Technique.NAKED_QUAD)
                .get(size - 2);
        memo = new Memo(geometry.houseCount);
    }

    @Override
    public void find(Marks marks, Findings out) {
        for (int house = 0; house < geometry.houseCount; house++) {
            int blank = marks.blank[house];
            if (memo.isBarren(marks.houseVersion, house) || Integer.bitCount(blank) <= size) {
                continue;
            }
            subsets.start(size);
            for (int rest = blank; rest != 0; rest &= rest - 1) {
                int spot = Bits.lowest(rest);
                subsets.add(spot, marks.candidates[geometry.cellsOf[house][spot]]);
            }
            for (int i = 0, found = subsets.search(); i < found; i++) {
                Draft draft = out.draft();
                draft.eliminate(house, blank & ~subsets.members(i), subsets.union(i));
                draft.cells(house, subsets.members(i));
                draft.house(house);
                draft.digits(subsets.union(i));
                if (out.report(technique)) {
                    return;
                }
            }
            memo.searched(marks.houseVersion, house, out);
        }
    }
}
