package dev.ninefold.logic.internal.state;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import java.util.Arrays;

/**
 * An order of cells, houses and digits that comes from a puzzle's structure and not from how it is written. Finders
 * take the first of equally easy steps, so under this order equivalent puzzles are solved along equivalent paths.
 *
 * <p>This is color refinement: everything has a color, and is recolored again and again by the colors of what it
 * touches, until no more cells are told apart. Cells that stay alike nearly always lie that way because the puzzle is
 * symmetric, and then it does not matter which of them is singled out to go on.
 */
public final class StructuralNumbering {
    private final LayoutTables plain;
    private final Grid grid;
    private final long[] cells;
    private final long[] houses;
    private final long[] digits;

    private StructuralNumbering(LayoutTables plain, Grid grid) {
        this.plain = plain;
        this.grid = grid;
        cells = new long[plain.cellCount];
        houses = new long[plain.houseCount];
        digits = new long[plain.size];
        Arrays.setAll(cells, cell -> grid.digit(cell) == 0 ? 0 : 1);
        Arrays.setAll(houses, house -> color(plain.houses[house].kind()));
    }

    /** The tables of a grid's layout, renumbered. */
    public static LayoutTables of(Grid grid) {
        StructuralNumbering numbering = new StructuralNumbering(LayoutTables.of(grid.layout()), grid);
        return numbering.renumber();
    }

    private static long color(House.Kind kind) {
        return switch (kind) {
            case ROW, COLUMN, PILLAR -> 1;
            case BOX -> 2;
            case DIAGONAL -> 3;
            case WINDOW -> 4;
            case GROUP -> 5;
        };
    }

    private LayoutTables renumber() {
        for (int known = 0; known < cells.length; ) {
            recolor();
            long[] sorted = cells.clone();
            Arrays.sort(sorted);
            int distinct = 1;
            long alike = 0;
            for (int i = 1; i < sorted.length; i++) {
                if (sorted[i] == sorted[i - 1]) {
                    alike = sorted[i];
                } else {
                    distinct++;
                }
            }
            if (distinct <= known) {
                singleOut(alike);
            }
            known = distinct;
        }
        recolor();
        // Boxes stay in front of lines.
        Arrays.setAll(houses, house -> houses[house] >>> 1 | (house < plain.boxCount ? Long.MIN_VALUE : 0));
        return new LayoutTables(plain, order(cells), order(houses), order(digits));
    }

    private void singleOut(long color) {
        int cell = 0;
        while (cells[cell] != color) {
            cell++;
        }
        cells[cell] = mix(~color);
    }

    private void recolor() {
        for (int cell = 0; cell < cells.length; cell++) {
            long color = mix(cells[cell]);
            for (int house : plain.housesOf[cell]) {
                houses[house] += color;
            }
            for (int rest = stated(cell); rest != 0; rest &= rest - 1) {
                digits[Bits.lowest(rest)] += color;
            }
        }
        Arrays.setAll(houses, house -> mix(houses[house]));
        Arrays.setAll(digits, digit -> mix(~digits[digit]));
        for (int cell = 0; cell < cells.length; cell++) {
            long color = cells[cell];
            for (int house : plain.housesOf[cell]) {
                color += houses[house];
            }
            for (int rest = stated(cell); rest != 0; rest &= rest - 1) {
                color += digits[Bits.lowest(rest)];
            }
            cells[cell] = mix(color);
        }
    }

    /** The digits that a given or marks name in a cell. */
    private int stated(int cell) {
        int allowed = grid.allowed(cell);
        return allowed == grid.layout().allDigits() ? 0 : allowed;
    }

    private static long mix(long value) {
        long mixed = (value + 0x9E3779B97F4A7C15L) * 0xD6E8FEB86659FD93L;
        mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
        return mixed ^ mixed >>> 32;
    }

    /** The indices in order of their colors, whose low bits make room for them. */
    private static int[] order(long[] colors) {
        long[] keys = new long[colors.length];
        Arrays.setAll(keys, i -> (colors[i] & ~0xFFFFL) | i);
        Arrays.sort(keys);
        int[] order = new int[keys.length];
        Arrays.setAll(order, i -> (int) (keys[i] & 0xFFFF));
        return order;
    }
}
