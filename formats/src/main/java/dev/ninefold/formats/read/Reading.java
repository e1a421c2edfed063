package dev.ninefold.formats.read;

import dev.ninefold.formats.record.Content;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import org.jspecify.annotations.Nullable;

/** One puzzle, whole or damaged, with the symbols in which it was written. */
record Reading(Content content, Symbols symbols) {
    static Reading damaged(String text, String cause) {
        return new Reading(new Content.Damaged(text, cause), Symbols.STANDARD);
    }

    Reading with(Grid givens, @Nullable Grid entries) {
        return new Reading(new Content.Puzzle(givens, entries), symbols);
    }

    @Nullable
    Grid givens() {
        return content instanceof Content.Puzzle puzzle ? puzzle.givens() : null;
    }

    /** Whether this is a puzzle with something left to solve. */
    boolean hasBlanks() {
        Grid givens = givens();
        return givens != null && givens.clues() < givens.layout().cellCount();
    }

    /** Whether another grid is this one with more digits in it. */
    boolean leadsTo(Reading later) {
        Grid before = givens();
        Grid after = later.givens();
        if (before == null
                || after == null
                || before.layout().cellCount() != after.layout().cellCount()) {
            return false;
        }
        for (int cell = 0; cell < before.layout().cellCount(); cell++) {
            if (before.digit(cell) != 0 && before.digit(cell) != after.digit(cell)) {
                return false;
            }
        }
        return true;
    }

    /** This puzzle as a game, whose entries are the digits that another grid adds to its givens. */
    Reading playedTo(Reading state) {
        Grid givens = givens();
        Grid played = state.givens();
        if (givens == null) {
            return this;
        } else if (state.content instanceof Content.Damaged damaged) {
            return damaged(givens.toString(symbols), "the entries: " + damaged.cause());
        } else if (played == null || !played.layout().equals(givens.layout())) {
            return damaged(givens.toString(symbols), "the entries are not on the puzzle's grid");
        }
        byte[] entries = played.digits();
        for (int cell = 0; cell < entries.length; cell++) {
            if (givens.digit(cell) != 0) {
                if (entries[cell] != 0 && entries[cell] != givens.digit(cell)) {
                    return damaged(
                            givens.toString(symbols),
                            "the entry in " + givens.layout().cellName(cell) + " covers a given");
                }
                entries[cell] = 0;
            }
        }
        return with(givens, Grid.of(givens.layout(), entries));
    }
}
