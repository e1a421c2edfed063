package dev.ninefold.grid.internal.rule;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Variant;
import dev.ninefold.internal.IntList;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Which cells of a single grid lie near each other. */
public final class Neighbourhood {
    private Neighbourhood() {}

    /** Takes two cells. */
    @FunctionalInterface
    public interface PairAction {
        void accept(int first, int second);
    }

    /** Visits, once each, the pairs of cells that are {@code far} lines apart one way and {@code near} the other. */
    public static void forEachPair(Layout layout, int far, int near, PairAction action) {
        int size = layout.size();
        for (int down = 0; down <= far; down++) {
            for (int right = down == 0 ? 1 : -far; right <= far; right++) {
                if (Math.max(down, Math.abs(right)) == far && Math.min(down, Math.abs(right)) == near) {
                    for (int row = 0; row + down < size; row++) {
                        for (int column = Math.max(0, -right); column < Math.min(size, size - right); column++) {
                            action.accept(row * size + column, (row + down) * size + column + right);
                        }
                    }
                }
            }
        }
    }

    /** The cells that share a side with a cell. */
    public static int[] beside(Layout layout, int cell) {
        Place place = layout.place(cell);
        return IntStream.of(
                        layout.cellAt(0, place.row() - 1, place.column()),
                        layout.cellAt(0, place.row(), place.column() - 1),
                        layout.cellAt(0, place.row(), place.column() + 1),
                        layout.cellAt(0, place.row() + 1, place.column()))
                .filter(other -> other >= 0)
                .toArray();
    }

    /** The cells of a cell's box or region, ascending. Where boxes are one line thick, that is the line. */
    public static int[] boxOf(Layout layout, int cell) {
        return layout.base().tables(Boxes.class, Boxes::new).ofCell[cell];
    }

    private static final class Boxes {
        final int[][] ofCell;

        Boxes(Layout layout) {
            ofCell = new int[layout.cellCount()][];
            House.Kind line = layout.shape().box().rows() == 1 ? House.Kind.ROW : House.Kind.COLUMN;
            // The boxes come after the lines, and so replace them.
            for (House house : layout.houses()) {
                if (house.kind() == line || house.kind() == House.Kind.BOX) {
                    int[] cells = house.cells();
                    for (int cell : cells) {
                        ofCell[cell] = cells;
                    }
                }
            }
        }
    }

    /** The cells without repeats, in the order in which each first comes. */
    public static int[] distinct(int[] cells) {
        BitSet seen = new BitSet();
        IntList once = new IntList(cells.length);
        for (int cell : cells) {
            if (!seen.get(cell)) {
                seen.set(cell);
                once.add(cell);
            }
        }
        return once.toArray();
    }

    /** What a player calls the cells of {@link #boxOf}. */
    public static String boxWord(Layout layout) {
        Box box = layout.shape().box();
        return layout.shape().has(Variant.JIGSAW)
                ? "region"
                : box.rows() == 1 ? "row" : box.columns() == 1 ? "column" : "box";
    }
}
