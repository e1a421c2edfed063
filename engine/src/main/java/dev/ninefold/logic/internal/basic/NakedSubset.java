package dev.ninefold.logic.internal.basic;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.search.SubsetSearch;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;

/** When n cells of a house have only n digits between them, the house's other cells lose those digits. */
public final class NakedSubset implements Finder {
    private final LayoutTables tables;
    private final int size;
    private final Technique technique;
    private final SubsetSearch subsets = new SubsetSearch();
    private final FruitlessSearches fruitless;

    public NakedSubset(LayoutTables tables, int size) {
        this.tables = tables;
        this.size = size;
        technique = List.of(Technique.NAKED_PAIR, Technique.NAKED_TRIPLE, Technique.NAKED_QUAD)
                .get(size - 2);
        fruitless = new FruitlessSearches(tables.houseCount);
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        for (int house = 0; house < tables.houseCount; house++) {
            int blank = state.blank[house];
            if (fruitless.canSkip(state.houseVersion, house) || Integer.bitCount(blank) <= size) {
                continue;
            }
            subsets.start(size);
            for (int rest = blank; rest != 0; rest &= rest - 1) {
                int spot = Bits.lowest(rest);
                subsets.add(spot, state.candidates[tables.cellsOf[house][spot]]);
            }
            for (int i = 0, found = subsets.search(); i < found; i++) {
                StepBuilder step = out.newStep();
                step.eliminate(house, blank & ~subsets.members(i), subsets.union(i));
                step.cells(house, subsets.members(i));
                step.house(house);
                step.digits(subsets.union(i));
                if (out.report(technique)) {
                    return;
                }
            }
            fruitless.searched(state.houseVersion, house, out);
        }
    }
}
