package dev.ninefold.solve.internal.cdcl;

import static java.lang.Integer.numberOfTrailingZeros;

import java.util.Arrays;

/**
 * Régin's all-different filter, for the counting arguments that learning is bad at. Thirteen digits confined to twelve
 * cells of a house take a nogood search longer than anyone will wait, and a matching sees them at once. So this removes
 * every candidate that is in no one-to-one matching of a house's cells with its digits, which covers naked and hidden
 * subsets of any size, and the locked candidates that often hide such a subset.
 *
 * <p>It gives no reasons, so it may be used only at a level whose facts will never have to be explained.
 */
final class AllDifferentFilter {
    private final Trail trail;
    private final HouseTables houses;
    private final int[] candidates;
    /** The position that each digit is matched with, or -1. */
    private final int[] owners;
    /** For each digit, the digits that its owner can move on to, directly or by pushing other owners along. */
    private final int[] reach;

    private int tried;

    AllDifferentFilter(Trail trail) {
        this.trail = trail;
        houses = trail.houses;
        candidates = new int[houses.size];
        owners = new int[houses.size];
        reach = new int[houses.size];
    }

    /** Narrows a settled position until nothing more follows. Returns false if it has no solution. */
    boolean narrow() {
        int before;
        do {
            before = trail.length();
            for (int base = 0; base < houses.cells.length; base += houses.size) {
                if (!(keepMatchable(base) && trail.propagate() && removeLocked(base) && trail.propagate())) {
                    return false;
                }
            }
        } while (trail.length() > before);
        return true;
    }

    private boolean keepMatchable(int base) {
        int size = houses.size;
        Arrays.fill(owners, -1);
        for (int position = 0; position < size; position++) {
            candidates[position] = trail.candidates(houses.cells[base + position]);
            tried = 0;
            if (!match(position)) {
                return false;
            }
        }
        for (int digit = 0; digit < size; digit++) {
            reach[digit] = candidates[owners[digit]];
        }
        for (int via = 0; via < size; via++) {
            for (int digit = 0; digit < size; digit++) {
                reach[digit] |= -(reach[digit] >> via & 1) & reach[via];
            }
        }
        // A cell can take another digit only if the pushing that this starts comes round to the digit that it gave up.
        for (int digit = 0; digit < size; digit++) {
            for (int rest = candidates[owners[digit]]; rest != 0; rest &= rest - 1) {
                int other = numberOfTrailingZeros(rest);
                if ((reach[other] >> digit & 1) == 0 && !remove(houses.cells[base + owners[digit]], other)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean match(int position) {
        while ((candidates[position] & ~tried) != 0) {
            int digit = numberOfTrailingZeros(candidates[position] & ~tried);
            tried |= 1 << digit;
            if (owners[digit] < 0 || match(owners[digit])) {
                owners[digit] = position;
                return true;
            }
        }
        return false;
    }

    /** A digit whose places in this house all lie in a second one goes from the rest of the second. */
    private boolean removeLocked(int base) {
        for (int digit = 0; digit < houses.size; digit++) {
            int places = trail.places(base, digit);
            if (Integer.bitCount(places) < 2) {
                continue;
            }
            for (int membership : houses.memberships[houses.cells[base + numberOfTrailingZeros(places)]]) {
                int second = HouseTables.base(membership);
                int shared = second == base ? -1 : positionsIn(second, base, places);
                for (int rest = trail.places(second, digit) & ~shared; rest != 0; rest &= rest - 1) {
                    if (!remove(houses.cells[second + numberOfTrailingZeros(rest)], digit)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Where some cells of one house stand in a second, or all positions if any of them is outside it. */
    private int positionsIn(int second, int base, int positions) {
        int shared = 0;
        for (int rest = positions; rest != 0 && shared != -1; rest &= rest - 1) {
            int bit = -1;
            for (int membership : houses.memberships[houses.cells[base + numberOfTrailingZeros(rest)]]) {
                bit = HouseTables.base(membership) == second ? HouseTables.bit(membership) : bit;
            }
            shared |= bit;
        }
        return shared;
    }

    private boolean remove(int cell, int digit) {
        return trail.add(Literal.removed(cell, digit), Trail.UNEXPLAINED);
    }
}
