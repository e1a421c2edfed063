package dev.ninefold.grid.internal;

import dev.ninefold.grid.Board;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Sentence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lists the houses of a shape: the rows, columns and boxes of each grid, and what its variants add. */
public final class LayoutBuilder {
    private static final List<String> BOX_POSITIONS = List.of(
            "top-left",
            "top-middle",
            "top-right",
            "middle-left",
            "middle",
            "middle-right",
            "bottom-left",
            "bottom-middle",
            "bottom-right");

    private final List<VariantDefinition> variants;
    private final Box box;
    private final @Nullable String regions;
    private final HouseSink houses;
    private final List<Place> gridCorners = new ArrayList<>();
    private final List<int[]> boxes = new ArrayList<>();
    private final Set<String> cellSets = new HashSet<>();

    /** Takes each house, with its cells ascending. */
    public interface HouseSink {
        void accept(House.Kind kind, Sentence name, int[] cells);
    }

    public LayoutBuilder(List<VariantDefinition> variants, Box box, @Nullable String regions, HouseSink houses) {
        this.variants = variants;
        this.box = box;
        this.regions = regions;
        this.houses = houses;
    }

    /** Hands every house to the sink, always in the same order, and returns the board that they are on. */
    public Board build() {
        for (VariantDefinition variant : variants) {
            Optional<Board> board = variant.board();
            if (board.isPresent()) {
                variant.addGrids(this);
                return board.get();
            }
        }
        int size = box.size();
        addGrid(new Plane((row, column) -> row * size + column, Sentence.EMPTY), new Place(0, 0, 0));
        return new Board(1, size, _ -> true);
    }

    /** The top-left place of each grid that {@link #build} has added. */
    public List<Place> gridCorners() {
        return List.copyOf(gridCorners);
    }

    Box box() {
        return box;
    }

    @Nullable
    String regions() {
        return regions;
    }

    /** The cells of each box or region so far, ascending. A box that is also a row or a column is not among them. */
    List<int[]> boxes() {
        return boxes;
    }

    /** Adds a whole Sudoku, whose rows and columns are numbered from the place of its top-left cell. */
    void addGrid(Plane plane, Place corner) {
        gridCorners.add(corner);
        int top = corner.row();
        int left = corner.column();
        for (int i = 0; i < box.size(); i++) {
            int row = i;
            addHouse(House.Kind.ROW, plane.name("row " + (top + i + 1)), column -> plane.cell(row, column));
        }
        for (int i = 0; i < box.size(); i++) {
            int column = i;
            Sentence name = Sentence.of(new Sentence.Text("column "), new Sentence.Column(left + i));
            addHouse(House.Kind.COLUMN, name.plus(plane.suffix()), row -> plane.cell(row, column));
        }
        addBoxesAndVariantHouses(plane);
    }

    void addBoxesAndVariantHouses(Plane plane) {
        addBoxes(plane);
        for (VariantDefinition variant : variants) {
            if (!variant.replacesBoxes()) {
                variant.addHouses(plane, this);
            }
        }
    }

    private void addBoxes(Plane plane) {
        for (VariantDefinition variant : variants) {
            if (variant.replacesBoxes()) {
                variant.addHouses(plane, this);
                return;
            }
        }
        for (int i = 0; i < box.size(); i++) {
            String name = Objects.equals(box, Box.CLASSIC) ? "the " + BOX_POSITIONS.get(i) + " box" : "box " + (i + 1);
            addBlock(House.Kind.BOX, name, plane, i / box.rows() * box.rows(), i % box.rows() * box.columns());
        }
    }

    /** Adds a house of a box's proportions. */
    void addBlock(House.Kind kind, String name, Plane plane, int top, int left) {
        int width = box.columns();
        addHouse(kind, plane.name(name), i -> plane.cell(top + i / width, left + i % width));
    }

    /** Adds a house unless another has the same cells, as a box that two grids share and a box one row high do. */
    void addHouse(House.Kind kind, Sentence name, IntUnaryOperator cellAt) {
        int[] cells = new int[box.size()];
        Arrays.setAll(cells, cellAt);
        Arrays.sort(cells);
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] <= (i == 0 ? -1 : cells[i - 1])) {
                throw new IllegalStateException(name + " has a cell twice, or one that is off the board");
            }
        }
        if (cellSets.add(Arrays.toString(cells))) {
            add(kind, name, cells);
        }
    }

    /** Adds a region even if a row has the same cells, since it is drawn with walls. */
    void addRegion(String name, int[] cells) {
        add(House.Kind.BOX, Sentence.text(name), cells);
    }

    private void add(House.Kind kind, Sentence name, int[] cells) {
        if (kind == House.Kind.BOX) {
            boxes.add(cells);
        }
        houses.accept(kind, name, cells);
    }
}
