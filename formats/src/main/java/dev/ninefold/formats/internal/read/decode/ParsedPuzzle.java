package dev.ninefold.formats.internal.read.decode;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.PencilMarks;
import dev.ninefold.formats.internal.cells.WrittenMarks;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.logic.Candidate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle, whole or damaged, with the symbols in which it was written.
 *
 * @param about as in {@link RawGrid}
 */
public record ParsedPuzzle(Content content, Symbols symbols, Fields about) {
    private static final String LACKS_RULES = " rules=unsupported";

    ParsedPuzzle(Content content, Symbols symbols) {
        this(content, symbols, Fields.NONE);
    }

    /** A damaged puzzle whose text is marked, so that the next command of a pipeline does not solve the bare cells. */
    static ParsedPuzzle withoutItsRules(String cells, String cause) {
        return damaged(cells + LACKS_RULES, cause);
    }

    public boolean lacksItsRules() {
        return content instanceof Content.Damaged damaged && damaged.text().endsWith(LACKS_RULES);
    }

    public ParsedPuzzle withAbout(Fields fields) {
        return fields.isEmpty() ? this : new ParsedPuzzle(content, symbols, fields);
    }

    public static ParsedPuzzle damaged(String text, String cause) {
        return new ParsedPuzzle(new Content.Damaged(text, cause), Symbols.STANDARD);
    }

    /** Null if it is damaged. */
    public @Nullable Grid givens() {
        return content instanceof Content.Puzzle puzzle ? puzzle.givens() : null;
    }

    /** Null if it is whole. */
    public @Nullable String fault() {
        return content instanceof Content.Damaged damaged ? damaged.cause() : null;
    }

    public ParsedPuzzle withFault(String cause) {
        return switch (content) {
            case Content.Puzzle puzzle
            when puzzle.givens().layout().hasRules() ->
                withoutItsRules(puzzle.givens().toString(symbols), cause);
            case Content.Puzzle puzzle -> damaged(puzzle.givens().toString(symbols), cause);
            case Content.Damaged damaged -> damaged(damaged.text(), cause);
        };
    }

    /** Takes a mask of digits for each cell, or null for no marks. */
    public ParsedPuzzle withMarks(int @Nullable [] marks) {
        return content instanceof Content.Puzzle(Grid givens, Grid entries)
                ? new ParsedPuzzle(
                        new Content.Puzzle(marks == null ? givens.withoutMarks() : givens.withMarks(marks), entries),
                        symbols,
                        about)
                : this;
    }

    ParsedPuzzle narrowedBy(WrittenMarks marks) {
        if (!(content instanceof Content.Puzzle(Grid givens, Grid entries))) {
            return this;
        }
        try {
            return new ParsedPuzzle(
                    new Content.Puzzle(marks.narrow(givens, entries, symbols), entries), symbols, about);
        } catch (IllegalArgumentException e) {
            return withFault(String.valueOf(e.getMessage()));
        }
    }

    public boolean isFull() {
        Grid givens = givens();
        return givens != null && givens.clues() == givens.layout().cellCount();
    }

    /** Whether another grid is this one with more digits in it. */
    public boolean isExtendedBy(ParsedPuzzle later) {
        Grid before = givens();
        Grid after = later.givens();
        return before != null
                && after != null
                && before.layout().cellCount() == after.layout().cellCount()
                && IntStream.range(0, before.layout().cellCount())
                        .allMatch(cell -> before.digit(cell) == 0 || before.digit(cell) == after.digit(cell));
    }

    /** This puzzle as a game, whose entries are the digits that another grid adds to its givens. */
    ParsedPuzzle withEntriesFrom(ParsedPuzzle state) {
        Grid givens = givens();
        Grid played = state.givens();
        if (givens == null) {
            return this;
        } else if (played == null) {
            return withFault("the entries: " + state.fault());
        } else if (!played.layout().equals(givens.layout())) {
            return withFault("the entries are not on the puzzle's grid");
        }
        byte[] entries = played.digits();
        for (int cell = 0; cell < entries.length; cell++) {
            if (givens.digit(cell) != 0) {
                if (entries[cell] != 0 && entries[cell] != givens.digit(cell)) {
                    return withFault("the entry in " + givens.layout().cellName(cell) + " covers a given");
                }
                entries[cell] = 0;
            }
        }
        return new ParsedPuzzle(new Content.Puzzle(givens, Grid.of(givens.layout(), entries)), symbols);
    }

    /** This puzzle with the candidates that its givens leave, less some. */
    ParsedPuzzle without(List<Candidate> removed) {
        Grid givens = givens();
        if (givens == null) {
            return this;
        } else if (givens.layout().cellCount() != CellText.CLASSIC_CELLS) {
            return withFault(givens.layout().cellCount() + " cells, expected " + CellText.CLASSIC_CELLS);
        }
        int[] marks = new int[CellText.CLASSIC_CELLS];
        Arrays.setAll(marks, cell -> givens.allowed(cell) & PencilMarks.possible(givens, cell));
        removed.forEach(gone -> marks[gone.cell()] &= ~(1 << (gone.digit() - 1)));
        return withMarks(marks);
    }

    /**
     * Drops the pencil marks if they are exactly what the givens allow. Some forms show candidates even for a puzzle
     * that had no marks.
     */
    ParsedPuzzle withoutImpliedMarks() {
        Grid grid = givens();
        boolean implied = grid != null
                && IntStream.range(0, grid.layout().cellCount())
                        .allMatch(cell ->
                                grid.digit(cell) != 0 || grid.allowed(cell) == PencilMarks.possible(grid, cell));
        return implied ? withMarks(null) : this;
    }
}
