package dev.ninefold.formats.write;

/** The size of a printed page. */
public enum Paper {
    A4("a4", 595.276, 841.89),
    LETTER("letter", 612, 792),
    /** Six by nine inches, the usual paperback. */
    TRADE("6x9", 432, 648);

    private final String word;
    private final double width;
    private final double height;

    Paper(String word, double width, double height) {
        this.word = word;
        this.width = width;
        this.height = height;
    }

    /** In points, 72 to the inch. */
    public double width() {
        return width;
    }

    /** In points, 72 to the inch. */
    public double height() {
        return height;
    }

    /** The name used in flags. */
    @Override
    public String toString() {
        return word;
    }
}
