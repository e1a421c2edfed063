package dev.ninefold.logic.internal.state;

import dev.ninefold.grid.Grid;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.part.RuleTables;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import org.jspecify.annotations.Nullable;

/** The candidates of a position, kept by cell, by house and by digit, so that each finder reads them as it needs. */
public final class CandidateState {
    public final LayoutTables tables;

    /** Whether there is known to be exactly one solution. */
    public final boolean proper;

    /** The digits that each cell may take; none once it is filled. */
    public final int[] candidates;

    /** At {@code house * size + digit}, the spots where the digit may go. */
    public final int[] places;

    /** The set of cells that may take a digit starts at {@code digit * words}. */
    public final long[] cellsWith;

    /** For each house, its blank spots. */
    public final int[] blank;

    /** For each house, the digits that have exactly one place. */
    public final int[] hiddenSingles;

    /** For each house, the digits not yet placed. */
    public final int[] missing;

    /** Counts that grow whenever a house, or a digit, loses a candidate: see {@link FruitlessSearches}. */
    public final int[] houseVersion;

    public final int[] digitVersion;

    /** The same for each of the {@linkplain RuleTables#parts parts} of the rules, from 1; and its blank cells. */
    public final int[] partVersion;

    public final int[] partBlanks;

    /** Null without rules. */
    private final int @Nullable [][] partsOf;

    private final Grid puzzle;
    private final byte[] digits;
    private int blanks;
    private boolean clash;
    private @Nullable DigitTemplates templates;

    public CandidateState(LayoutTables tables, Grid grid, boolean proper) {
        this.tables = tables;
        this.proper = proper;
        puzzle = grid;
        digits = new byte[tables.cellCount];
        for (int cell = 0; cell < digits.length; cell++) {
            int digit = grid.digit(tables.layoutCell[cell]);
            digits[cell] = (byte) (digit == 0 ? 0 : tables.ownDigit[digit - 1] + 1);
        }
        candidates = new int[tables.cellCount];
        places = new int[tables.houseCount * tables.size];
        cellsWith = new long[tables.size * tables.words];
        blank = new int[tables.houseCount];
        hiddenSingles = new int[tables.houseCount];
        missing = new int[tables.houseCount];
        houseVersion = new int[tables.houseCount];
        digitVersion = new int[tables.size];
        partsOf = tables.hasRules() ? tables.rules().partsOf : null;
        partVersion = new int[partsOf == null ? 0 : tables.rules().parts.length];
        partBlanks = new int[partVersion.length];
        for (int part = 0; part < partVersion.length; part++) {
            partVersion[part] = 1;
            for (int cell : tables.rules().parts[part].cells) {
                partBlanks[part] += digits[cell] == 0 ? 1 : 0;
            }
        }
        for (int house = 0; house < tables.houseCount; house++) {
            int held = 0;
            for (int cell : tables.cellsOf[house]) {
                int bit = 1 << digits[cell] >> 1;
                clash |= (held & bit) != 0;
                held |= bit;
            }
            missing[house] = tables.layout().allDigits() & ~held;
        }
        for (int cell = 0; cell < digits.length; cell++) {
            int allowed = allowedAtStart(cell);
            for (int peer : tables.peersOutsideHouses[cell]) {
                allowed &= ~(1 << digits[peer] >> 1);
            }
            if (digits[cell] == 0) {
                open(cell, allowed);
            } else {
                clash |= allowed == 0;
            }
        }
        for (int house = 0; house < tables.houseCount; house++) {
            int once = 0;
            int twice = 0;
            for (int cell : tables.cellsOf[house]) {
                twice |= once & candidates[cell];
                once |= candidates[cell];
            }
            hiddenSingles[house] = once & ~twice;
        }
    }

    public CandidateState(CandidateState other) {
        tables = other.tables;
        proper = other.proper;
        puzzle = other.puzzle;
        digits = other.digits.clone();
        candidates = other.candidates.clone();
        places = other.places.clone();
        cellsWith = other.cellsWith.clone();
        blank = other.blank.clone();
        hiddenSingles = other.hiddenSingles.clone();
        missing = other.missing.clone();
        houseVersion = other.houseVersion.clone();
        digitVersion = other.digitVersion.clone();
        partVersion = other.partVersion.clone();
        partBlanks = other.partBlanks.clone();
        partsOf = other.partsOf;
        blanks = other.blanks;
        clash = other.clash;
    }

    private void open(int cell, int allowed) {
        int[] houses = tables.housesOf[cell];
        int[] spots = tables.spotsOf[cell];
        int mask = allowed;
        for (int i = 0; i < houses.length; i++) {
            mask &= missing[houses[i]];
            blank[houses[i]] |= spots[i];
        }
        candidates[cell] = mask;
        blanks++;
        for (; mask != 0; mask &= mask - 1) {
            int digit = Bits.lowest(mask);
            Bits.add(cellsWith, digit * tables.words, cell);
            for (int i = 0; i < houses.length; i++) {
                places[houses[i] * tables.size + digit] |= spots[i];
            }
        }
    }

    /** The digit in a cell counted from 1, or 0. */
    public int digit(int cell) {
        return digits[cell];
    }

