package dev.ninefold.logic.internal;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Technique;
import java.util.Arrays;

/**
 * Unique rectangles and loops, types 1 to 4. Take cells that all have the candidates a and b, such that every house of
 * the layout holds two of them or none. If they held only a and b, swapping the two would give a second solution. So in
 * a proper puzzle one of the <em>roof</em> cells, those with extra candidates, holds an extra.
 *
 * <p>Each cell still has both candidates, so none is a given and no mark forbids the swap.
 */
final class UniqueLoop implements Finder {
    private final Geometry geometry;
    private final Ints loop = new Ints();
    private final Ints roof = new Ints();
    private final Subsets subsets = new Subsets();

    /** The loop's cells take turns in two colours. For each house, bit c says that it holds a cell of colour c. */
    private final int[] colours;

    private int pair;

    UniqueLoop(Geometry geometry) {
        this.geometry = geometry;
        colours = new int[geometry.houseCount];
    }

    @Override
    public void find(Marks marks, Findings out) {
        if (!marks.proper || !geometry.onlyHouses) {
            return;
        }
        // A cancelled search leaves its loop behind.
        Arrays.fill(colours, 0);
        loop.clear();
        roof.clear();
        for (int cell = 0; cell < geometry.cellCount; cell++) {
            pair = marks.candidates[cell];
            if (Integer.bitCount(pair) == 2) {
                add(marks, cell, 1, 0, out);
            }
        }
    }

    /** Draws the conclusions of types 1 to 5 from cells that are known to allow the swap of two digits. */
    void examine(Marks marks, int[] cells, int digits, Findings out) {
        pair = digits;
        loop.clear();
        roof.clear();
        int extras = 0;
        for (int cell : cells) {
            loop.add(cell);
            if ((marks.candidates[cell] & ~pair) != 0) {
                roof.add(cell);
                extras |= marks.candidates[cell] & ~pair;
            }
        }
        conclude(marks, extras, out);
    }

