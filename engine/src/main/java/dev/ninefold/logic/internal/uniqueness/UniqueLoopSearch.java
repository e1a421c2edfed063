package dev.ninefold.logic.internal.uniqueness;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.search.SubsetSearch;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;

/**
 * Unique rectangles and loops, types 1 to 4. Take cells that all have the candidates a and b, such that every house of
 * the layout holds two of them or none. If they held only a and b, swapping the two would give a second solution. So in
 * a proper puzzle one of the <em>roof</em> cells, those with extra candidates, holds an extra.
 *
 * <p>Each cell still has both candidates, so none is a given and no mark forbids the swap. A rule may.
 */
final class UniqueLoopSearch implements Finder {
    private final LayoutTables tables;
    private final IntList loop = new IntList();
    private final IntList roof = new IntList();
    private final SubsetSearch subsets = new SubsetSearch();

    /** The loop's cells take turns in two colors. For each house, bit c says that it holds a cell of color c. */
    private final int[] colors;

    /** For each cell of the loop, 1 or -1 by its color; otherwise 0. */
    private final int[] sides;

    private int pair;

    UniqueLoopSearch(LayoutTables tables) {
        this.tables = tables;
        colors = new int[tables.houseCount];
        sides = new int[tables.cellCount];
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        if (!state.proper || !tables.onlyFullHouses) {
            return;
        }
        // A cancelled search leaves its loop behind.
        Arrays.fill(colors, 0);
        Arrays.fill(sides, 0);
        loop.clear();
        roof.clear();
        for (int cell = 0; cell < tables.cellCount; cell++) {
            pair = state.candidates[cell];
            if (Integer.bitCount(pair) == 2) {
                add(state, cell, 1, 0, out);
            }
        }
    }

    /** Draws the conclusions of types 1 to 5 from cells that are known to allow the swap of two digits. */
    void examine(CandidateState state, int[] cells, int digits, StepCollector out) {
        pair = digits;
        loop.clear();
        roof.clear();
        int extras = 0;
        for (int cell : cells) {
            loop.add(cell);
            if ((state.candidates[cell] & ~pair) != 0) {
                roof.add(cell);
                extras |= state.candidates[cell] & ~pair;
            }
        }
        conclude(state, extras, out);
    }

    private void add(CandidateState state, int cell, int color, int extrasSoFar, StepCollector out) {
        int own = state.candidates[cell] & ~pair;
        int extras = extrasSoFar | own;
        // Each loop is found once, from its first cell without extras.
        boolean foundBefore = own == 0 && loop.size() > 0 && cell < loop.get(0);
        if (foundBefore || (own != 0 && roof.size() >= 2 && Integer.bitCount(extras) > 1)) {
            return;
        }
        int[] houses = tables.housesOf[cell];
        for (int house : houses) {
            if ((colors[house] & color) != 0) {
                return;
            }
        }
        if (!out.spend(1)) {
            return;
        }
        int roofSize = roof.size();
        if (own != 0) {
            roof.add(cell);
        }
        loop.add(cell);
        for (int house : houses) {
            colors[house] ^= color;
        }
        sides[cell] = color == 1 ? 1 : -1;
        extend(state, extras, out);
        sides[cell] = 0;
        for (int house : houses) {
            colors[house] ^= color;
        }
        loop.truncate(loop.size() - 1);
        roof.truncate(roofSize);
    }

    /** Finds a partner in the house that has fewest to offer, among those that hold only one cell of the loop. */
    private void extend(CandidateState state, int extras, StepCollector out) {
        int a = Bits.lowest(pair);
        int b = Bits.lowest(pair & (pair - 1));
        int open = -1;
        int partners = -1;
        for (int i = loop.size() - 1; i >= 0; i--) {
            int[] houses = tables.housesOf[loop.get(i)];
            for (int k = 0; k < houses.length; k++) {
                int house = houses[k];
                if (colors[house] == 3) {
                    continue;
                }
                int spots = state.places(house, a) & state.places(house, b) & ~tables.spotsOf[loop.get(i)][k];
                if (spots == 0) {
                    return;
                }
                if (Integer.bitCount(spots) < Integer.bitCount(partners)) {
                    open = house;
                    partners = spots;
                }
            }
        }
        if (open < 0) {
            // At full strength, rectangles come through examine.
            if ((loop.size() > 4 || !out.atFullStrength())
                    && (!tables.hasRules() || tables.rules().allowSwap(sides, pair))) {
                conclude(state, extras, out);
            }
            return;
        }
        for (; partners != 0; partners &= partners - 1) {
            add(state, tables.cellsOf[open][Bits.lowest(partners)], colors[open] ^ 3, extras, out);
        }
    }

