package dev.ninefold.grid;

/** The proportions of a box, rows by columns. Their product is the number of digits. */
public record Box(int rows, int columns) {
    /** The most digits that a layout can have. */
    public static final int MAX_SIZE = 25;

    public static final Box CLASSIC = new Box(3, 3);

    public Box {
        long size = (long) rows * columns;
        if (rows < 1 || size < 2 || size > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "a box must hold 2 to " + MAX_SIZE + " cells, and " + rows + "x" + columns + " does not");
        }
    }

    /** The squarest box of that many cells, never taller than it is wide: 2x3 for 6, 3x4 for 12. */
    public static Box ofSize(int size) {
        int rows = Math.max(1, (int) Math.sqrt(size));
        while (size % rows != 0) {
            rows--;
        }
        return new Box(rows, size / rows);
    }

    /** Reads the form that {@link #toString()} writes, such as {@code 2x3}. */
    public static Box parse(String text) {
        if (!text.matches("\\d{1,2}[xX]\\d{1,2}")) {
            throw new IllegalArgumentException("a box is written as rows x columns, such as 2x3");
        }
        String[] sides = text.split("[xX]", 2);
        return new Box(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    }

    /** The number of cells in a box, and so of digits. */
    public int size() {
        return rows * columns;
    }

    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}
