package dev.ninefold.explain.internal.path;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Of a puzzle's several solutions, one that keeps a maximal set of the player's moves: the entries first, then each
 * cell's marks. The moves that it contradicts are a minimal correction set: without them the game can be finished, and
 * with any one of them it cannot.
 */
final class ClosestSolution {
    /** A cell narrowed to some digits, by an entry or by its marks. */
    private record PlayerMove(int cell, int digits) {}

    private final Solver solver;
    private final Grid givens;
    private final BitSet wrongEntries = new BitSet();

    /** For each cell, the digits that the moves kept so far allow. The solution always agrees with them. */
    private int[] kept;

    private Grid solution;
    private boolean ranOutOfSteps;

    ClosestSolution(PlayerMoves player, Grid anySolution, Solver solver) {
        this.solver = solver;
        givens = player.game().puzzle().withoutMarks();
        solution = anySolution;
        kept = anyDigits();
        List<PlayerMove> entries = cells().filter(cell -> player.entry(cell) != 0)
                .mapToObj(cell -> new PlayerMove(cell, 1 << (player.entry(cell) - 1)))
                .toList();
        keepMost(entries);
        entries.stream().filter(entry -> !agrees(entry)).forEach(entry -> wrongEntries.set(entry.cell()));
        // Of two entries that clash and could each be right, neither is the better one.
        int[] disputed = wrongEntries.stream()
                .filter(cell -> player.clashing(cell).findAny().isPresent()
                        && isSolvable(givens.with(cell, player.entry(cell))))
                .flatMap(player::clashing)
                .toArray();
        for (int cell : disputed) {
            wrongEntries.set(cell);
            kept[cell] = givens.layout().allDigits();
        }
        int[] marks = player.marksWithout(wrongEntries);
        keepMost(cells().filter(cell -> givens.digit(cell) == 0 && marks[cell] != givens.allowed(cell))
                .mapToObj(cell -> new PlayerMove(cell, marks[cell]))
                .toList());
    }

    Grid solution() {
        return solution;
    }

    /** The cells whose entries were not kept, and those that clash with one that could as well be right. */
    BitSet wrongEntries() {
        return wrongEntries;
    }

    /** Whether a search gave up, so that the rest cannot be relied on. */
    boolean ranOutOfSteps() {
        return ranOutOfSteps;
    }

    /** One early slip can make many later moves look wrong, so a move that is at fault by itself is preferred. */
    private void keepMost(List<PlayerMove> moves) {
        int[] before = kept;
        keepInOrder(moves);
        if (moves.stream().filter(move -> !agrees(move)).count() > 1) {
            for (PlayerMove suspect : moves.stream().filter(this::agrees).toList()) {
                if (keepAll(
                        before,
                        moves.stream().filter(move -> !move.equals(suspect)).toList())) {
                    return;
                }
            }
        }
    }

    /** Halving takes a few searches for each mistake, and not one for each move. */
    private void keepInOrder(List<PlayerMove> moves) {
        if (!keepAll(kept, moves) && moves.size() > 1) {
            keepInOrder(moves.subList(0, moves.size() / 2));
            keepInOrder(moves.subList(moves.size() / 2, moves.size()));
        }
    }

    /** Keeps these moves on top of some earlier ones, if a solution has them all. */
    private boolean keepAll(int[] earlier, List<PlayerMove> moves) {
        if (ranOutOfSteps) {
            return false;
        }
        int[] narrowed = earlier.clone();
        moves.forEach(move -> narrowed[move.cell()] &= move.digits());
        if (!moves.stream().allMatch(this::agrees)) {
            Outcome outcome = solve(givens.withMarks(narrowed));
            if (outcome.solution().isEmpty()) {
                return false;
            }
            solution = outcome.solution().get();
        }
        kept = narrowed;
        return true;
    }

    private boolean agrees(PlayerMove move) {
        return (solution.allowed(move.cell()) & move.digits()) != 0;
    }

    private boolean isSolvable(Grid grid) {
        return !ranOutOfSteps && solve(grid).solution().isPresent();
    }

    private Outcome solve(Grid grid) {
        Outcome outcome = solver.solve(grid);
        ranOutOfSteps |= outcome.status() == Status.LIMIT;
        return outcome;
    }

    private int[] anyDigits() {
        int[] digits = new int[givens.layout().cellCount()];
        Arrays.fill(digits, givens.layout().allDigits());
        return digits;
    }

    private IntStream cells() {
        return IntStream.range(0, givens.layout().cellCount());
    }
}
