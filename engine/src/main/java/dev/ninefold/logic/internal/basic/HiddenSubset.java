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

/**
 * When n digits have only n places in a house, those cells lose their other candidates. The direct form asks that this
 * leave a hidden single in the same house, and only places that.
 */
public final class HiddenSubset implements Finder {
    private final LayoutTables tables;
    private final int size;
    private final boolean direct;
    private final Technique technique;
    private final SubsetSearch subsets = new SubsetSearch();
    private final FruitlessSearches fruitless;

    private HiddenSubset(LayoutTables tables, int size, boolean direct, List<Technique> bySize) {
        this.tables = tables;
        this.size = size;
        this.direct = direct;
        technique = bySize.get(size - 2);
        fruitless = new FruitlessSearches(tables.houseCount);
    }

    public static Finder plain(LayoutTables tables, int size) {
        return new HiddenSubset(
                tables, size, false, List.of(Technique.HIDDEN_PAIR, Technique.HIDDEN_TRIPLE, Technique.HIDDEN_QUAD));
    }

    public static Finder direct(LayoutTables tables, int size) {
        return new HiddenSubset(
                tables, size, true, List.of(Technique.DIRECT_HIDDEN_PAIR, Technique.DIRECT_HIDDEN_TRIPLE));
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        for (int house = 0; house < tables.houseCount; house++) {
            int missing = state.missing[house];
            if (fruitless.canSkip(state.houseVersion, house) || Integer.bitCount(missing) <= size) {
                continue;
            }
            subsets.start(size);
            for (int rest = missing; rest != 0; rest &= rest - 1) {
                int digit = Bits.lowest(rest);
                subsets.add(digit, state.places(house, digit));
            }
            for (int i = 0, found = subsets.search(); i < found; i++) {
                if (report(state, house, subsets.members(i), subsets.union(i), out)) {
                    return;
                }
            }
            fruitless.searched(state.houseVersion, house, out);
        }
    }

    private boolean report(CandidateState state, int house, int digits, int spots, StepCollector out) {
        if (!direct) {
            describe(house, digits, spots, out).eliminate(house, spots, ~digits);
            return out.report(technique);
        }
        for (int rest = state.missing[house] & ~digits & ~state.hiddenSingles[house]; rest != 0; rest &= rest - 1) {
            int digit = Bits.lowest(rest);
            int left = state.places(house, digit) & ~spots;
            if (Integer.bitCount(left) == 1) {
                describe(house, digits, spots, out).place(tables.cellsOf[house][Bits.lowest(left)], digit);
                if (out.report(technique)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static StepBuilder describe(int house, int digits, int spots, StepCollector out) {
        StepBuilder step = out.newStep();
        step.cells(house, spots);
        step.house(house);
        step.digits(digits);
        return step;
    }
}
