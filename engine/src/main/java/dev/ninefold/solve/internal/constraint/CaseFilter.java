package dev.ninefold.solve.internal.constraint;

import java.util.Arrays;
import java.util.List;

/**
 * A house that must fit one of a list of cases, each of which gives every cell a mask. A case is out once a cell has
 * none of its digits, or a digit none of its cells. All cases are tested at once, as bits.
 */
final class CaseFilter extends Propagator {
    /** The cases as bits. Threads may share it. */
    static final class Table {
        private final int size;
        private final int words;
        /** At {@code (word * size + cell) * size + digit}: the cases, of 64, that allow the digit in the cell. */
        private final long[] allowing;

        private final List<int[]> cases;
        private final int keyDigits;

        Table(List<int[]> cases, int size, int keyDigits) {
            this.size = size;
            this.cases = cases;
            this.keyDigits = keyDigits;
            words = Math.ceilDiv(cases.size(), Long.SIZE);
            allowing = new long[words * size * size];
            for (int i = 0; i < cases.size(); i++) {
                for (int cell = 0; cell < size; cell++) {
                    for (int rest = cases.get(i)[cell]; rest != 0; rest &= rest - 1) {
                        allowing[((i >> 6) * size + cell) * size + Integer.numberOfTrailingZeros(rest)] |= 1L << i;
                    }
                }
            }
        }
    }

    private final Table table;
    private final long[] withPlace;
    private final int[] kept;

    CaseFilter(int[] cells, Table table) {
        super(cells);
        this.table = table;
        withPlace = new long[table.size];
        kept = new int[table.size];
    }

    @Override
    public int keyDigits() {
        return table.keyDigits;
    }

    @Override
    public boolean isSlow() {
        return true;
    }

    @Override
    public int narrow(int[] masks) {
        Arrays.fill(kept, 0);
        for (int word = 0; word < table.words; word++) {
            long alive = alive(masks, word);
            for (int cell = 0; alive != 0 && cell < kept.length; cell++) {
                int first = (word * kept.length + cell) * kept.length;
                for (int rest = masks[cell] & ~kept[cell]; rest != 0; rest &= rest - 1) {
                    long cases = alive & table.allowing[first + Integer.numberOfTrailingZeros(rest)];
                    kept[cell] |= rest & -rest & (int) ((cases | -cases) >> 63);
                }
            }
        }
        System.arraycopy(kept, 0, masks, 0, kept.length);
        return kept[0] == 0 ? FAILED : 0;
    }

    private long alive(int[] masks, int word) {
        long alive = -1;
        Arrays.fill(withPlace, 0);
        for (int cell = 0; cell < kept.length; cell++) {
            int first = (word * kept.length + cell) * kept.length;
            long withDigit = 0;
            for (int rest = masks[cell]; rest != 0; rest &= rest - 1) {
                int digit = Integer.numberOfTrailingZeros(rest);
                withDigit |= table.allowing[first + digit];
                withPlace[digit] |= table.allowing[first + digit];
            }
            alive &= withDigit;
        }
        for (long cases : withPlace) {
            alive &= cases;
        }
        return alive;
    }

    /** Starts from the widest masks, and takes from them what is needed to rule out each case in turn. */
    @Override
    public void widen(int[] masks, int[] widest) {
        System.arraycopy(widest, 0, kept, 0, kept.length);
        for (int word = 0; word < table.words; word++) {
            for (long alive = alive(kept, word); alive != 0; alive = alive(kept, word)) {
                if (!ruleOut(table.cases.get(word << 6 | Long.numberOfTrailingZeros(alive)), masks)) {
                    return;
                }
            }
        }
        System.arraycopy(kept, 0, masks, 0, kept.length);
    }

    private boolean ruleOut(int[] allowed, int[] masks) {
        int placeable = 0;
        int emptied = -1;
        for (int cell = 0; cell < kept.length; cell++) {
            placeable |= masks[cell] & allowed[cell];
            if ((masks[cell] & allowed[cell]) == 0
                    && (emptied < 0 || Integer.bitCount(allowed[cell]) < Integer.bitCount(allowed[emptied]))) {
                emptied = cell;
            }
        }
        if (emptied >= 0) {
            kept[emptied] &= ~allowed[emptied];
            return true;
        }
        int homeless = Integer.lowestOneBit(~placeable);
        for (int cell = 0; cell < kept.length; cell++) {
            kept[cell] &= ~(homeless & allowed[cell]);
        }
        return homeless < 1 << kept.length;
    }
}
