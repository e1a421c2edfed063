package dev.ninefold.grade;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/** The hard steps on the path of a rating, for a {@link Player} to take in order. Each keeps only what it changed. */
final class Leads {
    /** @param changes pairs of a cell and the digits that are still possible in it */
    private record Lead(Rating rating, Ints changes) {}

    private final Queue<Lead> leads = new ArrayDeque<>();

    /** Each cell's possible digits as of the last lead. */
    private int[] possible = {};

    /** Notes a step, with the position that it led to. */
    void add(Rating rating, Position after) {
        if (possible.length == 0) {
            possible = new int[after.layout().cellCount()];
            Arrays.fill(possible, after.layout().allDigits());
        }
        Ints changes = new Ints();
        for (int cell = 0; cell < possible.length; cell++) {
            int now = after.candidates(cell) | 1 << after.digit(cell) >> 1;
            if (now != possible[cell]) {
                possible[cell] = now;
                changes.add(cell);
                changes.add(now);
            }
        }
        leads.add(new Lead(rating, changes));
    }

    /** Makes the first unused step that changes the position, and returns its rating. */
    Rating takeNext(Position position) {
        while (true) {
            Lead lead = leads.remove();
            if (apply(lead.changes(), position)) {
                return lead.rating();
            }
        }
    }

    private static boolean apply(Ints changes, Position position) {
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
