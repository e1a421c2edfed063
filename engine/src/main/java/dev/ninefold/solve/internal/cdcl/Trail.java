package dev.ninefold.solve.internal.cdcl;

import static java.lang.Integer.numberOfTrailingZeros;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.IntList;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A position of the general search: the {@linkplain Literal literals} known so far, in order, each with its reason and
 * with its level, which is the number of guesses in force when it was found. It follows each new literal to the naked
 * and hidden singles that it leaves, touching only the candidates that are still alive.
 *
 * <p>A reason is {@code detail << 3 | kind}.
 */
final class Trail {
    /** A guess, or a literal that no conflict analysis will reach. */
    static final int UNEXPLAINED = 0;
    /** The cell has no other digit. */
    private static final int LAST_DIGIT = 1;
    /** The digit has no other place in the house whose base is the detail. */
    private static final int LAST_PLACE = 2;
    /** The placement that is the detail rules it out. */
    private static final int EXCLUDED = 3;
    /** All other literals hold of the nogood that starts at the detail. */
    private static final int NOGOOD = 4;

    /** A rule's propagator found it, and the {@link Explainer} knows what the detail means. */
    private static final int RULE = 5;

    /** Joins a digit's places once it is placed in the house, so that they never look like a new single. */
    private static final int TAKEN = 1 << 30;

    final HouseTables houses;
    final NogoodStore nogoods;
    /** Each cell's digit from 1. That of an open cell means nothing. */
    final byte[] digits;

    private final int[] known;
    /** Where each digit may go in each house. */
    private final int[] places;

    private final int[] firstCandidates;
    private final int[] firstPlaces;
    private final int[] givenDigits;
    private final int[] blanks;
    private final int[] literals;
    private final int[] placements;
    private final int[] levelStarts;
    private final int[] levels;
    private final int[] reasons;

    private int blankCount;
    private int length;
    private int placementCount;
    /** How many placements have had their peers cleared. */
    private int excluded;
    /** How many literals the nogoods have seen. */
    private int watched;

    private int level;
    private int conflictLiteral;
    private int conflictReason;

    private int[][] otherPeers;
    private @Nullable Explainer explainer;

    /** Knows why a rule removed a candidate. */
    interface Explainer {
        /** Lists the causes of a literal or, for {@link Literal#NONE}, of a conflict. */
        void explain(int literal, int detail, IntList causes);
    }

    Trail(HouseTables houses) {
        this.houses = houses;
        otherPeers = houses.otherPeers;
        int cells = houses.cellCount;
        nogoods = new NogoodStore(cells);
        digits = new byte[cells];
        known = new int[2 * cells];
        places = new int[houses.cells.length];
        firstCandidates = new int[cells];
        firstPlaces = new int[places.length];
        givenDigits = new int[places.length];
        blanks = new int[cells];
        literals = new int[cells * houses.size];
        placements = new int[literals.length];
        levelStarts = new int[literals.length];
        levels = new int[cells * Literal.PER_CELL];
        reasons = new int[cells * Literal.PER_CELL];
    }

    static int becauseOfNogood(int start) {
        return start << 3 | NOGOOD;
    }

    static int becauseOfRule(int detail) {
        return detail << 3 | RULE;
    }

    void explainRulesBy(@Nullable Explainer explainer) {
        this.explainer = explainer;
    }

    /** Starts afresh on a puzzle, and any rules. Returns false if it is contradictory at first sight. */
    boolean load(Grid puzzle, @Nullable ConstraintModel rules) {
        otherPeers = rules == null ? houses.otherPeers : rules.otherPeers;
        nogoods.clear();
        length = 0;
        placementCount = 0;
        excluded = 0;
        watched = 0;
        level = 0;
        puzzle.copyTo(digits, 0);
        if (!loadGivens() || (rules != null && !rules.allowsGivens(digits))) {
            return false;
        }
        Arrays.fill(places, 0);
        for (int i = 0; i < blankCount; i++) {
            loadBlank(blanks[i], puzzle.allowed(blanks[i]) & (rules == null ? -1 : rules.allowed[blanks[i]]));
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
            for (int membership : houses.memberships[cell]) {
                clashes |= givenDigits[HouseTables.base(membership)] & bit;
                givenDigits[HouseTables.base(membership)] |= bit;
            }
            for (int peer : otherPeers[cell]) {
                clashes |= digits[peer] == digits[cell] ? bit : 0;
            }
        }
        return clashes == 0;
    }

