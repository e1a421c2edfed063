package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.internal.IntList;
import java.util.BitSet;

/**
 * Turns a conflict into a nogood, by the first-UIP scheme with clause minimization. It replaces the conflict's newest
 * literals by their causes until just one literal of the present level is left, and then drops the older literals that
 * follow from the others.
 */
final class ConflictAnalysis {
    private static final byte UNSEEN = 0;
    private static final byte IMPLIED = 1;
    private static final byte NOT_IMPLIED = 2;
    private static final int DEEPEST = 24;

    private final Trail trail;
    private final ActivityHeap activity;
    private final byte[] marks;
    private final IntList marked = new IntList();
    private final IntList causes = new IntList();
    private final IntList nogood = new IntList();
    private final BitSet levels = new BitSet();

    ConflictAnalysis(Trail trail, ActivityHeap activity) {
        this.trail = trail;
        this.activity = activity;
        marks = new byte[trail.houses.cellCount * Literal.PER_CELL];
    }

    /**
     * Takes up the trail's conflict, and returns the highest level among its causes. That is the present one, unless a
     * rule's reason shows that the conflict was there before.
     */
    int takeConflict() {
        causes.length = 0;
        trail.explainConflict(causes);
        int highest = 0;
        for (int i = 0; i < causes.length; i++) {
            highest = Math.max(highest, trail.levelOf(causes.values[i]));
        }
        return highest;
    }

    /** Analyzes that conflict at its level, and returns the lowest level at which the nogood implies a literal. */
    int analyze() {
        resolveToFirstUip();
        minimize();
        for (int i = 0; i < marked.length; i++) {
            marks[marked.values[i]] = UNSEEN;
        }
        marked.length = 0;
        activity.endConflict();
        return nogood.length == 1 ? 0 : trail.levelOf(nogood.values[1]);
    }

    /** Once the trail has gone back, keeps the nogood and draws its conclusion. */
    void learn() {
        int reason = nogood.length == 1
                ? Trail.UNEXPLAINED
                : Trail.becauseOfNogood(trail.nogoods.add(nogood, levels.cardinality()));
        trail.add(Literal.opposite(nogood.values[0]), reason);
    }

    private void resolveToFirstUip() {
        nogood.length = 1;
        levels.clear();
        int pending = 0;
        for (int index = trail.length() - 1; ; index--) {
            for (int i = 0; i < causes.length; i++) {
                int cause = causes.values[i];
                int level = trail.levelOf(cause);
                if (level > 0 && marks[cause] == UNSEEN) {
                    mark(cause, IMPLIED);
                    activity.bump(cause);
                    if (level == trail.level()) {
                        pending++;
                    } else {
                        nogood.add(cause);
                        levels.set(level);
                    }
                }
            }
            while (marks[trail.literal(index)] == UNSEEN) {
                index--;
            }
            if (--pending == 0) {
                nogood.values[0] = trail.literal(index);
                return;
            }
            causes.length = 0;
            trail.explain(trail.literal(index), causes);
        }
    }

    /** Also moves a literal of the highest remaining level into second place, where it will be watched. */
    private void minimize() {
        int[] literals = nogood.values;
        int kept = 1;
        for (int i = 1; i < nogood.length; i++) {
            int literal = literals[i];
            if (!followsFromTheRest(literal, 0)) {
                literals[kept++] = literal;
                if (trail.levelOf(literal) > trail.levelOf(literals[1])) {
                    literals[kept - 1] = literals[1];
                    literals[1] = literal;
                }
            }
        }
        nogood.length = kept;
    }

    private boolean followsFromTheRest(int literal, int depth) {
        if (depth > DEEPEST || !trail.isExplained(literal) || !levels.get(trail.levelOf(literal))) {
            return false;
        }
        int start = causes.length;
        trail.explain(literal, causes);
        boolean follows = true;
        for (int i = start; follows && i < causes.length; i++) {
            int cause = causes.values[i];
            if (trail.levelOf(cause) > 0) {
                if (marks[cause] == UNSEEN) {
                    mark(cause, followsFromTheRest(cause, depth + 1) ? IMPLIED : NOT_IMPLIED);
                }
                follows = marks[cause] == IMPLIED;
            }
        }
        causes.length = start;
        return follows;
    }

    private void mark(int literal, byte mark) {
        marks[literal] = mark;
        marked.add(literal);
    }
}
