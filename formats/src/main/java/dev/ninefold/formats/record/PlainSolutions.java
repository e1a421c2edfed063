package dev.ninefold.formats.record;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Status;
import java.util.AbstractList;
import java.util.RandomAccess;

/** The results of {@link PlainEntries} that each have one solution, likewise kept as an array. */
public final class PlainSolutions extends AbstractList<Result> implements RandomAccess {

    private final PlainEntries entries;
    private final byte[] cells;

    /**
     * @param cells the solutions, laid out as the puzzles are, whose givens they keep. The array is kept, and must not
     *     change.
     */
    public PlainSolutions(PlainEntries entries, byte[] cells) {
        this.entries = entries;
        this.cells = cells;
    }

    public PlainEntries entries() {
        return entries;
    }

    /** The array itself, which must not be changed. */
    public byte[] cells() {
        return cells;
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public Result get(int at) {
        Entry entry = entries.get(at);
        Grid solution = Grid.of(Layout.classic(), cells, PlainEntries.CELLS * at);
        return new Result(entry, Status.UNIQUE, null, solution, Fields.NONE);
    }

    @Override
    public PlainSolutions subList(int from, int to) {
        return new PlainSolutions(entries.subList(from, to), PlainEntries.slice(cells, from, to));
    }
}
