package dev.ninefold.solve.internal.dig;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.Bands;
import dev.ninefold.solve.internal.classic.BandPropagation;
import dev.ninefold.solve.internal.classic.ClassicSearch;
import dev.ninefold.solve.internal.classic.GuessSelection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Finds what a removed given can be swapped for: each given that leaves the classic puzzle one solution again.
 *
 * <p>Without that given there may be millions of solutions, and a candidate makes a puzzle if just one of them has it.
 * So each candidate is searched for two solutions, unless two that were met before have it. Few need a search.
 */
public final class GivenSwaps {

    private final ClassicSearch search = new ClassicSearch();
    private final Budget unlimited;
    private final int[] base = new int[Bands.SIZE];

    /** For each cell, the digits that one solution has had there, and those that two different ones have. */
    private final int[] once = new int[Bands.CELLS];

    private final int[] twice = new int[Bands.CELLS];
    private final Set<Integer> met = new HashSet<>();
    private final byte[] solution = new byte[Bands.CELLS];
    private long searches;

    public GivenSwaps(Cancellation cancellation) {
        unlimited = new Budget(Long.MAX_VALUE, cancellation);
    }

    /** How many searches it has made, as a measure of its work. */
    public long searches() {
        return searches;
    }

    /** The puzzles that are some givens and one more, in a cell that is {@code wanted}. */
    public List<ProperPuzzle> completions(Grid givens, IntPredicate wanted) {
        List<ProperPuzzle> found = new ArrayList<>();
        if (!BandPropagation.loadAndSettle(givens, base)) {
            return found;
        }
        Arrays.fill(once, 0);
        Arrays.fill(twice, 0);
        met.clear();
        for (int cell = 0; cell < Bands.CELLS; cell++) {
            int place = 32 * (cell / 27) + Bands.bit(cell);
            int candidates =
                    givens.digit(cell) == 0 && wanted.test(cell) ? GuessSelection.candidates(base, 0, place) : 0;
            for (; (candidates &= ~twice[cell]) != 0; candidates &= candidates - 1) {
                int digit = Integer.numberOfTrailingZeros(candidates);
                if (solutionsWith(GuessSelection.of(place, digit, digit)) == 1) {
                    found.add(new ProperPuzzle(givens.with(cell, digit + 1), Grid.of(givens.layout(), solution)));
                }
            }
        }
        return found;
    }

    private long solutionsWith(int guess) {
        searches++;
        Bands.Source position = (words, at, stride) -> {
            System.arraycopy(base, 0, words, at, Bands.SIZE);
            GuessSelection.accept(words, at, stride, guess);
        };
        return search.run(position, 2, unlimited, (_, digits) -> meet(digits)).solutions();
    }

    /** A solution that shares another's hash is passed over, which only costs a search. */
    private void meet(byte[] digits) {
        System.arraycopy(digits, 0, solution, 0, Bands.CELLS);
        if (met.add(Arrays.hashCode(digits))) {
            for (int cell = 0; cell < Bands.CELLS; cell++) {
                int digit = 1 << digits[cell] >> 1;
                twice[cell] |= once[cell] & digit;
                once[cell] |= digit;
            }
        }
    }
}