    private void loadBlank(int cell, int allowed) {
        int[] memberships = houses.memberships[cell];
        int candidates = allowed;
        for (int membership : memberships) {
            candidates &= ~givenDigits[HouseTables.base(membership)];
        }
        for (int peer : otherPeers[cell]) {
            candidates &= ~known[2 * peer];
        }
        known[2 * cell + 1] = ~candidates;
        firstCandidates[cell] = candidates;
        for (int rest = candidates; rest != 0; rest &= rest - 1) {
            for (int membership : memberships) {
                places[HouseTables.base(membership) + numberOfTrailingZeros(rest)] |= HouseTables.bit(membership);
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
                add(Literal.placed(blanks[i], numberOfTrailingZeros(left)), UNEXPLAINED);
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
                    add(Literal.placed(houses.cells[base + numberOfTrailingZeros(left)], digit), UNEXPLAINED);
                }
            }
        }
        return true;
    }

    boolean holds(int literal) {
        return (known[literal >> 5] & 1 << literal) != 0;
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

    int literal(int index) {
        return literals[index];
    }

    int level() {
        return level;
    }

    int levelOf(int literal) {
        return levels[literal];
    }

    boolean isExplained(int literal) {
        return reasons[literal] != UNEXPLAINED;
    }

    /** The index of the guess that opened a level above 0. */
    int startOf(int level) {
        return levelStarts[level - 1];
    }

    /** The first open cell among those with the fewest candidates. */
    int cellWithFewestCandidates() {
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

    void guess(int literal) {
        levelStarts[level++] = length;
        add(literal, UNEXPLAINED);
    }

    /** Notes a literal for {@link #propagate()} to follow. Returns false at a conflict. */
    boolean add(int literal, int reason) {
        return holds(literal) || (Literal.isRemoval(literal) ? remove(literal, reason) : place(literal, reason));
    }

    /** Follows every new literal, singles before nogoods. Returns false at a conflict. */
    boolean propagate() {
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
                if (!nogoods.propagate(literals[watched++], this)) {
                    return false;
                }
            }
        }
    }

    private boolean place(int literal, int reason) {
        if (holds(literal)) {
            return true;
        }
        if (!record(literal, reason)) {
            return false;
        }
        digits[Literal.cell(literal)] = (byte) (Literal.digit(literal) + 1);
        placements[placementCount++] = literal;
        return true;
    }

    /** Removes the candidates that a placement rules out. */
    private boolean exclude(int literal) {
        int cell = Literal.cell(literal);
        int digit = Literal.digit(literal);
        int reason = literal << 3 | EXCLUDED;
        int[] memberships = houses.memberships[cell];
        for (int membership : memberships) {
            places[HouseTables.base(membership) + digit] |= TAKEN;
        }
        for (int rest = candidates(cell) & ~(1 << digit); rest != 0; rest &= rest - 1) {
            if (!remove(Literal.removed(cell, numberOfTrailingZeros(rest)), reason)) {
                return false;
            }
        }
        for (int membership : memberships) {
            int base = HouseTables.base(membership);
            for (int rest = places(base, digit) & ~HouseTables.bit(membership); rest != 0; rest &= rest - 1) {
                if (!remove(Literal.removed(houses.cells[base + numberOfTrailingZeros(rest)], digit), reason)) {
                    return false;
                }
            }
        }
        for (int peer : otherPeers[cell]) {
            if (!add(Literal.removed(peer, digit), reason)) {
                return false;
            }
        }
        return true;
    }

    /** A last candidate is placed the moment that it is the last, so emptying a cell or a house shows as a conflict. */
    private boolean remove(int literal, int reason) {
        if (!record(literal, reason)) {
            return false;
        }
        int cell = Literal.cell(literal);
        int digit = Literal.digit(literal);
        int left = candidates(cell);
        if (((left & (left - 1)) | known[2 * cell]) == 0) {
            place(Literal.placed(cell, numberOfTrailingZeros(left)), LAST_DIGIT);
        }
        for (int membership : houses.memberships[cell]) {
            int base = HouseTables.base(membership);
            left = places[base + digit] & ~HouseTables.bit(membership);
            places[base + digit] = left;
            if ((left & (left - 1)) == 0) {
                place(Literal.placed(houses.cells[base + numberOfTrailingZeros(left)], digit), base << 3 | LAST_PLACE);
            }
        }
        return true;
    }

    private boolean record(int literal, int reason) {
        if (holds(Literal.opposite(literal))) {
            conflictLiteral = literal;
            conflictReason = reason;
            return false;
        }
        known[literal >> 5] |= 1 << literal;
        levels[literal] = level;
        reasons[literal] = reason;
        literals[length++] = literal;
        return true;
    }

    /** Notes a conflict that a rule has found by itself, and returns false. */
    boolean fail(int reason) {
        conflictLiteral = Literal.NONE;
        conflictReason = reason;
        return false;
    }

    /** Forgets all that was found above a level, which must be below the present one. */
    void backTo(int target) {
        int start = levelStarts[target];
        for (int i = start; i < length; i++) {
            int literal = literals[i];
            known[literal >> 5] &= ~(1 << literal);
            placementCount -= Literal.isRemoval(literal) ? 0 : 1;
            for (int membership : houses.memberships[Literal.cell(literal)]) {
                int index = HouseTables.base(membership) + Literal.digit(literal);
                places[index] = (places[index] | HouseTables.bit(membership)) & ~TAKEN;
            }
        }
        length = start;
        watched = start;
        excluded = placementCount;
        level = target;
    }

    /** Drops the reasons of all literals so far, so that the nogoods which they name may move. */
    void forgetReasons() {
        for (int i = 0; i < length; i++) {
            reasons[literals[i]] = UNEXPLAINED;
        }
    }

    /** Lists the literals that led to the last conflict. */
    void explainConflict(IntList causes) {
        explain(conflictLiteral, conflictReason, causes);
        if (conflictLiteral != Literal.NONE) {
            causes.add(Literal.opposite(conflictLiteral));
        }
    }

    /** Lists the literals from which a literal was found. */
    void explain(int literal, IntList causes) {
        explain(literal, reasons[literal], causes);
    }

    private void explain(int literal, int reason, IntList causes) {
        int cell = Literal.cell(literal);
        int digit = Literal.digit(literal);
        int detail = reason >> 3;
        switch (reason & 7) {
            case LAST_DIGIT -> {
                for (int rest = firstCandidates[cell] & ~(1 << digit); rest != 0; rest &= rest - 1) {
                    causes.add(Literal.removed(cell, numberOfTrailingZeros(rest)));
                }
            }
            case LAST_PLACE -> {
                for (int rest = firstPlaces[detail + digit]; rest != 0; rest &= rest - 1) {
                    int other = houses.cells[detail + numberOfTrailingZeros(rest)];
                    if (other != cell) {
                        causes.add(Literal.removed(other, digit));
                    }
                }
            }
            case EXCLUDED -> causes.add(detail);
            case NOGOOD -> nogoods.explain(detail, causes);
            case RULE -> Objects.requireNonNull(explainer).explain(literal, detail, causes);
            default -> throw new IllegalStateException("a guess has no causes");
        }
    }
}
