package dev.ninefold.formats.record;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * Classic puzzles from consecutive lines that hold nothing else, kept as one array. It is a list of entries like any
 * other, but makes an {@link Entry} only when asked for one. Code that knows this class never asks.
 */
public final class PlainEntries extends AbstractList<Entry> implements RandomAccess {

    public static final int CELLS = 81;

    private final long index;
    private final long line;
    private final Notes notes;
    private final byte[] cells;

    /**
     * @param index the first one's number, and {@code line} its line
     * @param notes what all of them share, which must be {@linkplain Notes#isPlain plain}
     * @param cells a byte from 0 to 9 for each cell. The array is kept, and must not change.
     */
    public PlainEntries(long index, long line, Notes notes, byte[] cells) {
        this.index = index;
        this.line = line;
        this.notes = notes;
        this.cells = cells;
    }

    public long firstIndex() {
        return index;
    }

    public long firstLine() {
        return line;
    }

    public Notes notes() {
        return notes;
    }

    /** The array itself, which must not be changed. */
    public byte[] cells() {
        return cells;
    }

    @Override
    public int size() {
        return cells.length / CELLS;
    }

    @Override
    public Entry get(int at) {
        Grid givens = Grid.of(Layout.classic(), cells, CELLS * Objects.checkIndex(at, size()));
        return new Entry(index + at, line + at, new Content.Puzzle(givens), notes);
    }

    @Override
    public PlainEntries subList(int from, int to) {
        return new PlainEntries(index + from, line + from, notes, slice(cells, from, to));
    }

    /** Some consecutive grids of an array. */
    static byte[] slice(byte[] grids, int from, int to) {
        Objects.checkFromToIndex(from, to, grids.length / CELLS);
        return CELLS * (to - from) == grids.length ? grids : Arrays.copyOfRange(grids, CELLS * from, CELLS * to);
    }
}