    /** The digits that the puzzle's own marks allow in a cell, whatever has been eliminated since. */
    public int allowedAtStart(int cell) {
        int allowed = puzzle.allowed(tables.layoutCell[cell]);
        return allowed == tables.layout().allDigits() ? allowed : LayoutTables.translate(allowed, tables.ownDigit);
    }

    /** A cell's candidates or, once it is filled, its digit, as a mask. */
    public int possible(int cell) {
        return candidates[cell] | 1 << digits[cell] >> 1;
    }

    /** Fills {@code masks} with what is {@link #possible} in each cell of a part. */
    public int[] load(RulePart part, int[] masks) {
        for (int i = 0; i < part.cells.length; i++) {
            masks[i] = possible(part.cells[i]);
        }
        return masks;
    }

    public int blanks() {
        return blanks;
    }

    public int places(int house, int digit) {
        return places[house * tables.size + digit];
    }

    /** The first cell of a house that may take a digit. There must be one. */
    public int firstPlace(int house, int digit) {
        return tables.cellsOf[house][Bits.lowest(places(house, digit))];
    }

    /**
     * Fills {@code set} with the cells that have from {@code fewest} to {@code most} candidates, where each is 2 or 3.
     * Any larger {@code most} stands for no limit.
     */
    public void cellsByCount(int fewest, int most, long[] set) {
        for (int w = 0; w < tables.words; w++) {
            long one = 0;
            long two = 0;
            long three = 0;
            long four = 0;
            for (int at = w; at < cellsWith.length; at += tables.words) {
                long cells = cellsWith[at];
                four |= three & cells;
                three |= two & cells;
                two |= one & cells;
                one |= cells;
            }
            set[w] = (fewest == 2 ? two : three) & ~(most == 2 ? three : most == 3 ? four : 0);
        }
    }

    /** Whether it is certain that no pattern of one digit alone eliminates it anywhere: see {@link DigitTemplates}. */
    public boolean fitsTemplates(int digit) {
        return templates().coverAll(digit);
    }

    /** The same for one candidate. */
    public boolean liesOnTemplate(int cell, int digit) {
        return templates().cover(cell, digit);
    }

    private DigitTemplates templates() {
        if (templates == null) {
            templates = new DigitTemplates(this);
        }
        return templates;
    }

    /** Whether a cell's digit is one of the puzzle's own, and was not placed since. */
    public boolean isGiven(int cell) {
        return puzzle.digit(tables.layoutCell[cell]) != 0;
    }

    public boolean isBroken() {
        for (int cell = 0; cell < digits.length; cell++) {
            if (digits[cell] == 0 && candidates[cell] == 0) {
                return true;
            }
        }
        for (int house = 0; house < tables.houseCount; house++) {
            for (int rest = missing[house]; rest != 0; rest &= rest - 1) {
                if (places(house, Bits.lowest(rest)) == 0) {
                    return true;
                }
            }
        }
        return clash;
    }

    /** Places singles of any kind until there are none. */
    public void placeEverySingle() {
        for (int before = -1; before != blanks && blanks > 0; ) {
            before = blanks;
            for (int house = 0; house < hiddenSingles.length; house++) {
                while (hiddenSingles[house] != 0) {
                    int digit = Bits.lowest(hiddenSingles[house]);
                    place(firstPlace(house, digit), digit);
                }
            }
            for (int cell = 0; cell < candidates.length; cell++) {
                if (Integer.bitCount(candidates[cell]) == 1) {
                    place(cell, Bits.lowest(candidates[cell]));
                }
            }
        }
    }

    /** Removes a candidate that is there. */
    public void eliminate(int cell, int digit) {
        int bit = 1 << digit;
        candidates[cell] &= ~bit;
        Bits.remove(cellsWith, digit * tables.words, cell);
        digitVersion[digit]++;
        int[] houses = tables.housesOf[cell];
        int[] spots = tables.spotsOf[cell];
        for (int i = 0; i < houses.length; i++) {
            int house = houses[i];
            int at = house * tables.size + digit;
            int left = places[at] & ~spots[i];
            places[at] = left;
            // A digit becomes a hidden single when one place is left, and stops being one when none is.
            hiddenSingles[house] ^= bit & (Integer.bitCount(left) - 2) >> 31;
            houseVersion[house]++;
        }
        if (partsOf != null) {
            for (int part : partsOf[cell]) {
                partVersion[part]++;
            }
        }
    }

    /** Fills a cell with one of its candidates. */
    public void place(int cell, int digit) {
        for (int rest = candidates[cell]; rest != 0; rest &= rest - 1) {
            eliminate(cell, Bits.lowest(rest));
        }
        int words = tables.words;
        for (int w = 0; w < words; w++) {
            long seen = cellsWith[digit * words + w] & tables.peers[cell * words + w];
            for (; seen != 0; seen &= seen - 1) {
                eliminate(Bits.lowest(w, seen), digit);
            }
        }
        int[] houses = tables.housesOf[cell];
        for (int i = 0; i < houses.length; i++) {
            blank[houses[i]] &= ~tables.spotsOf[cell][i];
            missing[houses[i]] &= ~(1 << digit);
        }
        if (partsOf != null) {
            for (int part : partsOf[cell]) {
                partBlanks[part]--;
            }
        }
        digits[cell] = (byte) (digit + 1);
        blanks--;
    }
}
