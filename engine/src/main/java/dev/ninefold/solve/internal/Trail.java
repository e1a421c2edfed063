package dev.ninefold.solve.internal;

import static java.lang.Integer.numberOfTrailingZeros;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.Ints;
import java.util.Arrays;

/**
 * A position of the general search: the {@linkplain Fact facts} known so far, in order, each with its reason and with
 * its level, which is the number of guesses in force when it was found. It follows each new fact to the naked and
 * hidden singles that it leaves, touching only the candidates that are still alive.
 *
 * <p>A reason is {@code detail << 3 | kind}.
 */
final class Trail {
    /** A guess, or a fact that nobody will ask about. */
    static final int UNEXPLAINED = 0;
    /** The cell has no other digit. */
    private static final int LAST_DIGIT = 1;
    /** The digit has no other place in the house whose base is the detail. */
    private static final int LAST_PLACE = 2;
    /** The placement that is the detail rules it out. */
    private static final int EXCLUDED = 3;
    /** All other facts hold of the nogood that starts at the detail. */
    private static final int NOGOOD = 4;

    /** Joins a digit's places once it is placed in the house, so that they never look like a new single. */
    private static final int TAKEN = 1 << 30;

    final Houses houses;
    final Nogoods nogoods;
    /** Each cell's digit from 1. That of an open cell means nothing. */
    final byte[] digits;

    private final int[] known;
    /** Where each digit may go in each house. */
    private final int[] places;

    private final int[] firstCandidates;
    private final int[] firstPlaces;
    private final int[] givenDigits;
    private final int[] blanks;
    private final int[] facts;
    private final int[] placements;
    private final int[] levelStarts;
    private final int[] levels;
    private final int[] reasons;

    private int blankCount;
    private int length;
    private int placementCount;
    /** How many placements have had their peers cleared. */
    private int excluded;
    /** How many facts the nogoods have seen. */
    private int watched;

    private int level;
    private int refusedFact;
    private int refusedReason;

    Trail(Houses houses) {
        this.houses = houses;
        int cells = houses.cellCount;
        nogoods = new Nogoods(cells);
        digits = new byte[cells];
        known = new int[2 * cells];
        places = new int[houses.cells.length];
        firstCandidates = new int[cells];
        firstPlaces = new int[places.length];
        givenDigits = new int[places.length];
        blanks = new int[cells];
        facts = new int[cells * houses.size];
        placements = new int[facts.length];
        levelStarts = new int[facts.length];
        levels = new int[cells * Fact.PER_CELL];
        reasons = new int[cells * Fact.PER_CELL];
    }

    static int becauseOfNogood(int start) {
        return start << 3 | NOGOOD;
    }

    /** Starts afresh on a puzzle. Returns false if it is contradictory at first sight. */
    boolean load(Grid puzzle) {
        nogoods.clear();
        length = 0;
        placementCount = 0;
        excluded = 0;
        watched = 0;
        level = 0;
        puzzle.copyTo(digits, 0);
        if (!loadGivens()) {
            return false;
        }
        Arrays.fill(places, 0);
        for (int i = 0; i < blankCount; i++) {
            loadBlank(blanks[i], puzzle.allowed(blanks[i]));
        }
        System.arraycopy(places, 0, firstPlaces, 0, places.length);
        return placeFirstSingles();
    }

    private boolean loadGivens() {
        Arrays.fill(givenDigits, 0);
        blankCount = 0;
        int clashes = 0;
        for (int cell = 0; cell < digits.length; cell++) {
            int bit = (1 << digits[cell]) >> 1;
            known[2 * cell] = bit;
            known[2 * cell + 1] = ~bit;
            blanks[blankCount] = cell;
            blankCount += bit == 0 ? 1 : 0;
            for (int seat : houses.seats[cell]) {
                clashes |= givenDigits[Houses.base(seat)] & bit;
                givenDigits[Houses.base(seat)] |= bit;
            }
            for (int peer : houses.otherPeers[cell]) {
                clashes |= digits[peer] == digits[cell] ? bit : 0;
            }
        }
        return clashes == 0;
    }

