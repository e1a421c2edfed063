package dev.ninefold.formats.internal.fields;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds a solution among the fields that came with a puzzle. A field's name proves nothing, so each is checked. */
public final class CarriedSolution {
    private CarriedSolution() {}

    /** The first carried field that completes the entry's puzzle by its rules. */
    public static Optional<Grid> of(Entry entry) {
        return entry.content() instanceof Content.Puzzle puzzle
                ? among(entry.notes().carried(), puzzle.givens(), entry.notes().symbols())
                : Optional.empty();
    }

    /** The first grid in a value, at any depth, that completes a puzzle by its rules. */
    public static Optional<Grid> among(Value value, Grid puzzle, Symbols symbols) {
        for (Grid claimed : claimed(value, puzzle, symbols)) {
            if (completes(claimed, puzzle)) {
                return Optional.of(claimed);
            }
        }
        return Optional.empty();
    }

    /**
     * Whether a value holds a solved grid of the puzzle's size, right or wrong, or a text that quotes a filling of it.
     */
    public static boolean isClaimed(Value value, Grid puzzle, Symbols symbols) {
        return !claimed(value, puzzle, symbols).isEmpty() || quotesFilling(value, puzzle, symbols);
    }

    private static boolean quotesFilling(Value value, Grid puzzle, Symbols symbols) {
        return switch (value) {
            case Fields fields ->
                fields.values().values().stream().anyMatch(field -> quotesFilling(field, puzzle, symbols));
            case Value.Items(List<Value> items) ->
                items.stream().anyMatch(item -> quotesFilling(item, puzzle, symbols));
            case Value.Text(String text)
            when text.length() > puzzle.layout().cellCount() ->
                QuotedGrid.in(text, puzzle.toString(symbols), symbols).stream()
                        .anyMatch(quoted -> GridField.looksSolved(quoted.cells()));
            default -> false;
        };
    }

    /** Whether a value holds solved grids, and none of them is the puzzle's. */
    public static boolean isWrong(Value value, Grid puzzle, Symbols symbols) {
        List<Grid> claimed = claimed(value, puzzle, symbols);
        return !claimed.isEmpty() && claimed.stream().noneMatch(grid -> completes(grid, puzzle));
    }

    private static List<Grid> claimed(Value value, Grid puzzle, Symbols symbols) {
        List<Grid> grids = new ArrayList<>();
        collect(value, puzzle, usedBy(puzzle, symbols), grids);
        return grids;
    }

    private static void collect(Value value, Grid puzzle, Symbols symbols, List<Grid> grids) {
        int cellCount = puzzle.layout().cellCount();
        switch (JsonText.fromCellText(value)) {
            case Fields fields -> {
                fields.values().values().forEach(field -> collect(field, puzzle, symbols, grids));
                PerCellFields.of(fields, cellCount)
                        .forEach(names -> collect(PerCellFields.values(fields, names), puzzle, symbols, grids));
            }
            case Value.Text(String text) when text.length() == cellCount && hasBlank(text, symbols) -> {
                // This is the puzzle's own column, which every row of a table has, so it is skipped without parsing.
            }
            case Value other -> {
                Optional<String> cells = GridField.cells(other, cellCount, symbols);
                if (cells.isEmpty() && other instanceof Value.Items(List<Value> items)) {
                    items.forEach(item -> collect(item, puzzle, symbols, grids));
                } else if (cells.isPresent() && GridField.looksSolved(cells.get())) {
                    grids.add(grid(cells.get(), puzzle, symbols));
                }
            }
        }
    }

    /** A value that is one grid of the puzzle's size, filled or not. */
    public static Optional<Grid> gridIn(Value value, Grid puzzle, Symbols symbols) {
        Symbols used = usedBy(puzzle, symbols);
        return GridField.cells(JsonText.fromCellText(value), puzzle.layout().cellCount(), used)
                .map(cells -> grid(cells, puzzle, used));
    }

    private static Grid grid(String cells, Grid puzzle, Symbols symbols) {
        byte[] digits = new byte[cells.length()];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = (byte) GridField.digit(cells.charAt(cell), symbols);
        }
        return Grid.of(puzzle.layout(), digits);
    }

    private static boolean hasBlank(String text, Symbols symbols) {
        return text.indexOf(GridField.BLANK) >= 0 || (text.indexOf('0') >= 0 && symbols.digit('0') == 0);
    }

    private static boolean completes(Grid solution, Grid puzzle) {
        for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
            if ((puzzle.allowed(cell) & solution.allowed(cell)) == 0) {
                return false;
            }
        }
        return solution.clashes().isEmpty() && solution.brokenRules().isEmpty();
    }

    private static Symbols usedBy(Grid puzzle, Symbols symbols) {
        return new Symbols(symbols.characters().substring(0, puzzle.layout().size()));
    }
}