    private void conclude(CandidateState state, int extras, StepCollector out) {
        if (roof.size() == 1) {
            describe(1, out).eliminate(roof.get(0), pair);
            offer(1, 0, out);
            return;
        }
        if (Integer.bitCount(extras) == 1) {
            boolean diagonal = loop.size() == 4 && (roof.size() > 2 || !tables.sees(roof.get(0), roof.get(1)));
            int type = diagonal && out.atFullStrength() ? 5 : 2;
            describe(type, out).eliminateSeenBy(roof, Bits.lowest(extras));
            offer(type, 0, out);
        }
        if (roof.size() != 2) {
            return;
        }
        for (int house : tables.housesOf[roof.get(0)]) {
            int spots = tables.spot(house, roof.get(0)) | tables.spot(house, roof.get(1));
            if (Integer.bitCount(spots) == 2) {
                confinedToRoof(state, house, spots, out);
                // A naked subset and the hidden one in the rest of its house are one step, named after the smaller.
                int blanks = Integer.bitCount(state.blank[house]);
                int largest = out.atFullStrength() ? blanks - 2 : blanks / 2;
                for (int size = 2; Integer.bitCount(extras) > 1 && size <= largest; size++) {
                    nakedWithRoof(state, house, spots, extras, size, out);
                    if (2 * size < blanks && !out.atFullStrength()) {
                        hiddenWithRoof(state, house, spots, extras, size, out);
                    }
                }
            }
        }
    }

    /** Type 4: one roof cell must hold a, so neither may hold b. */
    private void confinedToRoof(CandidateState state, int house, int spots, StepCollector out) {
        for (int rest = pair; rest != 0; rest &= rest - 1) {
            if (state.places(house, Bits.lowest(rest)) == spots) {
                StepBuilder step = describe(4, out);
                step.house(house);
                step.eliminate(house, spots, pair & ~Integer.lowestOneBit(rest));
                offer(4, 0, out);
            }
        }
    }

    /** Type 3: the roof acts as one cell with the extras as its candidates, in a naked subset. */
    private void nakedWithRoof(CandidateState state, int house, int spots, int extras, int size, StepCollector out) {
        int others = state.blank[house] & ~spots;
        for (int i = 0, found = subsets.nakedWith(state, house, others, extras, size, out); i < found; i++) {
            StepBuilder step = describe(3, out);
            step.house(house);
            step.group(house, subsets.members(i));
            step.eliminate(house, others & ~subsets.members(i), subsets.union(i));
            offer(3, size - 1, out);
        }
    }

    /** Type 3 from the other side: the roof is one place for a and b, in a hidden subset. */
    private void hiddenWithRoof(CandidateState state, int house, int spots, int extras, int size, StepCollector out) {
        int oneSpot = Integer.lowestOneBit(spots);
        int seed = oneSpot;
        for (int rest = pair; rest != 0; rest &= rest - 1) {
            seed |= state.places(house, Bits.lowest(rest)) & ~spots;
        }
        subsets.start(size);
        for (int rest = state.missing[house] & ~pair & ~extras; rest != 0; rest &= rest - 1) {
            subsets.add(Bits.lowest(rest), state.places(house, Bits.lowest(rest)));
        }
        for (int i = 0, found = subsets.search(size - 2, seed, out); i < found; i++) {
            StepBuilder step = describe(3, out);
            step.house(house);
            step.cells(house, subsets.union(i));
            step.eliminate(house, subsets.union(i) & ~spots, ~(pair | subsets.members(i)));
            offer(3, size - 2, out);
        }
    }

    private StepBuilder describe(int type, StepCollector out) {
        StepBuilder step = out.newStep();
        step.type(type);
        step.digits(pair);
        for (int i = 0; i < loop.size(); i++) {
            step.cell(loop.get(i));
        }
        return step;
    }

    private void offer(int type, int surcharge, StepCollector out) {
        int cells = loop.size();
        int rating = cells > 8 ? 50 : 43 + cells / 2;
        out.offer(cells == 4 ? Technique.UNIQUE_RECTANGLE : Technique.UNIQUE_LOOP, rating + surcharge, type);
    }
}
