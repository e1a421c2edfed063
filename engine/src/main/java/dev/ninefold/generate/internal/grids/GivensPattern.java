package dev.ninefold.generate.internal.grids;

import dev.ninefold.generate.Twist;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the givens of one puzzle may lie: the groups of cells that a symmetry ties, less those that a twist bars. */
public final class GivensPattern {
    private final int[][] barred;
    private final int[][] free;
    private final @Nullable Twist twist;

    public GivensPattern(int[][] orbits, @Nullable Twist twist, Grid solution, SeededRandom random) {
        this.twist = twist;
        if (twist == null || twist == Twist.EVIL) {
            barred = new int[0][];
            free = orbits;
            return;
        }
        Layout layout = solution.layout();
        BitSet unwanted = twist == Twist.TWISTED ? aHouse(layout, random) : aDigit(solution, random);
        // Under a strong symmetry, the groups that hold one digit cover most of the grid.
        int room = twist == Twist.TWISTED ? layout.cellCount() : 2 * unwanted.cardinality();
        List<int[]> out = new ArrayList<>();
        List<int[]> in = new ArrayList<>();
        for (int[] orbit : shuffled(orbits, random)) {
            boolean bar = room > 0 && Arrays.stream(orbit).anyMatch(unwanted::get);
            (bar ? out : in).add(orbit);
            room -= bar ? orbit.length : 0;
        }
        barred = out.toArray(int[][]::new);
        free = in.toArray(int[][]::new);
    }

    private static BitSet aHouse(Layout layout, SeededRandom random) {
        List<House> houses =
                layout.houses().stream().filter(GivensPattern::counts).toList();
        BitSet cells = new BitSet();
        Arrays.stream(houses.get(random.nextInt(houses.size())).cells()).forEach(cells::set);
        return cells;
    }

    private static boolean counts(House house) {
        return house.kind() == House.Kind.ROW || house.kind() == House.Kind.COLUMN || house.kind() == House.Kind.BOX;
    }

    private static BitSet aDigit(Grid solution, SeededRandom random) {
        int digit = 1 + random.nextInt(solution.layout().size());
        BitSet cells = new BitSet();
        for (int cell = 0; cell < solution.layout().cellCount(); cell++) {
            cells.set(cell, solution.digit(cell) == digit);
        }
        return cells;
    }

    private static int[][] shuffled(int[][] groups, SeededRandom random) {
        int[][] shuffled = new int[groups.length][];
        for (int i = 0; i < groups.length; i++) {
            int other = random.nextInt(i + 1);
            shuffled[i] = shuffled[other];
            shuffled[other] = groups[i];
        }
        return shuffled;
    }

    /** Every group, in an order for digging a full grid: first the barred, and the rest at random. */
    public int[][] forDigging(SeededRandom random) {
        return joined(barred, shuffled(free, random));
    }

    /** The same, but with the givens of a puzzle last, so that most of them stay. */
    public int[][] forDiggingAround(Grid puzzle, SeededRandom random) {
        return joined(joined(barred, blanks(puzzle, random)), givens(puzzle, random));
    }

    /** The groups that a puzzle could gain, at random. */
    public int[][] blanks(Grid puzzle, SeededRandom random) {
        return shuffled(select(puzzle, false), random);
    }

    /** The groups that a puzzle could lose, at random. */
    public int[][] givens(Grid puzzle, SeededRandom random) {
        return shuffled(select(puzzle, true), random);
    }

    private int[][] select(Grid puzzle, boolean given) {
        int[][] chosen = new int[free.length][];
        int count = 0;
        for (int[] group : free) {
            chosen[count] = group;
            count += (puzzle.digit(group[0]) != 0) == given ? 1 : 0;
        }
        return Arrays.copyOf(chosen, count);
    }

    private static int[][] joined(int[][] first, int[][] second) {
        int[][] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    /** Whether a dig got rid of every barred group. */
    public boolean isClear(Grid puzzle) {
        for (int[] group : barred) {
            if (puzzle.digit(group[0]) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether a puzzle that is {@linkplain #isClear clear} has its twist. */
    public boolean hasTwist(Grid puzzle) {
        if (twist != Twist.WICKED) {
            return true;
        }
        int[] counts = new int[1 + puzzle.layout().size()];
        for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
            counts[puzzle.digit(cell)]++;
        }
        Arrays.sort(counts, 1, counts.length);
        return counts[1] < counts[2];
    }

    /** A puzzle with a group's cells as they are in another grid. */
    public static Grid copying(Grid puzzle, int[] group, Grid source) {
        Grid changed = puzzle;
        for (int cell : group) {
            changed = changed.with(cell, source.digit(cell));
        }
        return changed;
    }

    public static Grid without(Grid puzzle, int[] group) {
        return copying(puzzle, group, Grid.empty(puzzle.layout()));
    }

    /** The digits, other than its own, that a cell could be given without a clash. */
    public static int freeDigits(Grid puzzle, int cell) {
        int taken = 1 << puzzle.digit(cell);
        for (int peer : puzzle.layout().peers(cell)) {
            taken |= 1 << puzzle.digit(peer);
        }
        return puzzle.layout().allDigits() & ~(taken >> 1);
    }
}
