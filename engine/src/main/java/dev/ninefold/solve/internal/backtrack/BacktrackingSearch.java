package dev.ninefold.solve.internal.backtrack;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.ResumableSearch;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Depth-first search over the cases of one {@link Guess} after another. */
public final class BacktrackingSearch implements ResumableSearch {
    private static final float BLAME = 0.3f;

    final FixpointPropagation propagation;
    final CellSelection selection;
    /** The puzzle, settled. */
    final int[] root;

    /** One for each guess in force, and then one for the present position. */
    private final List<Level> levels = new ArrayList<>();

    private final byte[] solution;
    private final boolean possible;

    /** For each cell, 1, and {@link #BLAME} more for each conflict that a guess in it has led to. */
    private final float[] blame;

    /** By the {@link #blame} as it grows, until it is told otherwise. */
    private GuessOrder order;

    private int depth;
    /** Whether the present position has been searched, so that the next step is back. */
    private boolean searched;

    private long conflicts;
    private long guesses;

    private static final class Level {
        final int[] position;
        final Guess guess = new Guess();
        /** The first case of the guess that has not been entered. */
        int next;

        Level(int[] position) {
            this.position = position;
        }
    }

    /** With the propagators that the model has now. {@code houseCells} lists the cells of each full house in turn. */
    public BacktrackingSearch(Grid puzzle, ConstraintModel model, int[] houseCells) {
        int cellCount = model.allowed.length;
        propagation = new FixpointPropagation(model, houseCells);
        selection = new CellSelection(model, houseCells, propagation.openCells());
        root = propagation.newPosition();
        levels.add(new Level(propagation.newPosition()));
        solution = new byte[cellCount];
        possible = propagation.load(root, puzzle);
        blame = new float[cellCount];
        Arrays.fill(blame, 1);
        order = new GuessOrder.ByCell(blame);
        restart();
    }

    /** Starts over, and may then meet solutions again. */
    void restart() {
        System.arraycopy(root, 0, levels.getFirst().position, 0, root.length);
        depth = 0;
        searched = !possible;
    }

    /** An order that prefers the cells which have led to conflicts so far. */
    GuessOrder byBlame() {
        return new GuessOrder.ByCell(blame.clone());
    }

    void follow(GuessOrder order) {
        this.order = order;
    }

    /** The candidates that are left before any guess. */
    public int[] candidates() {
        return Arrays.copyOf(root, solution.length);
    }

    @Override
    public Stop advance(long mostConflicts, long mostGuesses, Cancellation cancellation) {
        propagation.openCells().read(levels.get(depth).position);
        while (true) {
            if (searched) {
                if (depth == 0) {
                    return Stop.FINISHED;
                }
                depth--;
            } else {
                Level level = levels.get(depth);
                if (!selection.choose(level.position, order, level.guess)) {
                    searched = true;
                    return Stop.SOLVED;
                }
                if (conflicts >= mostConflicts || guesses >= mostGuesses) {
                    return Stop.PAUSED;
                }
                cancellation.throwIfCancelled();
                level.next = 0;
            }
            enterNextCase(levels.get(depth));
        }
    }

    /** The last case is no guess: it takes the place of the position that was split. */
    private void enterNextCase(Level level) {
        int index = level.next++;
        int[] position = level.position;
        if (level.next < level.guess.cases) {
            guesses++;
            if (++depth == levels.size()) {
                levels.add(new Level(propagation.newPosition()));
            }
            position = levels.get(depth).position;
            System.arraycopy(level.position, 0, position, 0, position.length);
        }
        searched = !propagation.narrow(position, level.guess, index);
        if (searched) {
            conflicts++;
            for (int cell : level.guess.cells) {
                blame[cell] += BLAME / level.guess.cells.length;
            }
        }
    }

    @Override
    public byte[] solution() {
        int[] position = levels.get(depth).position;
        for (int cell = 0; cell < solution.length; cell++) {
            solution[cell] = (byte) (Integer.numberOfTrailingZeros(position[cell]) + 1);
        }
        return solution;
    }

    @Override
    public long guesses() {
        return guesses;
    }
}
