package dev.ninefold.formats.write;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Draws one layer of any layout in box-drawing characters. A wall stands between two places that lie in different
 * boxes, and a gap between rows or columns takes up room only if it has a wall somewhere.
 */
final class BoxedGrid {
    /** Indexed by the arms that meet: 1 up, 2 down, 4 left, 8 right. */
    private static final String JUNCTIONS = " │││─┘┐┤─└┌├─┴┬┼";

    private final Layout layout;
    private final int layer;
    private final int[] boxOf;

    BoxedGrid(Layout layout, int layer) {
        this.layout = layout;
        this.layer = layer;
        boxOf = new int[layout.cellCount()];
        int box = 0;
        for (House house : layout.houses()) {
            int[] cells = house.cells();
            boolean flat = Arrays.stream(cells)
                    .mapToObj(layout::place)
                    .mapToInt(Place::layer)
                    .allMatch(l -> l == layer);
            if (house.kind() == House.Kind.BOX && flat) {
                box++;
                for (int cell : cells) {
                    boxOf[cell] = box;
                }
            }
        }
    }

    /** The drawing, each line ended. {@code symbol} gives what stands in a cell, one column wide. */
    String draw(IntFunction<String> symbol) {
        int side = layout.side();
        StringBuilder text = new StringBuilder();
        for (int row = 0; row <= side; row++) {
            int r = row;
            if (IntStream.range(0, side).anyMatch(column -> wallAbove(r, column))) {
                text.append(line(
                        column -> String.valueOf(JUNCTIONS.charAt(arms(r, column))),
                        column -> wallAbove(r, column) ? "─" : " ",
                        column -> wallAbove(r, column) ? "─" : " "));
            }
            if (row < side) {
                text.append(line(
                        column -> wallBefore(r, column) ? "│" : " ",
                        column -> {
                            int cell = layout.cellAt(layer, r, column);
                            return cell < 0 ? " " : symbol.apply(cell);
                        },
                        _ -> " "));
            }
        }
        return text.toString();
    }

    private String line(IntFunction<String> wall, IntFunction<String> cell, IntFunction<String> padding) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column <= layout.side(); column++) {
            int c = column;
            if (IntStream.range(0, layout.side()).anyMatch(row -> wallBefore(row, c))) {
                line.append(wall.apply(column)).append(padding.apply(column));
            }
            line.append(cell.apply(column)).append(padding.apply(column));
        }
        return line.toString().stripTrailing() + "\n";
    }

    private int arms(int row, int column) {
        return (wallBefore(row - 1, column) ? 1 : 0)
                | (wallBefore(row, column) ? 2 : 0)
                | (wallAbove(row, column - 1) ? 4 : 0)
                | (wallAbove(row, column) ? 8 : 0);
    }

    private boolean wallAbove(int row, int column) {
        return box(row - 1, column) != box(row, column);
    }

    private boolean wallBefore(int row, int column) {
        return box(row, column - 1) != box(row, column);
    }

    private int box(int row, int column) {
        int cell = layout.cellAt(layer, row, column);
        return cell < 0 ? -1 : boxOf[cell];
    }
}
