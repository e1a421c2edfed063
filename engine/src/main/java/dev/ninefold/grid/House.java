package dev.ninefold.grid;

/** Cells whose digits all differ. */
public final class House {
    /** What a house looks like on the board. */
    public enum Kind {
        ROW,
        COLUMN,
        /** A line through the layers of a cube. */
        PILLAR,
        /** A box, or a jigsaw's region. */
        BOX,
        DIAGONAL,
        WINDOW,
        /** The cells that have the same place in their boxes. */
        GROUP
    }

    private final Kind kind;
    private final Sentence phrase;
    private final int[] cells;

    House(Kind kind, Sentence name, int[] cells) {
        this.kind = kind;
        phrase = Sentence.of(new Sentence.HouseName(name));
        this.cells = cells;
    }

    public Kind kind() {
        return kind;
    }

    /** Words that can stand in a sentence: "row 3", "the top-left box". */
    public String name() {
        return phrase.toString();
    }

    /** The name as a part of a sentence. */
    public Sentence phrase() {
        return phrase;
    }

    /** The number of cells. A house with as many cells as there are digits holds every digit. */
    public int size() {
        return cells.length;
    }

    /** The cells, ascending. */
    public int[] cells() {
        return cells.clone();
    }

    @Override
    public String toString() {
        return name();
    }
}
