package dev.ninefold.formats.internal.read.record;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.ParsedPuzzle;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.line.HodokuLine;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The fields of a record that say how far its game has come: entries, candidates, and which digits were given. */
final class GameFields {
    /** Names of the player's grid. The first always means that, and the others only if they hold a grid. */
    private static final List<String> ENTRIES =
            FieldNames.names("entries current currentboard currentgrid currentstate state progress usergrid userboard");

    private static final List<String> REMOVED = FieldNames.names("removed removedcandidates eliminated eliminations");

    private GameFields() {}

    static boolean mayMatter(String name) {
        String key = FieldNames.key(name);
        return ENTRIES.contains(key) || REMOVED.contains(key) || key.equals("candidates") || isMask(key);
    }

    private static boolean isMask(String key) {
        return key.endsWith("mask") || CellObjects.namesGivenFlag(key.replaceAll("^is|(cells|s)$", ""));
    }

    static ParsedPuzzle decode(RawGrid puzzle, Map<String, Value> fields, GridDecoder decoder) {
        RawGrid grid = puzzle;
        for (Map.Entry<String, Value> field : fields.entrySet()) {
            String key = FieldNames.key(field.getKey());
            String text = mayMatter(key) ? PuzzleValues.text(field.getValue()) : "";
            // A short text or a number under these names is a count, such as of a contest's entries, and no grid.
            if (ENTRIES.contains(key)
                    && text.length() >= Math.clamp(grid.cells().size(), 1, 16)) {
                RawGrid played = grid.withEntries(PuzzleValues.grid(field.getValue(), grid.hints()));
                grid = key.equals("entries") || decoder.decode(played).fault() == null ? played : grid;
            } else if (REMOVED.contains(key) && text.matches("(?s)\\W*+([1-9]{3}\\W++[1-9]{3}|[rR]\\d[cC]\\d).*")) {
                grid = HodokuLine.without(grid, text);
            } else if (isMask(key) && text.length() >= 16) {
                grid = masked(grid, field.getKey(), field.getValue());
            }
        }
        ParsedPuzzle game = decoder.decode(grid);
        return fields.get("candidates") instanceof Value.Items candidates ? marked(game, candidates) : game;
    }

    /**
     * Applies a mask with a flag for each cell. A digit that is not given is a player's entry or, in a full grid, part
     * of the solution.
     */
    private static RawGrid masked(RawGrid grid, String name, Value mask) {
        String flags = String.join("", PuzzleValues.cells(mask))
                .toLowerCase(Locale.ROOT)
                .replace("true", "1")
                .replace("false", "0");
        if (flags.length() != grid.cells().size() || !flags.matches("[01]++")) {
            return grid;
        }
        List<String> on = new ArrayList<>();
        List<String> off = new ArrayList<>();
        for (int cell = 0; cell < flags.length(); cell++) {
            on.add(flags.charAt(cell) == '1' ? grid.cells().get(cell) : ".");
            off.add(flags.charAt(cell) == '1' ? "." : grid.cells().get(cell));
        }
        if (Stream.of(on, off).anyMatch(cells -> cells.stream().allMatch(cell -> CellText.blanks(cell) > 0))) {
            return grid;
        }
        String key = FieldNames.key(name).replaceAll("^is|(cells|s|mask)$", "");
        if (!CellObjects.namesGivenFlag(key)) {
            return grid.withHints(grid.hints()
                    .withFault("it is not clear whether " + CellText.quote(name) + " marks the givens or the blanks"));
        }
        RawGrid givens = grid.withCells(CellObjects.namesGiven(key) ? on : off);
        return CellText.hasEqualSymbolCounts(grid.cells()) ? givens : givens.withEntries(grid.cells());
    }

    /** A puzzle with the marks of a record's {@code candidates}: a list of digits for each cell. */
    private static ParsedPuzzle marked(ParsedPuzzle puzzle, Value candidates) {
        if (!(puzzle.content() instanceof Content.Puzzle(Grid givens, Grid entries))) {
            return puzzle;
        }
        Layout layout = givens.layout();
        List<Value> cells = PuzzleValues.items(candidates);
        cells = cells.size() == layout.side()
                ? cells.stream()
                        .flatMap(row -> PuzzleValues.items(row).stream())
                        .toList()
                : cells;
        if (cells.size() != layout.cellCount()) {
            return puzzle.withFault("the candidates: " + cells.size() + " lists, expected one for each of "
                    + layout.cellCount() + " cells");
        }
        int[] marks = new int[cells.size()];
        for (int cell = 0; cell < marks.length; cell++) {
            for (Value item : PuzzleValues.items(cells.get(cell))) {
                if (!(item instanceof Value.Whole(long digit))
                        || digit < 1
                        || digit > layout.size()
                        || item.equals(cells.get(cell))) {
                    return puzzle.withFault("the candidates: " + layout.cellName(cell)
                            + " needs a list of numbers from 1 to " + layout.size());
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
        return puzzle.withMarks(marks);
    }
}