    private void loadBlank(int cell, int allowed) {
        int[] seats = houses.seats[cell];
        int candidates = allowed;
        for (int seat : seats) {
            candidates &= ~givenDigits[Houses.base(seat)];
        }
        for (int peer : houses.otherPeers[cell]) {
            candidates &= ~known[2 * peer];
        }
        known[2 * cell + 1] = ~candidates;
        firstCandidates[cell] = candidates;
        for (int rest = candidates; rest != 0; rest &= rest - 1) {
            for (int seat : seats) {
                places[Houses.base(seat) + numberOfTrailingZeros(rest)] |= Houses.bit(seat);
            }
        }
    }

    private boolean placeFirstSingles() {
        for (int i = 0; i < blankCount; i++) {
            int left = candidates(blanks[i]);
            if (left == 0) {
                return false;
            }
            if ((left & (left - 1)) == 0) {
                add(Fact.placed(blanks[i], numberOfTrailingZeros(left)), UNEXPLAINED);
            }
        }
        for (int base = 0; base < places.length; base += houses.size) {
            for (int missing = ~givenDigits[base] & ((1 << houses.size) - 1); missing != 0; missing &= missing - 1) {
                int digit = numberOfTrailingZeros(missing);
                int left = places[base + digit];
                if (left == 0) {
                    return false;
                }
                if ((left & (left - 1)) == 0) {
                    add(Fact.placed(houses.cells[base + numberOfTrailingZeros(left)], digit), UNEXPLAINED);
                }
            }
        }
        return true;
    }

    boolean holds(int fact) {
        return (known[fact >> 5] & 1 << fact) != 0;
    }

    int candidates(int cell) {
        return ~known[2 * cell + 1];
    }

    /** The positions in a house where a digit that is not given there may stand. */
    int places(int base, int digit) {
        return places[base + digit] & ~TAKEN;
    }

    boolean isFull() {
        return placementCount == blankCount;
    }

    int length() {
        return length;
    }

    int fact(int index) {
        return facts[index];
    }

    int level() {
        return level;
    }

    int levelOf(int fact) {
        return levels[fact];
    }

    boolean isExplained(int fact) {
        return reasons[fact] != UNEXPLAINED;
    }

    /** The index of the guess that opened a level above 0. */
    int startOf(int level) {
        return levelStarts[level - 1];
    }

