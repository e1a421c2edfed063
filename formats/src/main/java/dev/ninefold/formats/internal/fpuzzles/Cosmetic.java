package dev.ninefold.formats.internal.fpuzzles;

/**
 * How a rule is drawn whose key SudokuPad does not know. The cosmetic lists of f-puzzles hold only plain lines and
 * shapes on the centres of cells, so they cannot repeat Ninefold's own marks.
 *
 * @param origin the name by which dclamage's script for f-puzzles knows the drawing, and replaces it by its own
 * @param colour as CSS writes it
 * @param colourName as a player would call it
 */
public record Cosmetic(String origin, Figure figure, String colour, String colourName) {
    public enum Figure {
        LINE("line"),
        LINE_WITH_DOT("line"),
        LINE_WITH_BULB("thermometer"),
        LINE_WITH_CIRCLES("line between two circles"),
        FRAME("frame"),
        CLUE_IN_CIRCLE("circle"),
        CLUE_IN_SQUARE("square");

        private final String noun;

        Figure(String noun) {
            this.noun = noun;
        }
    }

    /** Such as "purple line". */
    String words() {
        return colourName + " " + figure.noun;
    }
}
