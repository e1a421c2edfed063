package dev.ninefold.formats.read;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record's {@code candidates}: a list of digits for each cell. */
final class Candidates {
    private Candidates() {}

    static Reading mark(Reading game, Value candidates) {
        if (!(game.content() instanceof Content.Puzzle(Grid givens, Grid played))) {
            return game;
        }
        try {
            return game.with(givens.withMarks(marks(candidates, givens.layout(), played)), played);
        } catch (IllegalArgumentException e) {
            return Reading.damaged(givens.toString(game.symbols()), "the candidates: " + e.getMessage());
        }
    }

    private static int[] marks(Value candidates, Layout layout, @Nullable Grid entries) {
        List<Value> cells = items(candidates);
        if (cells.size() == layout.side()) {
            cells = cells.stream().flatMap(row -> items(row).stream()).toList();
        }
        if (cells.size() != layout.cellCount()) {
            throw new IllegalArgumentException(
                    cells.size() + " lists, expected one for each of " + layout.cellCount() + " cells");
        }
        int[] marks = new int[cells.size()];
        for (int cell = 0; cell < marks.length; cell++) {
            for (Value item : items(cells.get(cell))) {
                if (!(item instanceof Value.Whole(long digit)) || digit < 1 || digit > layout.size()) {
                    throw new IllegalArgumentException(
                            layout.cellName(cell) + " has one that is not a number from 1 to " + layout.size());
                }
                marks[cell] |= 1 << (digit - 1);
            }
            if (entries != null && entries.digit(cell) != 0) {
                marks[cell] = entries.allowed(cell);
            } else if (marks[cell] == 0) {
                // The player has made no note here, which rules nothing out.
                marks[cell] = layout.allDigits();
            }
        }
        return marks;
    }

    private static List<Value> items(Value value) {
        if (value instanceof Value.Items(List<Value> items)) {
            return items;
        } else if (value.equals(new Value.Text(""))) {
            return List.of();
        }
        throw new IllegalArgumentException("expected a list of digits for each cell");
    }
}
