package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.PencilMarks;
import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.record.Content;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import java.util.Arrays;
import java.util.List;

/**
 * A line of a HoDoKu library: {@code :code:digits:grid:removed:...}. In the grid, {@code +} comes before each digit
 * that the player placed. A removed candidate is three digits: itself, its row and its column.
 */
final class HodokuLine {
    private static final int GRID = 3;
    private static final int REMOVED = 4;

    private HodokuLine() {}

    static boolean matches(String line) {
        return line.length() > Box.MAX_SIZE
                && line.charAt(0) == ':'
                && Cells.isDigit(line.charAt(1))
                && Cells.count(line, ':', ':') >= GRID;
    }

    static Reading read(String line, Decoder decoder, Rules rules) {
        String[] parts = line.split(":", -1);
        Reading reading = decoder.read(Cells.split(parts[GRID]), rules);
        List<String> removed = Cells.words(parts.length > REMOVED ? parts[REMOVED] : "");
        if (!(reading.content() instanceof Content.Puzzle(Grid givens, Grid entries))
                || (entries == null && removed.isEmpty())) {
            return reading;
        } else if (givens.layout().cellCount() != Cells.CLASSIC) {
            return Reading.damaged(line, givens.layout().cellCount() + " cells, expected " + Cells.CLASSIC);
        }
        byte[] digits = givens.digits();
        for (int cell = 0; entries != null && cell < digits.length; cell++) {
            digits[cell] |= (byte) entries.digit(cell);
        }
        Grid position = Grid.of(givens.layout(), digits);
        int[] marks = new int[digits.length];
        Arrays.setAll(marks, cell -> digits[cell] == 0 ? PencilMarks.possible(position, cell) : position.allowed(cell));
        for (String triple : removed) {
            if (triple.length() != 3 || Cells.count(triple, '1', '9') != 3) {
                return Reading.damaged(
                        line, "the removed candidate " + Cells.quote(triple) + " is not a digit, a row and a column");
            }
            int cell = (triple.charAt(1) - '1') * 9 + triple.charAt(2) - '1';
            if (digits[cell] == 0) {
                marks[cell] &= ~(1 << (triple.charAt(0) - '1'));
            }
        }
        return reading.with(givens.withMarks(marks), entries);
    }
}
