package dev.ninefold.solve.internal.dig;

import dev.ninefold.grid.Grid;

/**
 * One pass over the givens of a proper puzzle, which drops each group of them that the rest imply. A {@link Digger}
 * carries it out.
 *
 * <p>The cells of a group are removed one at a time. A solution that this lets in must differ in the removed cell, so
 * each <em>question</em> is whether the puzzle has any solution with another digit there.
 */
public final class Dig {
    final Grid solution;
    final byte[] givens;
    /** How many guesses a question may take on a layout other than the classic one, where all are answered. */
    final long maxGuesses;

    private final int[][] groups;
    private final int fewestGivens;
    private int clues;
    private int group;
    private int removed;
    private boolean doubtful;

    /**
     * @param groups givens that go or stay together, in the order to try them
     * @param fewestGivens the fewest givens to leave
     */
    public Dig(Grid puzzle, Grid solution, int[][] groups, int fewestGivens, long maxGuesses) {
        this.solution = solution;
        this.groups = groups;
        this.fewestGivens = fewestGivens;
        this.maxGuesses = maxGuesses;
        givens = puzzle.digits();
        clues = puzzle.clues();
    }

    /** What is left, which has one solution. */
    public Grid puzzle() {
        return Grid.of(solution.layout(), givens);
    }

    /** Whether some group stayed only because a question took too many guesses. */
    public boolean isDoubtful() {
        return doubtful;
    }

    /** Blanks the next cell and returns it, or returns -1 at the end. The cell stays blank unless it is put back. */
    int removeNext() {
        if (removed > 0 && removed == groups[group].length) {
            clues -= removed;
            removed = 0;
            group++;
        }
        while (group < groups.length && clues - groups[group].length < fewestGivens) {
            group++;
        }
        if (group == groups.length) {
            return -1;
        }
        int cell = groups[group][removed++];
        givens[cell] = 0;
        return cell;
    }

    /** Restores the group of the last removed cell, and returns it. */
    int[] putBack(boolean inDoubt) {
        doubtful |= inDoubt;
        removed = 0;
        for (int cell : groups[group]) {
            givens[cell] = (byte) solution.digit(cell);
        }
        return groups[group++];
    }
}
