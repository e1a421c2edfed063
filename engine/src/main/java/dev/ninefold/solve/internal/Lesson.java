package dev.ninefold.solve.internal;

import dev.ninefold.internal.Ints;
import java.util.BitSet;

/**
 * Turns a conflict into a nogood. It replaces the conflict's newest facts by their causes until just one fact of the
 * present level is left, and then drops the older facts that follow from the others.
 */
final class Lesson {
    private static final byte UNSEEN = 0;
    private static final byte IMPLIED = 1;
    private static final byte NOT_IMPLIED = 2;
    private static final int DEEPEST = 24;

    private final Trail trail;
    private final Activity activity;
    private final byte[] marks;
    private final Ints marked = new Ints();
    private final Ints causes = new Ints();
    private final Ints nogood = new Ints();
    private final BitSet levels = new BitSet();

    Lesson(Trail trail, Activity activity) {
        this.trail = trail;
        this.activity = activity;
        marks = new byte[trail.houses.cellCount * Fact.PER_CELL];
    }

    /** Studies the trail's conflict, and returns the lowest level at which the nogood says something. */
    int study() {
        traceCauses();
        shorten();
        for (int i = 0; i < marked.length; i++) {
            marks[marked.values[i]] = UNSEEN;
        }
        marked.length = 0;
        activity.endConflict();
        return nogood.length == 1 ? 0 : trail.levelOf(nogood.values[1]);
    }

    /** Once the trail has gone back, keeps the nogood and draws its conclusion. */
    void apply() {
        int reason = nogood.length == 1
                ? Trail.UNEXPLAINED
                : Trail.becauseOfNogood(trail.nogoods.add(nogood, levels.cardinality()));
        trail.add(Fact.opposite(nogood.values[0]), reason);
    }

    private void traceCauses() {
        nogood.length = 1;
        levels.clear();
        causes.length = 0;
        trail.explainConflict(causes);
        int pending = 0;
        for (int index = trail.length() - 1; ; index--) {
            for (int i = 0; i < causes.length; i++) {
                int cause = causes.values[i];
                int level = trail.levelOf(cause);
                if (level > 0 && marks[cause] == UNSEEN) {
                    mark(cause, IMPLIED);
                    activity.blame(cause);
                    if (level == trail.level()) {
                        pending++;
                    } else {
                        nogood.add(cause);
                        levels.set(level);
                    }
                }
            }
            while (marks[trail.fact(index)] == UNSEEN) {
                index--;
            }
            if (--pending == 0) {
                nogood.values[0] = trail.fact(index);
                return;
            }
            causes.length = 0;
            trail.explain(trail.fact(index), causes);
        }
    }

    /** Also moves a fact of the highest remaining level into second place, where it will be watched. */
    private void shorten() {
        int[] facts = nogood.values;
        int kept = 1;
        for (int i = 1; i < nogood.length; i++) {
            int fact = facts[i];
            if (!followsFromTheRest(fact, 0)) {
                facts[kept++] = fact;
                if (trail.levelOf(fact) > trail.levelOf(facts[1])) {
                    facts[kept - 1] = facts[1];
                    facts[1] = fact;
                }
            }
        }
        nogood.length = kept;
    }

    private boolean followsFromTheRest(int fact, int depth) {
        if (depth > DEEPEST || !trail.isExplained(fact) || !levels.get(trail.levelOf(fact))) {
            return false;
        }
        int start = causes.length;
        trail.explain(fact, causes);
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

    private void mark(int fact, byte mark) {
        marks[fact] = mark;
        marked.add(fact);
    }
}
