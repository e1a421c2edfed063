package dev.ninefold.grid.internal.rule;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.Sentence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** How the cells of a rule must lie on the grid. */
public enum CellPattern {
    /** Any cells, in any order, and more than once. */
    LIST,
    /** Any cells, each once. */
    SET,
    /** Two or more, each touching the one before at a side or a corner. A line may cross itself, or close. */
    LINE,
    /** Two cells that share a side. */
    PAIR,
    /** The four cells around a point. */
    SQUARE,
    /** A whole row or column, from the end where the clue stands. The clue's own place may stand for it. */
    ROW_OR_COLUMN,
    /** A whole diagonal of any length, from the end where the clue stands. */
    DIAGONAL;

    /** Throws {@link IllegalArgumentException} with the complaint unless a condition holds. */
    public static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }

    /** Whether two different places meet at a side or a corner. */
    public static boolean touch(Place a, Place b) {
        return Math.max(Math.abs(a.row() - b.row()), Math.abs(a.column() - b.column())) == 1;
    }

    /** Throws {@link IllegalArgumentException} at the first cell that does not touch the one before. */
    public static void requireUnbroken(List<Place> line) {
        for (int i = 1; i < line.size(); i++) {
            if (!touch(line.get(i - 1), line.get(i))) {
                throw new IllegalArgumentException(
                        (line.get(i - 1).equals(line.get(i)) ? "it stays in one cell from " : "it has a gap from ")
                                + name(line.get(i - 1)) + " to " + name(line.get(i)));
            }
        }
    }

    /** The cells in full. Throws {@link IllegalArgumentException} unless they lie as they must. */
    public List<Place> checked(List<Place> written, int size) {
        require(!written.isEmpty(), "it has no cells");
        List<Place> cells = this == ROW_OR_COLUMN && written.size() == 1 ? lineFrom(written.getFirst(), size) : written;
        for (Place cell : cells) {
            if (!isOnGrid(cell, size)) {
                throw new IllegalArgumentException(name(cell) + " is off the " + size + "x" + size + " grid");
            }
        }
        switch (this) {
            case LIST -> {}
            case SET -> requireDistinct(cells, size);
            case LINE -> {
                require(cells.size() > 1, "a line needs two cells or more");
                requireUnbroken(cells);
            }
            case PAIR -> require(cells.size() == 2 && isStraight(cells, 1), "it needs two cells that share a side");
            case SQUARE -> require(isSquare(cells), "it needs the four cells around a point");
            case ROW_OR_COLUMN ->
                require(cells.size() == size && isStraight(cells, 1), "it needs a whole row or column, in order");
            case DIAGONAL -> require(isWholeDiagonal(cells, size), "it needs a diagonal from edge to edge, in order");
        }
        return cells;
    }

    private static String name(Place place) {
        return Sentence.of(new Sentence.Cell(place, false)).toString();
    }

    private static boolean isOnGrid(Place cell, int size) {
        return cell.layer() == 0 && isWithin(cell.row(), size) && isWithin(cell.column(), size);
    }

    private static boolean isWithin(int line, int size) {
        return line >= 0 && line < size;
    }

    /** The row or column that a clue just outside the frame looks along. Any other place is left as it is. */
    private static List<Place> lineFrom(Place clue, int size) {
        int down = clue.row() == -1 ? 1 : clue.row() == size ? -1 : 0;
        int right = clue.column() == -1 ? 1 : clue.column() == size ? -1 : 0;
        List<Place> line = new ArrayList<>();
        for (int i = 1; i <= size; i++) {
            line.add(new Place(clue.layer(), clue.row() + i * down, clue.column() + i * right));
        }
        return (down == 0) != (right == 0) && isOnGrid(line.getFirst(), size) ? line : List.of(clue);
    }

    private static void requireDistinct(List<Place> cells, int size) {
        BitSet seen = new BitSet(size * size);
        for (Place cell : cells) {
            if (seen.get(cell.row() * size + cell.column())) {
                throw new IllegalArgumentException("it lists " + name(cell) + " twice");
            }
            seen.set(cell.row() * size + cell.column());
        }
    }

    /** Whether two or more cells go on in one direction, in steps that change so many of their two coordinates. */
    private static boolean isStraight(List<Place> cells, int coordinates) {
        Place first = cells.getFirst();
        int down = cells.get(1).row() - first.row();
        int right = cells.get(1).column() - first.column();
        boolean straight = touch(first, cells.get(1)) && Math.abs(down) + Math.abs(right) == coordinates;
        for (int i = 2; i < cells.size(); i++) {
            straight &= cells.get(i).equals(new Place(0, first.row() + i * down, first.column() + i * right));
        }
        return straight;
    }

    private static boolean isSquare(List<Place> cells) {
        boolean square = cells.size() == 4;
        for (int i = 0; square && i < cells.size(); i++) {
            for (int j = 0; j < i; j++) {
                square &= touch(cells.get(i), cells.get(j));
            }
        }
        return square;
    }

    private static boolean isWholeDiagonal(List<Place> cells, int size) {
        Place first = cells.getFirst();
        if (cells.size() == 1) {
            return first.row() % (size - 1) == 0 && first.column() % (size - 1) == 0;
        }
        return isStraight(cells, 2)
                && !isOnGrid(beyond(first, cells.get(1)), size)
                && !isOnGrid(beyond(cells.getLast(), cells.get(cells.size() - 2)), size);
    }

    private static Place beyond(Place end, Place neighbour) {
        return new Place(0, 2 * end.row() - neighbour.row(), 2 * end.column() - neighbour.column());
    }
}
