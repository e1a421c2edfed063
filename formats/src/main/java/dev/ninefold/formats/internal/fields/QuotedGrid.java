package dev.ninefold.formats.internal.fields;

import dev.ninefold.grid.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A puzzle, or a full grid with its givens, within a longer text such as a prompt. Only punctuation may come between
 * its cells.
 *
 * @param places where each cell is in the text
 */
public record QuotedGrid(List<Integer> places, String cells) {
    /** A dash is a blank in one text and part of a frame in another. */
    private static final List<String> BLANK_MARKS = List.of("._*", "-");

    /** Each copy of a puzzle in a text, and each full grid that has its givens. */
    public static List<QuotedGrid> in(String text, String puzzle, Symbols symbols) {
        List<QuotedGrid> found = new ArrayList<>();
        if (puzzle.isEmpty() || text.length() <= puzzle.length()) {
            return found;
        }
        for (String marks : BLANK_MARKS) {
            int[] places = IntStream.range(0, text.length())
                    .filter(at -> isWordAt(text, at) || marks.indexOf(text.charAt(at)) >= 0)
                    .toArray();
            int first = 0;
            while (first + puzzle.length() <= places.length) {
                String cells = cellsFrom(text, places, first, puzzle, symbols);
                if (cells.equals(puzzle) || (cells.length() == puzzle.length() && GridField.looksSolved(cells))) {
                    int end = first + puzzle.length();
                    QuotedGrid grid = new QuotedGrid(
                            IntStream.range(first, end).mapToObj(i -> places[i]).toList(), cells);
                    if (!found.contains(grid)) {
                        found.add(grid);
                    }
                    first = end;
                } else {
                    first++;
                }
            }
        }
        return found;
    }

    /** The cells from one place on; empty if they are part of a longer word or lack a given. */
    private static String cellsFrom(String text, int[] places, int first, String puzzle, Symbols symbols) {
        if (isWordAt(text, places[first] - 1) || isWordAt(text, places[first + puzzle.length() - 1] + 1)) {
            return "";
        }
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < puzzle.length(); cell++) {
            char symbol = GridField.cell(text.charAt(places[first + cell]), symbols);
            if (symbol == 0 || (puzzle.charAt(cell) != GridField.BLANK && puzzle.charAt(cell) != symbol)) {
                return "";
            }
            cells.append(symbol);
        }
        return cells.toString();
    }

    private static boolean isWordAt(String text, int place) {
        return place >= 0 && place < text.length() && Character.isLetterOrDigit(text.charAt(place));
    }

    /** Overwrites this grid in the text with other cells, keeping its mark for a blank. */
    public void overwrite(char[] text, String others) {
        int firstBlank = cells.indexOf(GridField.BLANK);
        char blank = firstBlank < 0 ? GridField.BLANK : text[places.get(firstBlank)];
        for (int cell = 0; cell < others.length(); cell++) {
            text[places.get(cell)] = others.charAt(cell) == GridField.BLANK ? blank : others.charAt(cell);
        }
    }
}
