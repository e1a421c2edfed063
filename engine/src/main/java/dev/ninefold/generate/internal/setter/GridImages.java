package dev.ninefold.generate.internal.setter;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.symmetry.Symmetry;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Where the turns and reflections of a {@link Symmetry} take the cells of a single grid, and which cells lie side by
 * side.
 */
public final class GridImages {
    final int size;

    /** For each move, where each cell goes. The first leaves all in place. */
    final int[][] moves;

    /** For each cell, those that share a side with it. */
    final int[][] beside;

    public GridImages(Layout layout, Symmetry symmetry) {
        size = layout.size();
        beside = new int[layout.cellCount()][];
        Arrays.setAll(beside, cell -> Neighbourhood.beside(layout, cell));
        int[] orbitOf = new int[layout.cellCount()];
        symmetry.orbits(layout).forEach(orbit -> Arrays.stream(orbit).forEach(cell -> orbitOf[cell] = orbit[0]));
        // Of the eight moves of a square, the symmetry's are those that keep each cell in its orbit.
        moves = IntStream.range(0, 8)
                .mapToObj(move -> IntStream.range(0, orbitOf.length)
                        .map(cell -> moved(cell, move))
                        .toArray())
                .filter(move -> IntStream.range(0, move.length).allMatch(cell -> orbitOf[move[cell]] == orbitOf[cell]))
                .toArray(int[][]::new);
    }

    private int moved(int cell, int move) {
        int row = (move & 1) == 0 ? cell / size : size - 1 - cell / size;
        int column = (move & 2) == 0 ? cell % size : size - 1 - cell % size;
        return (move & 4) == 0 ? row * size + column : column * size + row;
    }

    /** Some cells and their images, each in the same order. Of those with the same cells, only the first is listed. */
    List<int[]> of(int[] cells) {
        Map<BitSet, int[]> images = new LinkedHashMap<>();
        for (int[] move : moves) {
            int[] image = Arrays.stream(cells).map(cell -> move[cell]).toArray();
            images.putIfAbsent(setOf(image), image);
        }
        return List.copyOf(images.values());
    }

    static BitSet setOf(int[] cells) {
        BitSet set = new BitSet();
        for (int cell : cells) {
            set.set(cell);
        }
        return set;
    }

    /** The cell so many rows and columns away, or -1 off the grid. */
    int step(int cell, int down, int right) {
        int row = cell / size + down;
        int column = cell % size + right;
        return row < 0 || row >= size || column < 0 || column >= size ? -1 : row * size + column;
    }
}