    /** The first open cell among those with the fewest candidates. */
    int tightestCell() {
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < blankCount && fewest > 2; i++) {
            int count = Integer.bitCount(candidates(blanks[i]));
            if (count > 1 && count < fewest) {
                fewest = count;
                best = blanks[i];
            }
        }
        return best;
    }

    void guess(int fact) {
        levelStarts[level++] = length;
        add(fact, UNEXPLAINED);
    }

    /** Notes a fact for {@link #settle()} to follow. Returns false at a conflict. */
    boolean add(int fact, int reason) {
        return holds(fact) || (Fact.isRemoval(fact) ? remove(fact, reason) : place(fact, reason));
    }

    /** Follows every new fact, singles before nogoods. Returns false at a conflict. */
    boolean settle() {
        while (true) {
            while (excluded < placementCount) {
                if (!exclude(placements[excluded++])) {
                    return false;
                }
            }
            if (nogoods.isEmpty()) {
                watched = length;
            }
            while (excluded == placementCount) {
                if (watched == length) {
                    return true;
                }
                if (!nogoods.follow(facts[watched++], this)) {
                    return false;
                }
            }
        }
    }

    private boolean place(int fact, int reason) {
        if (holds(fact)) {
            return true;
        }
        if (!record(fact, reason)) {
            return false;
        }
        digits[Fact.cell(fact)] = (byte) (Fact.digit(fact) + 1);
        placements[placementCount++] = fact;
        return true;
    }

    /** Removes the candidates that a placement rules out. */
    private boolean exclude(int fact) {
        int cell = Fact.cell(fact);
        int digit = Fact.digit(fact);
        int reason = fact << 3 | EXCLUDED;
        int[] seats = houses.seats[cell];
        for (int seat : seats) {
            places[Houses.base(seat) + digit] |= TAKEN;
        }
        for (int rest = candidates(cell) & ~(1 << digit); rest != 0; rest &= rest - 1) {
            if (!remove(Fact.removed(cell, numberOfTrailingZeros(rest)), reason)) {
                return false;
            }
        }
        for (int seat : seats) {
            int base = Houses.base(seat);
            for (int rest = places(base, digit) & ~Houses.bit(seat); rest != 0; rest &= rest - 1) {
                if (!remove(Fact.removed(houses.cells[base + numberOfTrailingZeros(rest)], digit), reason)) {
                    return false;
                }
            }
        }
        for (int peer : houses.otherPeers[cell]) {
            if (!add(Fact.removed(peer, digit), reason)) {
                return false;
            }
        }
        return true;
    }

    /** A last candidate is placed the moment that it is the last, so a cell or a house that runs dry is a refusal. */
    private boolean remove(int fact, int reason) {
        if (!record(fact, reason)) {
            return false;
        }
        int cell = Fact.cell(fact);
        int digit = Fact.digit(fact);
        int left = candidates(cell);
        if (((left & (left - 1)) | known[2 * cell]) == 0) {
            place(Fact.placed(cell, numberOfTrailingZeros(left)), LAST_DIGIT);
        }
        for (int seat : houses.seats[cell]) {
            int base = Houses.base(seat);
            left = places[base + digit] & ~Houses.bit(seat);
            places[base + digit] = left;
            if ((left & (left - 1)) == 0) {
                place(Fact.placed(houses.cells[base + numberOfTrailingZeros(left)], digit), base << 3 | LAST_PLACE);
            }
        }
        return true;
    }

    private boolean record(int fact, int reason) {
        if (holds(Fact.opposite(fact))) {
            refusedFact = fact;
            refusedReason = reason;
            return false;
        }
        known[fact >> 5] |= 1 << fact;
        levels[fact] = level;
        reasons[fact] = reason;
        facts[length++] = fact;
        return true;
    }

    /** Forgets all that was found above a level, which must be below the present one. */
    void backTo(int target) {
        int start = levelStarts[target];
        for (int i = start; i < length; i++) {
            int fact = facts[i];
            known[fact >> 5] &= ~(1 << fact);
            placementCount -= Fact.isRemoval(fact) ? 0 : 1;
            for (int seat : houses.seats[Fact.cell(fact)]) {
                int index = Houses.base(seat) + Fact.digit(fact);
                places[index] = (places[index] | Houses.bit(seat)) & ~TAKEN;
            }
        }
        length = start;
        watched = start;
        excluded = placementCount;
        level = target;
    }

    /** Drops the reasons of all facts so far, so that the nogoods which they name may move. */
    void forgetReasons() {
        for (int i = 0; i < length; i++) {
            reasons[facts[i]] = UNEXPLAINED;
        }
    }

    /** Lists the facts that led to the last conflict. */
    void explainConflict(Ints causes) {
        explain(refusedFact, refusedReason, causes);
        causes.add(Fact.opposite(refusedFact));
    }

    /** Lists the facts from which a fact was found. */
    void explain(int fact, Ints causes) {
        explain(fact, reasons[fact], causes);
    }

    private void explain(int fact, int reason, Ints causes) {
        int cell = Fact.cell(fact);
        int digit = Fact.digit(fact);
        int detail = reason >> 3;
        switch (reason & 7) {
            case LAST_DIGIT -> {
                for (int rest = firstCandidates[cell] & ~(1 << digit); rest != 0; rest &= rest - 1) {
                    causes.add(Fact.removed(cell, numberOfTrailingZeros(rest)));
                }
            }
            case LAST_PLACE -> {
                for (int rest = firstPlaces[detail + digit]; rest != 0; rest &= rest - 1) {
                    int other = houses.cells[detail + numberOfTrailingZeros(rest)];
                    if (other != cell) {
                        causes.add(Fact.removed(other, digit));
                    }
                }
            }
            case EXCLUDED -> causes.add(detail);
            case NOGOOD -> nogoods.explain(detail, causes);
            default -> throw new IllegalStateException("a guess has no causes");
        }
    }
}
