package dev.ninefold.logic.internal;

import dev.ninefold.grid.Grid;

/** The candidates of a position, kept by cell, by house and by digit, so that each finder reads them as it needs. */
public final class Marks {
    public final Geometry geometry;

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
    public final int[] lone;

    /** For each house, the digits not yet placed. */
    public final int[] missing;

    /** Counts that grow whenever a house, or a digit, loses a candidate: see {@link Memo}. */
    public final int[] houseVersion;

    public final int[] digitVersion;

    private final Grid puzzle;
    private final byte[] digits;
    private int blanks;
    private boolean clash;

    public Marks(Geometry geometry, Grid grid, boolean proper) {
        this.geometry = geometry;
        this.proper = proper;
        puzzle = grid;
        digits = new byte[geometry.cellCount];
        for (int cell = 0; cell < digits.length; cell++) {
            int digit = grid.digit(geometry.outerCell[cell]);
            digits[cell] = (byte) (digit == 0 ? 0 : geometry.innerDigit[digit - 1] + 1);
        }
        candidates = new int[geometry.cellCount];
        places = new int[geometry.houseCount * geometry.size];
        cellsWith = new long[geometry.size * geometry.words];
        blank = new int[geometry.houseCount];
        lone = new int[geometry.houseCount];
        missing = new int[geometry.houseCount];
        houseVersion = new int[geometry.houseCount];
        digitVersion = new int[geometry.size];
        for (int house = 0; house < geometry.houseCount; house++) {
            int held = 0;
            for (int cell : geometry.cellsOf[house]) {
                int bit = 1 << digits[cell] >> 1;
                clash |= (held & bit) != 0;
                held |= bit;
            }
            missing[house] = geometry.layout().allDigits() & ~held;
        }
        for (int cell = 0; cell < digits.length; cell++) {
            int allowed = allowedAtStart(cell);
            for (int peer : geometry.loosePeers[cell]) {
                allowed &= ~(1 << digits[peer] >> 1);
            }
            if (digits[cell] == 0) {
                open(cell, allowed);
            } else {
                clash |= allowed == 0;
            }
        }
        for (int house = 0; house < geometry.houseCount; house++) {
            int once = 0;
            int twice = 0;
            for (int cell : geometry.cellsOf[house]) {
                twice |= once & candidates[cell];
                once |= candidates[cell];
            }
            lone[house] = once & ~twice;
        }
    }

    public Marks(Marks other) {
        geometry = other.geometry;
        proper = other.proper;
        puzzle = other.puzzle;
        digits = other.digits.clone();
        candidates = other.candidates.clone();
        places = other.places.clone();
        cellsWith = other.cellsWith.clone();
        blank = other.blank.clone();
        lone = other.lone.clone();
        missing = other.missing.clone();
        houseVersion = other.houseVersion.clone();
        digitVersion = other.digitVersion.clone();
        blanks = other.blanks;
        clash = other.clash;
    }

    private void open(int cell, int allowed) {
        int[] houses = geometry.housesOf[cell];
        int[] spots = geometry.spotsOf[cell];
        int mask = allowed;
        for (int i = 0; i < houses.length; i++) {
            mask &= missing[houses[i]];
            blank[houses[i]] |= spots[i];
        }
        candidates[cell] = mask;
        blanks++;
        for (; mask != 0; mask &= mask - 1) {
            int digit = Bits.lowest(mask);
            Bits.add(cellsWith, digit * geometry.words, cell);
            for (int i = 0; i < houses.length; i++) {
                places[houses[i] * geometry.size + digit] |= spots[i];
            }
        }
    }

    /** The digit in a cell counted from 1, or 0. */
    public int digit(int cell) {
        return digits[cell];
    }

    /** The digits that the puzzle's own marks allow in a cell, whatever has been eliminated since. */
    int allowedAtStart(int cell) {
        int allowed = puzzle.allowed(geometry.outerCell[cell]);
        return allowed == geometry.layout().allDigits() ? allowed : Geometry.translate(allowed, geometry.innerDigit);
    }

    public int blanks() {
        return blanks;
    }

    public int places(int house, int digit) {
        return places[house * geometry.size + digit];
    }

    /** Fills {@code set} with the cells that have from {@code fewest} to {@code most} candidates. */
    public void cellsByCount(int fewest, int most, long[] set) {
        for (int w = 0; w < geometry.words; w++) {
            long word = 0;
            for (int cell = w << 6, end = Math.min(cell + 64, candidates.length); cell < end; cell++) {
                int count = Integer.bitCount(candidates[cell]);
                word |= (long) (~((count - fewest) | (most - count)) >>> 31) << cell;
            }
            set[w] = word;
        }
    }

    public boolean isBroken() {
        for (int cell = 0; cell < digits.length; cell++) {
            if (digits[cell] == 0 && candidates[cell] == 0) {
                return true;
            }
        }
        for (int house = 0; house < geometry.houseCount; house++) {
            for (int rest = missing[house]; rest != 0; rest &= rest - 1) {
                if (places(house, Bits.lowest(rest)) == 0) {
                    return true;
                }
            }
        }
        return clash;
    }

    /** Removes a candidate that is there. */
    public void eliminate(int cell, int digit) {
        int bit = 1 << digit;
        candidates[cell] &= ~bit;
        Bits.remove(cellsWith, digit * geometry.words, cell);
        digitVersion[digit]++;
        int[] houses = geometry.housesOf[cell];
        int[] spots = geometry.spotsOf[cell];
        for (int i = 0; i < houses.length; i++) {
            int house = houses[i];
            int at = house * geometry.size + digit;
            int left = places[at] & ~spots[i];
            places[at] = left;
            // A digit becomes lone when one place is left, and stops being so when none is.
            lone[house] ^= bit & (Integer.bitCount(left) - 2) >> 31;
            houseVersion[house]++;
        }
    }

    /** Fills a cell with one of its candidates. */
    public void place(int cell, int digit) {
        for (int rest = candidates[cell]; rest != 0; rest &= rest - 1) {
            eliminate(cell, Bits.lowest(rest));
        }
        int words = geometry.words;
        for (int w = 0; w < words; w++) {
            long seen = cellsWith[digit * words + w] & geometry.peers[cell * words + w];
            for (; seen != 0; seen &= seen - 1) {
                eliminate(Bits.lowest(w, seen), digit);
            }
        }
        int[] houses = geometry.housesOf[cell];
        for (int i = 0; i < houses.length; i++) {
            blank[houses[i]] &= ~geometry.spotsOf[cell][i];
            missing[houses[i]] &= ~(1 << digit);
        }
        digits[cell] = (byte) (digit + 1);
        blanks--;
    }
}
