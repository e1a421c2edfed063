package dev.ninefold.solve.internal.dig;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.Bands;
import dev.ninefold.solve.internal.cdcl.GeneralSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Completes grids by random guesses. Every solution can come up, though not all equally often. */
public final class RandomFill {
    /** A row that fails this often probably cannot be filled under those above it. */
    private static final int TRIES_OF_A_ROW = 6;

    private static final int GUESSES_FOR_A_REFILL = 300;
    private static final int SHORT_TRIES = 16;
    private static final int GUESSES_OF_A_SHORT_TRY = 100;

    private RandomFill() {}

    /** Empty if there is no solution, or none was found within the budget of guesses. */
    public static Optional<Grid> of(Grid puzzle, SeededRandom random, Budget budget) {
        List<Grid> found = new ArrayList<>(1);
        Layout layout = puzzle.layout();
        new GeneralSearch(layout).run(puzzle, 1, budget, (_, digits) -> found.add(Grid.of(layout, digits)), random);
        return found.stream().findFirst();
    }

    /**
     * Under rules of the whole grid, random guesses seldom end in a solution. So only a few digits are drawn, and the
     * search makes its own guesses from there. Many short tries are quicker than a long one. Empty if all fail.
     */
    public static Optional<Grid> underRules(Layout layout, SeededRandom random, Cancellation cancellation) {
        List<Grid> found = new ArrayList<>(1);
        GeneralSearch search = new GeneralSearch(layout);
        Budget budget = new Budget(GUESSES_OF_A_SHORT_TRY, cancellation);
        for (int tries = 0; tries < SHORT_TRIES && found.isEmpty(); tries++) {
            Grid start = Grid.empty(layout);
            for (int i = 0; i < layout.size() / 2; i++) {
                start = start.with(random.nextInt(layout.cellCount()), 1 + random.nextInt(layout.size()));
            }
            search.run(start, 1, budget, (_, digits) -> found.add(Grid.of(layout, digits)));
        }
        return found.stream().findFirst();
    }

    /** A full grid with three to six of its digits wiped and filled in again, or the same grid if that takes long. */
    public static Grid varied(Grid full, SeededRandom random, Cancellation cancellation) {
        int[] rank = random.permutation(full.layout().size());
        int wiped = 3 + random.nextInt(4);
        byte[] digits = full.digits();
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = rank[digits[cell] - 1] < wiped ? 0 : digits[cell];
        }
        return of(Grid.of(full.layout(), digits), random, new Budget(GUESSES_FOR_A_REFILL, cancellation))
                .orElse(full);
    }

    /** A full classic grid, filled row by row, which is several times quicker than any search that looks ahead. */
    public static Grid classic(SeededRandom random) {
        byte[] digits = new byte[Bands.CELLS];
        // For each row, the digits that the rows above it leave to each of its cells.
        int[] open = new int[Bands.CELLS];
        int row = 0;
        while (row < 9) {
            for (int column = 0; column < 9; column++) {
                open[9 * row + column] = leftFor(digits, row, column);
            }
            // At a dead end, the band of the row above starts again.
            row = fillRow(digits, open, row, random) ? row + 1 : Math.max(0, row - 1) / 3 * 3;
        }
        return Grid.of(Layout.classic(), digits);
    }

    private static int leftFor(byte[] digits, int row, int column) {
        int taken = 0;
        for (int above = 0; above < row; above++) {
            taken |= 1 << digits[9 * above + column];
        }
        for (int above = row / 3 * 3; above < row; above++) {
            int first = 9 * above + column / 3 * 3;
            taken |= 1 << digits[first] | 1 << digits[first + 1] | 1 << digits[first + 2];
        }
        return Bands.ROW & ~(taken >>> 1);
    }

    private static boolean fillRow(byte[] digits, int[] open, int row, SeededRandom random) {
        for (int attempt = 0; attempt < TRIES_OF_A_ROW; attempt++) {
            int unused = Bands.ROW;
            for (int columns = Bands.ROW; columns != 0; ) {
                int column = tightest(open, row, columns, unused);
                int choice = open[9 * row + column] & unused;
                if (choice == 0) {
                    break;
                }
                int bit = random.oneBitOf(choice);
                digits[9 * row + column] = (byte) (Integer.numberOfTrailingZeros(bit) + 1);
                unused ^= bit;
                columns ^= 1 << column;
            }
            if (unused == 0) {
                return true;
            }
        }
        return false;
    }

    private static int tightest(int[] open, int row, int columns, int unused) {
        int best = Integer.MAX_VALUE;
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            int column = Integer.numberOfTrailingZeros(rest);
            best = Math.min(best, Integer.bitCount(open[9 * row + column] & unused) << 4 | column);
        }
        return best & 15;
    }
}
