package dev.ninefold.grade;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/**
 * The hard steps on the path of a rating, for a {@link SimulatedPlayer} to take in order. Each keeps only what it
 * changed.
 */
final class HardSteps {
    /** @param changes pairs of a cell and the digits that are still possible in it */
    private record HardStep(Rating rating, IntList changes) {}

    private final Queue<HardStep> steps = new ArrayDeque<>();

    /** Each cell's possible digits as of the last step. */
    private int[] possible = {};

    /** Notes a step, with the position that it led to. */
    void add(Rating rating, Position after) {
        if (possible.length == 0) {
            possible = new int[after.layout().cellCount()];
            Arrays.fill(possible, after.layout().allDigits());
        }
        IntList changes = new IntList();
        for (int cell = 0; cell < possible.length; cell++) {
            int now = after.possible(cell);
            if (now != possible[cell]) {
                possible[cell] = now;
                changes.add(cell);
                changes.add(now);
            }
        }
        steps.add(new HardStep(rating, changes));
    }

    /** Makes the first unused step that changes the position, and returns its rating. */
    Rating takeNext(Position position) {
        while (true) {
            HardStep step = steps.remove();
            if (apply(step.changes(), position)) {
                return step.rating();
            }
        }
    }

    private static boolean apply(IntList changes, Position position) {
        boolean changed = false;
        for (int i = 0; i < changes.size(); i += 2) {
            for (int rest = position.candidates(changes.get(i)) & ~changes.get(i + 1); rest != 0; rest &= rest - 1) {
                position.eliminate(changes.get(i), Integer.numberOfTrailingZeros(rest) + 1);
                changed = true;
            }
        }
        return changed;
    }
}