    private void add(Marks marks, int cell, int colour, int extrasSoFar, Findings out) {
        int own = marks.candidates[cell] & ~pair;
        int extras = extrasSoFar | own;
        // Each loop is found once, from its first cell without extras.
        boolean foundBefore = own == 0 && loop.size() > 0 && cell < loop.get(0);
        if (foundBefore || (own != 0 && roof.size() >= 2 && Integer.bitCount(extras) > 1)) {
            return;
        }
        int[] houses = geometry.housesOf[cell];
        for (int house : houses) {
            if ((colours[house] & colour) != 0) {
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
            colours[house] ^= colour;
        }
        extend(marks, extras, out);
        for (int house : houses) {
            colours[house] ^= colour;
        }
        loop.truncate(loop.size() - 1);
        roof.truncate(roofSize);
    }

    /** Finds a partner in the house that has fewest to offer, among those that hold only one cell of the loop. */
    private void extend(Marks marks, int extras, Findings out) {
        int a = Bits.lowest(pair);
        int b = Bits.lowest(pair & (pair - 1));
        int open = -1;
        int partners = -1;
        for (int i = loop.size() - 1; i >= 0; i--) {
            int[] houses = geometry.housesOf[loop.get(i)];
            for (int k = 0; k < houses.length; k++) {
                int house = houses[k];
                if (colours[house] == 3) {
                    continue;
                }
                int spots = marks.places(house, a) & marks.places(house, b) & ~geometry.spotsOf[loop.get(i)][k];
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
            if (loop.size() > 4 || !out.atFullStrength()) {
                conclude(marks, extras, out);
            }
            return;
        }
        for (; partners != 0; partners &= partners - 1) {
            add(marks, geometry.cellsOf[open][Bits.lowest(partners)], colours[open] ^ 3, extras, out);
        }
    }

    private void conclude(Marks marks, int extras, Findings out) {
        if (roof.size() == 1) {
            describe(1, out).eliminate(roof.get(0), pair);
            offer(1, 0, out);
            return;
        }
        if (Integer.bitCount(extras) == 1) {
            boolean askew = loop.size() == 4 && (roof.size() > 2 || !geometry.sees(roof.get(0), roof.get(1)));
            int type = askew && out.atFullStrength() ? 5 : 2;
            describe(type, out).eliminateSeenBy(roof, Bits.lowest(extras));
            offer(type, 0, out);
        }
        if (roof.size() != 2) {
            return;
        }
        for (int house : geometry.housesOf[roof.get(0)]) {
            int spots = geometry.spot(house, roof.get(0)) | geometry.spot(house, roof.get(1));
            if (Integer.bitCount(spots) == 2) {
                confinedToRoof(marks, house, spots, out);
                // A naked subset and the hidden one in the rest of its house are one step, named after the smaller.
                int blanks = Integer.bitCount(marks.blank[house]);
                int largest = out.atFullStrength() ? blanks - 2 : blanks / 2;
                for (int size = 2; Integer.bitCount(extras) > 1 && size <= largest; size++) {
                    nakedWithRoof(marks, house, spots, extras, size, out);
                    if (2 * size < blanks && !out.atFullStrength()) {
                        hiddenWithRoof(marks, house, spots, extras, size, out);
                    }
                }
            }
        }
    }

    /** Type 4: one roof cell must hold a, so neither may hold b. */
    private void confinedToRoof(Marks marks, int house, int spots, Findings out) {
        for (int rest = pair; rest != 0; rest &= rest - 1) {
            if (marks.places(house, Bits.lowest(rest)) == spots) {
                Draft draft = describe(4, out);
                draft.house(house);
                draft.eliminate(house, spots, pair & ~Integer.lowestOneBit(rest));
                offer(4, 0, out);
            }
        }
    }

    /** Type 3: the roof acts as one cell with the extras as its candidates, in a naked subset. */
    private void nakedWithRoof(Marks marks, int house, int spots, int extras, int size, Findings out) {
        int others = marks.blank[house] & ~spots;
        for (int i = 0, found = subsets.nakedWith(marks, house, others, extras, size, out); i < found; i++) {
            Draft draft = describe(3, out);
            draft.house(house);
            draft.group(house, subsets.members(i));
            draft.eliminate(house, others & ~subsets.members(i), subsets.union(i));
            offer(3, size - 1, out);
        }
    }

    /** Type 3 from the other side: the roof is one place for a and b, in a hidden subset. */
    private void hiddenWithRoof(Marks marks, int house, int spots, int extras, int size, Findings out) {
        int oneSpot = Integer.lowestOneBit(spots);
        int seed = oneSpot;
        for (int rest = pair; rest != 0; rest &= rest - 1) {
            seed |= marks.places(house, Bits.lowest(rest)) & ~spots;
        }
        subsets.start(size);
        for (int rest = marks.missing[house] & ~pair & ~extras; rest != 0; rest &= rest - 1) {
            subsets.add(Bits.lowest(rest), marks.places(house, Bits.lowest(rest)));
        }
        for (int i = 0, found = subsets.search(size - 2, seed, out); i < found; i++) {
            Draft draft = describe(3, out);
            draft.house(house);
            draft.cells(house, subsets.union(i));
            draft.eliminate(house, subsets.union(i) & ~spots, ~(pair | subsets.members(i)));
            offer(3, size - 2, out);
        }
    }

    private Draft describe(int type, Findings out) {
        Draft draft = out.draft();
        draft.type(type);
        draft.digits(pair);
        for (int i = 0; i < loop.size(); i++) {
            draft.cell(loop.get(i));
        }
        return draft;
    }

    private void offer(int type, int surcharge, Findings out) {
        int cells = loop.size();
        int rating = cells > 8 ? 50 : 43 + cells / 2;
        out.offer(cells == 4 ? Technique.UNIQUE_RECTANGLE : Technique.UNIQUE_LOOP, rating + surcharge, type);
    }
}
