package dev.ninefold.solve.internal.classic;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.Bands;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A batch of classic puzzles that are grids, and so may have marks. */
public final class GridPuzzles implements ClassicBatch.Puzzles {

    private final Grid[] puzzles;
    private final @Nullable Grid[] solutions;
    private final byte[] scratch = new byte[Bands.CELLS];

    public GridPuzzles(List<Grid> puzzles) {
        this.puzzles = puzzles.toArray(new Grid[0]);
        solutions = new Grid[puzzles.size()];
    }

    @Override
    public int size() {
        return puzzles.length;
    }

    @Override
    public void load(int index, int[] words, int at, int stride) {
        Bands.load(puzzles[index], scratch, words, at, stride);
    }

    @Override
    public void solved(int index, byte[] digits) {
        solutions[index] = Grid.of(Layout.classic(), digits);
    }

    /** A puzzle's outcome, given the status that its search ended with. */
    public Outcome outcome(int index, Status status) {
        Grid solution = solutions[index];
        if (solution == null) {
            return new Outcome(puzzles[index].clashes().isEmpty() ? status : Status.INVALID, Optional.empty());
        }
        return new Outcome(status, status == Status.LIMIT ? Optional.empty() : Optional.of(solution));
    }
}
