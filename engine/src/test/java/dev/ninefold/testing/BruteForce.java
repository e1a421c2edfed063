package dev.ninefold.testing;

import dev.ninefold.grid.Grid;
import dev.ninefold.testing.RuleOracle.Demand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Backtracking with singles, which asks the {@link RuleOracle} about the last open cell of each demand. */
public final class BruteForce {
    private final Grid puzzle;
    private final int[][] houses;
    private final int[][] peers;
    private final List<List<Demand>> demandsOn = new ArrayList<>();
    private final byte[] digits;
    private final List<Grid> found = new ArrayList<>();
    private final int wanted;
    private long nodesLeft;

    private BruteForce(Grid puzzle, List<Demand> demands, int wanted, long nodes) {
        this.puzzle = puzzle;
        this.wanted = wanted;
        nodesLeft = nodes;
        digits = new byte[puzzle.layout().cellCount()];
        houses = new RuleOracle(puzzle.layout())
                .houses().stream()
                        .map(house -> house.stream().mapToInt(cell -> cell).toArray())
                        .toArray(int[][]::new);
        boolean[][] sees = new boolean[digits.length][digits.length];
        for (int[] house : houses) {
            IntStream.of(house).forEach(a -> IntStream.of(house).forEach(b -> sees[a][b] = a != b));
        }
        peers = new int[digits.length][];
        for (int cell = 0; cell < digits.length; cell++) {
            boolean[] seen = sees[cell];
            peers[cell] = IntStream.range(0, digits.length).filter(i -> seen[i]).toArray();
            demandsOn.add(new ArrayList<>());
        }
        for (Demand demand : demands) {
            demand.cells().stream()
                    .distinct()
                    .forEach(cell -> demandsOn.get(cell).add(demand));
        }
    }

    /** Every solution, or empty if there are more than {@code most} or the search takes more than {@code nodes}. */
    public static Optional<List<Grid>> solutions(Grid puzzle, int most, long nodes) {
        BruteForce search = new BruteForce(puzzle, new RuleOracle(puzzle.layout()).demands(), most + 1, nodes);
        return search.run() ? Optional.of(search.found) : Optional.empty();
    }

    /** The first solutions that meet these demands in place of the layout's own, however long that takes. */
    public static List<Grid> first(int wanted, Grid puzzle, List<Demand> demands) {
        BruteForce search = new BruteForce(puzzle, demands, wanted, Long.MAX_VALUE);
        search.run();
        return search.found;
    }

    private boolean run() {
        int[] masks = new int[digits.length];
        Arrays.setAll(masks, puzzle::allowed);
        demandsOn.forEach(demands -> demands.forEach(demand -> narrowLastOpenCell(demand, masks)));
        return search(masks);
    }

    /** Returns false if it stopped early. */
    private boolean search(int[] masks) {
        if (!placeHiddenSingles(masks)) {
            return true;
        }
        int cell = -1;
        for (int i = 0; i < digits.length; i++) {
            if (digits[i] == 0 && (cell < 0 || Integer.bitCount(masks[i]) < Integer.bitCount(masks[cell]))) {
                cell = i;
            }
        }
        if (cell < 0) {
            found.add(Grid.of(puzzle.layout(), digits));
            return found.size() < wanted;
        }
        boolean going = --nodesLeft > 0;
        for (int rest = masks[cell]; going && rest != 0; rest &= rest - 1) {
            digits[cell] = (byte) (1 + Integer.numberOfTrailingZeros(rest));
            int[] next = masks.clone();
            next[cell] = Integer.lowestOneBit(rest);
            for (int peer : peers[cell]) {
                next[peer] &= ~next[cell];
            }
            demandsOn.get(cell).forEach(demand -> narrowLastOpenCell(demand, next));
            going = search(next);
        }
        digits[cell] = 0;
        return going;
    }

    /** Returns false if a house has no place for a digit. */
    private boolean placeHiddenSingles(int[] masks) {
        for (int[] house : houses) {
            int once = 0;
            int twice = 0;
            for (int cell : house) {
                twice |= once & masks[cell];
                once |= masks[cell];
            }
            if (Integer.bitCount(once) < house.length) {
                return false;
            }
            for (int cell : house) {
                masks[cell] &= (masks[cell] & ~twice) == 0 ? -1 : ~twice;
            }
        }
        return true;
    }

    private void narrowLastOpenCell(Demand demand, int[] masks) {
        int open = -1;
        for (int cell : demand.cells()) {
            if (digits[cell] == 0 && cell != open) {
                if (open >= 0) {
                    return;
                }
                open = cell;
            }
        }
        for (int rest = open < 0 ? 0 : masks[open]; rest != 0; rest &= rest - 1) {
            digits[open] = (byte) (1 + Integer.numberOfTrailingZeros(rest));
            masks[open] &= demand.holds(digits) ? -1 : ~Integer.lowestOneBit(rest);
            digits[open] = 0;
        }
    }
}
