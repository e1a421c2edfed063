package dev.ninefold.formats.internal.read.line;

import java.util.stream.IntStream;

/**
 * The walls with which Solo draws regions and cages. The sides between cells are taken row by row, then column by
 * column, and end with one more wall. {@code _} is a wall, the nth letter is n open sides and a wall, and {@code z} is
 * 25 open sides alone.
 */
final class SoloWalls {
    private static final int LONGEST_RUN = 25;

    private SoloWalls() {}

    /** For each cell, the first cell of its area. Throws {@link IllegalArgumentException} if the walls do not fit. */
    static int[] areas(String walls, int size) {
        int across = size * (size - 1);
        int[] joined = IntStream.range(0, size * size).toArray();
        int side = 0;
        for (int mark : walls.chars().toArray()) {
            int open = mark == '_' ? 0 : Math.min(LONGEST_RUN, mark - 'a' + 1);
            if (open < 0 || side + open > 2 * across) {
                throw misfit(size);
            }
            for (int end = side + open; side < end; side++) {
                int line = side % across / (size - 1);
                int along = side % (size - 1);
                int cell = side < across ? line * size + along : along * size + line;
                int first = first(joined, cell);
                int other = first(joined, cell + (side < across ? 1 : size));
                joined[Math.max(first, other)] = Math.min(first, other);
            }
            side += mark == 'z' ? 0 : 1;
        }
        if (side != 2 * across + 1) {
            throw misfit(size);
        }
        return IntStream.range(0, joined.length)
                .map(cell -> first(joined, cell))
                .toArray();
    }

    private static int first(int[] joined, int cell) {
        int first = cell;
        while (joined[first] != first) {
            first = joined[first];
        }
        return first;
    }

    private static IllegalArgumentException misfit(int size) {
        return new IllegalArgumentException("its walls do not fit a " + size + "x" + size + " grid");
    }
}
