package dev.ninefold.grid;

import dev.ninefold.grid.House.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Turns a shape into cells and houses. This is the only code that knows what each variant means. */
final class Blueprint {
    private static final List<String> NINTHS = List.of(
            "top-left",
            "top-middle",
            "top-right",
            "middle-left",
            "middle",
            "middle-right",
            "bottom-left",
            "bottom-middle",
            "bottom-right");

    /** The top-left corners of a Samurai's grids. Grid i lies in the direction of {@code NINTHS.get(2 * i)}. */
    private static final int[][] SAMURAI = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}};

    final Board board;
    final List<House> houses = new ArrayList<>();

    private final Shape shape;
    private final int size;
    private final Set<String> seen = new HashSet<>();

    Blueprint(Shape shape) {
        this.shape = shape;
        size = shape.box().size();
        if (shape.has(Variant.SAMURAI)) {
            board = new Board(1, 21, Blueprint::inSamurai);
            addSamurai();
        } else if (shape.has(Variant.CUBE) || shape.has(Variant.CUBE_X)) {
            board = new Board(size, size, _ -> true);
            addCube();
        } else {
            board = new Board(1, size, _ -> true);
            addGrid((row, column) -> row * size + column, 0, 0, "");
        }
    }

    private static boolean inSamurai(Place place) {
        return Arrays.stream(SAMURAI)
                .anyMatch(corner -> Math.floorDiv(place.row() - corner[0], 9) == 0
                        && Math.floorDiv(place.column() - corner[1], 9) == 0);
    }

    private void addSamurai() {
        for (int i = 0; i < SAMURAI.length; i++) {
            int top = SAMURAI[i][0];
            int left = SAMURAI[i][1];
            String of = " of the " + NINTHS.get(2 * i) + " grid";
            addGrid((row, column) -> board.cellAt(0, top + row, left + column), top, left, of);
        }
    }

    private void addCube() {
        for (int i = 0; i < size; i++) {
            int layer = i;
            addGrid((row, column) -> board.cellAt(layer, row, column), 0, 0, " of layer " + (i + 1));
        }
        for (int i = 0; i < size * size; i++) {
            int row = i / size;
            int column = i % size;
            String name = "the pillar through r" + (row + 1) + "c" + (column + 1);
            add(Kind.PILLAR, name, layer -> board.cellAt(layer, row, column));
        }
        for (int i = 0; i < size; i++) {
            int slice = i;
            addBoxesAndExtras((layer, c) -> board.cellAt(layer, slice, c), " of the slice through row " + (i + 1));
            addBoxesAndExtras((layer, r) -> board.cellAt(layer, r, slice), " of the slice through column " + (i + 1));
        }
    }

    private void addGrid(IntBinaryOperator cell, int top, int left, String of) {
        for (int i = 0; i < size; i++) {
            int row = i;
            add(Kind.ROW, "row " + (top + i + 1) + of, column -> cell.applyAsInt(row, column));
        }
        for (int i = 0; i < size; i++) {
            int column = i;
            add(Kind.COLUMN, "column " + (left + i + 1) + of, row -> cell.applyAsInt(row, column));
        }
        addBoxesAndExtras(cell, of);
    }

    private void addBoxesAndExtras(IntBinaryOperator cell, String of) {
        Box box = shape.box();
        if (shape.has(Variant.JIGSAW)) {
            addRegions();
        } else {
            for (int i = 0; i < size; i++) {
                String name = box.equals(Box.CLASSIC) ? "the " + NINTHS.get(i) + " box" : "box " + (i + 1);
                addBlock(Kind.BOX, name + of, cell, i / box.rows() * box.rows(), i % box.rows() * box.columns());
            }
        }
        // The lines of a cube's diagonal planes are lines that it has already, and the diagonals of its slices.
        if (shape.has(Variant.X) || shape.has(Variant.CUBE_X)) {
            add(Kind.DIAGONAL, "the main diagonal" + of, i -> cell.applyAsInt(i, i));
            add(Kind.DIAGONAL, "the rising diagonal" + of, i -> cell.applyAsInt(i, size - 1 - i));
        }
        if (shape.has(Variant.WINDOKU)) {
            addWindows(cell, of);
        }
    }

    private void addWindows(IntBinaryOperator cell, String of) {
        Box box = shape.box();
        int windows = 0;
        for (int top = 1; top + box.rows() < size; top += box.rows() + 1) {
            for (int left = 1; left + box.columns() < size; left += box.columns() + 1) {
                windows++;
                addBlock(Kind.WINDOW, "window " + windows + of, cell, top, left);
            }
        }
        if (windows == 0) {
            throw new IllegalArgumentException("a grid with " + box + " boxes has no room for a window");
        }
    }

    private void addRegions() {
        String map = shape.regions();
        if (map == null) {
            throw new IllegalArgumentException("a jigsaw needs a map of its regions");
        }
        if (map.length() != size * size) {
            throw new IllegalArgumentException(
                    "the map of regions has " + map.length() + " cells, expected " + size * size);
        }
        for (int symbol : map.chars().distinct().sorted().toArray()) {
            int[] cells = IntStream.range(0, map.length())
                    .filter(cell -> map.charAt(cell) == symbol)
                    .toArray();
            String name = "region " + (char) symbol;
            if (cells.length != size) {
                throw new IllegalArgumentException(name + " has " + cells.length + " cells, expected " + size);
            }
            houses.add(new House(Kind.BOX, name, cells));
        }
    }

    private void addBlock(Kind kind, String name, IntBinaryOperator cell, int top, int left) {
        int width = shape.box().columns();
        add(kind, name, i -> cell.applyAsInt(top + i / width, left + i % width));
    }

    /** Adds a house unless another has the same cells, as a Samurai's shared boxes and a box one row high do. */
    private void add(Kind kind, String name, IntUnaryOperator cell) {
        int[] cells = new int[size];
        Arrays.setAll(cells, cell);
        Arrays.sort(cells);
        if (seen.add(Arrays.toString(cells))) {
            houses.add(new House(kind, name, cells));
        }
    }
}
