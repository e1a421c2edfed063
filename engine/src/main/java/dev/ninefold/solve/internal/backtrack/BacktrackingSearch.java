package dev.ninefold.solve.internal.backtrack;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.ResumableSearch;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import java.util.Arrays;

/** Depth-first search: a cell has one of its candidates, and when that is searched, it has not. */
public final class BacktrackingSearch implements ResumableSearch {
    private static final float BLAME = 0.3f;

    final FixpointPropagation propagation;
    final CellSelection selection;
    /** The puzzle, settled. */
    final int[] root;

    /** The position before each guess in force, and then the present one. */
    private final int[][] positions;

    private final int[] guessedCells;
    private final int[] guessedDigits;
    private final byte[] solution;
    private final boolean possible;

    /** For each cell, 1, and {@link #BLAME} more for each conflict that a guess in it has led to. */
    private final float[] blame;

    /** The {@link #blame} itself, until it is told otherwise. */
    private float[] preferences;

    private int depth;
    /** Whether the present position has been searched, so that the next step is back. */
    private boolean searched;

    private long conflicts;
    private long guesses;

    /** With the propagators that the model has now. {@code houseCells} lists the cells of each full house in turn. */
    public BacktrackingSearch(Grid puzzle, ConstraintModel model, int[] houseCells) {
        int cellCount = model.allowed.length;
        propagation = new FixpointPropagation(model, houseCells);
        selection = new CellSelection(model, propagation.openCells());
        root = new int[cellCount];
        positions = new int[cellCount + 1][];
        guessedCells = new int[cellCount];
        guessedDigits = new int[cellCount];
        solution = new byte[cellCount];
        possible = propagation.load(root, puzzle);
        blame = new float[cellCount];
        Arrays.fill(blame, 1);
        preferences = blame;
        restart();
    }

    /** Starts over, and may then meet solutions again. */
    void restart() {
        positions[0] = root.clone();
        depth = 0;
        searched = !possible;
    }

    float[] blame() {
        return blame.clone();
    }

    /** Sets the factor by which each cell is preferred for a guess. */
    void prefer(float[] preferences) {
        this.preferences = preferences;
    }

    /** The candidates that are left before any guess. */
    public int[] candidates() {
        return root.clone();
    }

    @Override
    public Stop advance(long mostConflicts, long mostGuesses, Cancellation cancellation) {
        propagation.openCells().read(positions[depth]);
        while (true) {
            while (searched) {
                if (depth == 0) {
                    return Stop.FINISHED;
                }
                int[] position = positions[--depth];
                int cell = guessedCells[depth];
                settle(position, cell, position[cell] & ~guessedDigits[depth]);
            }
            int[] position = positions[depth];
            int cell = selection.choose(position, preferences);
            if (cell == CellSelection.SOLVED) {
                searched = true;
                return Stop.SOLVED;
            }
            if (conflicts >= mostConflicts || guesses >= mostGuesses) {
                return Stop.PAUSED;
            }
            cancellation.throwIfCancelled();
            guesses++;
            guessedDigits[depth] = selection.digit();
            guessedCells[depth++] = cell;
            if (positions[depth] == null) {
                positions[depth] = new int[position.length];
            }
            System.arraycopy(position, 0, positions[depth], 0, position.length);
            settle(positions[depth], cell, selection.digit());
        }
    }

    private void settle(int[] position, int cell, int mask) {
        searched = !propagation.narrow(position, cell, mask);
        if (searched) {
            conflicts++;
            blame[cell] += BLAME;
        }
    }

    @Override
    public byte[] solution() {
        int[] position = positions[depth];
        for (int cell = 0; cell < solution.length; cell++) {
            solution[cell] = (byte) (Integer.numberOfTrailingZeros(position[cell]) + 1);
        }
        return solution;
    }

    @Override
    public long conflicts() {
        return conflicts;
    }

    @Override
    public long guesses() {
        return guesses;
    }
}
