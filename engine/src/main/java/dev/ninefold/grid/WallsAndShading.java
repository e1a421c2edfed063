package dev.ninefold.grid;

import java.util.Arrays;

/**
 * What a layout looks like on a flat page: where its walls stand and which cells are shaded. Only a house that lies
 * within one layer can be seen. Rows and columns may be off the board, which is how its outline is found.
 */
public final class WallsAndShading {
    /** The tint of a cell. Diagonals are darker only where they must be told from windows. */
    public enum Shade {
        NONE,
        LIGHT,
        DARK
    }

    private final Layout layout;
    private final int[] boxOf;
    private final Shade[] shades;

    private WallsAndShading(Layout layout) {
        this.layout = layout;
        boxOf = new int[layout.cellCount()];
        shades = new Shade[layout.cellCount()];
        Arrays.fill(shades, Shade.NONE);
        boolean windows = layout.houses().stream().anyMatch(house -> house.kind() == House.Kind.WINDOW);
        int number = 0;
        for (House house : layout.houses()) {
            int[] cells = house.cells();
            number++;
            if (layout.place(cells[0]).layer()
                    != layout.place(cells[cells.length - 1]).layer()) {
                continue;
            }
            for (int cell : cells) {
                switch (house.kind()) {
                    case BOX -> boxOf[cell] = number;
                    case DIAGONAL -> shades[cell] = windows ? Shade.DARK : Shade.LIGHT;
                    case WINDOW -> shades[cell] = shades[cell] == Shade.NONE ? Shade.LIGHT : shades[cell];
                    case ROW, COLUMN, PILLAR, GROUP -> {}
                }
            }
        }
    }

    public static WallsAndShading of(Layout layout) {
        return layout.tables(WallsAndShading.class, WallsAndShading::new);
    }

    /** The legend's name for a column, counted from 0. No board is wider than the alphabet. */
    public static String columnLetter(int column) {
        return String.valueOf((char) ('A' + column));
    }

    public Shade shade(int cell) {
        return shades[cell];
    }

    /** The same number for the places of one box, and -1 where there is no cell. */
    public int box(int layer, int row, int column) {
        int cell = layout.cellAt(layer, row, column);
        return cell < 0 ? -1 : boxOf[cell];
    }

    public boolean wallAbove(int layer, int row, int column) {
        return box(layer, row - 1, column) != box(layer, row, column);
    }

    public boolean wallBefore(int layer, int row, int column) {
        return box(layer, row, column - 1) != box(layer, row, column);
    }
}
