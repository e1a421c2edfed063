package dev.ninefold.grid.internal.rule;

import dev.ninefold.internal.IntList;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The orders in which the same cells can be listed. */
public final class CellOrders {
    private CellOrders() {}

    /** A line from either end. One that is closed may also start at any of its cells. */
    public static Stream<int[]> ofLine(int[] cells) {
        int last = cells.length - 1;
        boolean closed = last > 0 && cells[0] == cells[last];
        int period = closed ? last : cells.length;
        return IntStream.range(0, closed ? 2 * last : 2).mapToObj(way -> {
            int[] order = new int[cells.length];
            Arrays.setAll(order, i -> cells[(way / 2 + (way % 2 == 0 ? i : last - i)) % period]);
            return order;
        });
    }

    /** Every order of a few different cells. */
    public static Stream<int[]> all(int[] cells) {
        if (cells.length < 2) {
            return Stream.of(cells);
        }
        return Arrays.stream(cells)
                .boxed()
                .flatMap(last -> all(Arrays.stream(cells)
                                .filter(cell -> cell != last)
                                .toArray())
                        .map(others -> IntList.appended(others, last)));
    }
}
