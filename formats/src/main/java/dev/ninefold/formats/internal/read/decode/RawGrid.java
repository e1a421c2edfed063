package dev.ninefold.formats.internal.read.decode;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Candidate;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle as it was written, before anyone knows its size or its symbols. Every form of input becomes this.
 *
 * @param fault what is wrong with the arrangement of the cells, such as a missing row
 * @param entries the same grid as a player has filled it in
 * @param removed the candidates that the player has ruled out
 * @param about what its own code says of it: a {@link #LABEL}, and fields to carry
 */
public record RawGrid(
        List<String> cells,
        ShapeHints hints,
        @Nullable String fault,
        @Nullable RawGrid entries,
        List<Candidate> removed,
        Fields about) {
    public static final String LABEL = "label";

    /** The budget of {@link #isProper}, which is enough for the hardest known classic puzzles. */
    private static final int MAX_GUESSES = 1000;

    public RawGrid(List<String> cells, ShapeHints hints) {
        this(cells, hints, null, null, List.of(), Fields.NONE);
    }

    /** A square grid with no givens. */
    public static RawGrid empty(int size, ShapeHints hints) {
        return new RawGrid(new CellText.Characters(".".repeat(size * size)), hints);
    }

    /** Something that stands where a puzzle should be. */
    public static RawGrid damaged(String text, String fault) {
        return new RawGrid(new CellText.Characters(text), ShapeHints.NONE).withFault(fault);
    }

    /** This grid with a fault; unchanged if the cause is null. */
    public RawGrid withFault(@Nullable String cause) {
        return cause == null ? this : new RawGrid(cells, hints, cause, entries, removed, about);
    }

    public RawGrid withCells(List<String> others) {
        return new RawGrid(others, hints, fault, entries, removed, about);
    }

    public RawGrid withHints(ShapeHints others) {
        return new RawGrid(cells, others, fault, entries, removed, about);
    }

    public RawGrid withEntries(List<String> played) {
        return withEntries(new RawGrid(played, hints));
    }

    public RawGrid withEntries(RawGrid played) {
        return new RawGrid(cells, hints, fault, played, removed, about);
    }

    public RawGrid withRemoved(List<Candidate> candidates) {
        return new RawGrid(cells, hints, fault, entries, candidates, about);
    }

    public RawGrid withAbout(Fields fields) {
        return new RawGrid(cells, hints, fault, entries, removed, fields);
    }

    /** This game after one more move, which places a digit or removes a candidate. */
    public RawGrid after(Candidate move, boolean places) {
        if (!places) {
            return withRemoved(
                    Stream.concat(removed.stream(), Stream.of(move)).distinct().toList());
        }
        List<String> played =
                new ArrayList<>(entries == null ? Collections.nCopies(CellText.CLASSIC_CELLS, ".") : entries.cells);
        played.set(move.cell() % played.size(), String.valueOf(move.digit()));
        return withEntries(played);
    }

    /** Whether it has as many cells as some puzzle has, under its hints. */
    public boolean hasPossibleSize() {
        return hints.size(cells.size()) > 0;
    }

    public String text() {
        return CellText.text(cells);
    }

    /**
     * Whether the cells are a classic puzzle with one solution. It settles where a grid begins when the text leaves a
     * doubt.
     */
    public boolean isProper() {
        if (cells.size() != CellText.CLASSIC_CELLS || !hints.allowsClassic()) {
            return false;
        }
        byte[] digits = new byte[CellText.CLASSIC_CELLS];
        for (int cell = 0; cell < digits.length; cell++) {
            String word = cells.get(cell);
            digits[cell] = (byte) (word.length() == 1 && CellText.isNumber(word) ? word.charAt(0) - '0' : 0);
        }
        return new Solver(Budget.of(MAX_GUESSES))
                        .count(Grid.of(Layout.classic(), digits), 2)
                        .status()
                == Status.UNIQUE;
    }

    /** Whether the cells name small groups of neighbours, as a killer's cages do. */
    public boolean isCageMap() {
        return !cells.contains(".")
                && cellsLikeANeighbour() > cells.size() / 3
                && new HashSet<>(cells).size() > 3 * CellText.side(cells.size()) / 2;
    }

    /**
     * How many cells equal the one to their left or above them, as most do in a map of regions. Zeros beyond one
     * region's worth are taken for blanks.
     */
    public int cellsLikeANeighbour() {
        int side = CellText.side(cells.size());
        int joined = 0;
        for (int cell = 0; side >= 4 && cell < cells.size(); cell++) {
            String name = cells.get(cell);
            boolean left = cell % side > 0 && name.equals(cells.get(cell - 1));
            boolean above = cell >= side && name.equals(cells.get(cell - side));
            joined += name.length() <= 2 && (left || above) ? 1 : 0;
        }
        return joined - Math.max(0, Collections.frequency(cells, "0") - side);
    }
}
