package dev.ninefold.logic.internal.fish;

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

/** When a digit's places in n parallel lines lie in n crossing lines, it goes nowhere else in the crossing lines. */
public final class Fish implements Finder {
    private final LayoutTables tables;
    private final int size;
    private final Technique technique;
    private final FishLines[] lattices;
    private final SubsetSearch subsets = new SubsetSearch();
    private final FruitlessSearches fruitless;

    public Fish(LayoutTables tables, int size) {
        this.tables = tables;
        this.size = size;
        technique = List.of(Technique.X_WING, Technique.SWORDFISH, Technique.JELLYFISH)
                .get(size - 2);
        lattices = FishLines.of(tables).toArray(FishLines[]::new);
        fruitless = new FruitlessSearches(tables.size);
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        for (int digit = 0; digit < tables.size; digit++) {
            if (fruitless.canSkip(state.digitVersion, digit)) {
                continue;
            }
            for (FishLines fishLines : lattices) {
                subsets.start(size);
                for (int i = 0; i < fishLines.bases.length; i++) {
                    int places = state.places(fishLines.bases[i], digit);
                    if (places != 0 && Integer.bitCount(places) <= size) {
                        subsets.add(i, fishLines.coversOf(i, places));
                    }
                }
                for (int i = 0, found = subsets.search(); i < found; i++) {
                    if (report(state, fishLines, digit, subsets.members(i), subsets.union(i), out)) {
                        return;
                    }
                }
            }
            fruitless.searched(state.digitVersion, digit, out);
        }
    }

    private boolean report(
            CandidateState state, FishLines fishLines, int digit, int bases, int covers, StepCollector out) {
        StepBuilder step = out.newStep();
        for (int rest = covers; rest != 0; rest &= rest - 1) {
            int cover = fishLines.covers[Bits.lowest(rest)];
            step.eliminate(cover, fishLines.outside(Bits.lowest(rest), state.places(cover, digit), bases), 1 << digit);
        }
        if (!step.hasEffect()) {
            return false;
        }
        for (int rest = bases; rest != 0; rest &= rest - 1) {
            int base = fishLines.bases[Bits.lowest(rest)];
            step.house(base);
            step.cells(base, state.places(base, digit));
        }
        for (int rest = covers; rest != 0; rest &= rest - 1) {
            step.house(fishLines.covers[Bits.lowest(rest)]);
        }
        step.digits(1 << digit);
        return out.report(technique);
    }
}
