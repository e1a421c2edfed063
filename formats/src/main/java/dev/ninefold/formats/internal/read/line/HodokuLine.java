package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Candidate;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of a HoDoKu library, {@code :code:digits:grid:removed:...}, or only its {@code grid:removed}. In the grid,
 * {@code +} comes before each digit that the player placed.
 */
public final class HodokuLine implements PuzzleCode {
    /** A removed candidate is three digits: the candidate, its row and its column. Forums write {@code r1c2<>34}. */
    private static final Pattern REMOVED =
            Pattern.compile("([1-9])([1-9])([1-9])|[rR]([1-9])[cC]([1-9])<>([1-9]{1,9})");

    private static final Pattern LIBRARY = Pattern.compile(":\\d[^:]*+:[^:]*+:([^:]{16,}+)(?::([^:]*+))?");
    private static final Pattern BARE = Pattern.compile(
            "(?<![\\d.+])([\\d.+]{81,162}+)([:\\s]++)((?:(?:[1-9]{3}|[rR]\\d[cC]\\d<>\\d++)[ ,]*+){1,729}+)(?=$|[:#\"'])");

    /** Enough to count a thousand solutions. */
    private static final int MAX_GUESSES = 100_000;

    @Override
    public @Nullable RawGrid read(String text, ShapeHints hints) {
        boolean endsWithTriple = text.lastIndexOf(' ') == text.length() - 4 && text.indexOf('.', text.length() - 3) < 0;
        if (!CellText.hasAny(text, ":+<") && !endsWithTriple) {
            return null;
        }
        Matcher library = LIBRARY.matcher(text);
        if (library.lookingAt()) {
            return asPosition(without(
                    new RawGrid(CellText.split(library.group(1)), hints), Objects.toString(library.group(2), "")));
        }
        Matcher bare = BARE.matcher(text);
        return bare.find() && listsRemoved(bare.group(1), bare.group(2).contains(":"), CellText.words(bare.group(3)))
                ? without(new RawGrid(CellText.split(bare.group(1)), hints), bare.group(3))
                : null;
    }

    /**
     * Whether the numbers after a grid are removed candidates. One or two may be a label instead, and collections write
     * {@code puzzle:125} for a puzzle with 125 solutions.
     */
    private static boolean listsRemoved(String grid, boolean colon, List<String> words) {
        if (grid.length() != CellText.CLASSIC_CELLS
                || words.size() > (colon ? 1 : 2)
                || words.getFirst().length() != 3) {
            return true;
        }
        int number = Integer.parseInt(words.getFirst());
        Solver solver = new Solver(Budget.of(MAX_GUESSES));
        return colon
                && (grid.contains("+")
                        || solver.count(Grid.parse(grid), number + 1L).solutions() != number);
    }

    /** A grid without the candidates in a list. */
    public static RawGrid without(RawGrid grid, String list) {
        List<Candidate> removed = new ArrayList<>();
        for (String word : CellText.words(list)) {
            Matcher gone = REMOVED.matcher(word);
            if (!gone.matches()) {
                return grid.withFault(
                        "the removed candidate " + CellText.quote(word) + " is not a digit, a row and a column");
            }
            int row = gone.group(1) == null ? 4 : 2;
            int cell = (Integer.parseInt(gone.group(row)) - 1) * 9 + Integer.parseInt(gone.group(row + 1)) - 1;
            gone.group(row == 2 ? 1 : 6).chars().forEach(digit -> removed.add(new Candidate(cell, digit - '0')));
        }
        return grid.withRemoved(removed);
    }

    /** A library's line shows a position, in which the placed digits too have taken their candidates away. */
    private static RawGrid asPosition(RawGrid grid) {
        List<Candidate> removed = new ArrayList<>(grid.removed());
        for (int cell = 0; cell < Math.min(CellText.CLASSIC_CELLS, grid.cells().size()); cell++) {
            if (CellText.isEntry(grid.cells().get(cell))) {
                int placed = grid.cells().get(cell).charAt(1) - '0';
                for (int peer : Layout.classic().peers(cell)) {
                    removed.add(new Candidate(peer, placed));
                }
                for (int other = 1; other < 9; other++) {
                    removed.add(new Candidate(cell, (placed + other - 1) % 9 + 1));
                }
            }
        }
        return grid.withRemoved(removed);
    }
}
