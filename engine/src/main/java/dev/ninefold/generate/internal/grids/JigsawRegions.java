package dev.ninefold.generate.internal.grids;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Symbols;
import dev.ninefold.internal.SeededRandom;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A jigsaw's regions. They start as boxes, and neighbours trade cell for cell as long as both stay in one piece. */
final class JigsawRegions {
    private static final int TRIES_FOR_EACH_CELL = 12;

    private final int size;
    private final int[] regionOf;
    private final int[] home;
    private final int[][] neighbours;
    private final SeededRandom random;
    private final int[] queue;

    JigsawRegions(int size, SeededRandom random) {
        this.random = random;
        this.size = size;
        regionOf = new int[size * size];
        Arrays.setAll(regionOf, cell -> block(cell / size, cell % size));
        home = regionOf.clone();
        neighbours = new int[regionOf.length][];
        // At an edge, a cell stands in for the neighbour that it lacks.
        Arrays.setAll(neighbours, cell -> new int[] {
            cell < size ? cell : cell - size,
            cell + size >= regionOf.length ? cell : cell + size,
            cell % size == 0 ? cell : cell - 1,
            cell % size == size - 1 ? cell : cell + 1
        });
        queue = new int[regionOf.length];
    }

    /** A cell's box or, where the size is prime, its stretch of a path that winds through strips a few rows high. */
    private int block(int row, int column) {
        Box box = Box.ofSize(size);
        int usual = box.rows() > 1 ? box.rows() : (int) Math.sqrt(size);
        int top = row / usual * usual;
        int height = Math.min(usual, size - top);
        int down = column % 2 == 0 ? row - top : top + height - 1 - row;
        return top + (column * height + down) / size;
    }

    /** Trades any cells at random. */
    void trade() {
        trade(new byte[regionOf.length], TRIES_FOR_EACH_CELL, false);
    }

    /** Trades only cells with the same digit. There are few such trades, so none may undo another. */
    void tradeAlike(byte[] digits) {
        trade(digits, TRIES_FOR_EACH_CELL / 4, true);
    }

    private void trade(byte[] digits, int triesForEachCell, boolean outwards) {
        for (int i = 0; i < triesForEachCell * regionOf.length; i++) {
            int cell = random.nextInt(regionOf.length);
            int own = regionOf[cell];
            int other = regionOf[neighbours[cell][random.nextInt(4)]];
            int partner = own == other ? -1 : partner(other, own, digits, digits[cell]);
            if (partner >= 0 && !(outwards && (home[cell] == other || home[partner] == own))) {
                regionOf[cell] = other;
                regionOf[partner] = own;
                if (!isWhole(cell) || !isWhole(partner)) {
                    regionOf[cell] = own;
                    regionOf[partner] = other;
                }
            }
        }
    }

    /** A random cell of one region that holds a digit and touches another region, or -1. */
    private int partner(int region, int touched, byte[] digits, byte digit) {
        int count = 0;
        for (int cell = 0; cell < regionOf.length; cell++) {
            if (regionOf[cell] == region && digits[cell] == digit && touches(cell, touched)) {
                queue[count++] = cell;
            }
        }
        return count == 0 ? -1 : queue[random.nextInt(count)];
    }

    private boolean touches(int cell, int region) {
        for (int neighbour : neighbours[cell]) {
            if (regionOf[neighbour] == region) {
                return true;
            }
        }
        return false;
    }

    /** Whether all of a cell's region can be reached from it. */
    private boolean isWhole(int start) {
        int region = regionOf[start];
        int reached = 0;
        queue[reached++] = start;
        regionOf[start] = -1;
        for (int i = 0; i < reached; i++) {
            for (int neighbour : neighbours[queue[i]]) {
                if (regionOf[neighbour] == region) {
                    regionOf[neighbour] = -1;
                    queue[reached++] = neighbour;
                }
            }
        }
        for (int i = 0; i < reached; i++) {
            regionOf[queue[i]] = region;
        }
        return reached == size;
    }

    /** Whether a region is a whole row or column, and so adds no rule. Below 4x4 that cannot be helped. */
    boolean hasStraightOne() {
        return size > 3
                && IntStream.range(0, size).anyMatch(line -> isStraight(line * size, 1) || isStraight(line, size));
    }

    private boolean isStraight(int first, int stride) {
        return IntStream.range(0, size).allMatch(i -> regionOf[first + i * stride] == regionOf[first]);
    }

    /** The map, with regions named in the order in which they first appear. */
    @Override
    public String toString() {
        int[] names = new int[size];
        int named = 0;
        StringBuilder map = new StringBuilder();
        for (int region : regionOf) {
            if (names[region] == 0) {
                names[region] = ++named;
            }
            map.append(Symbols.STANDARD.symbol(names[region]));
        }
        return map.toString();
    }
}
