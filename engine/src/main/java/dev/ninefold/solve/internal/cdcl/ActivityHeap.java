package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.internal.IntList;

/**
 * Ranks candidates by their part in recent conflicts, so that guesses go where conflicts are (VSIDS). Only candidates
 * that have met a conflict are ranked, which lets an easy search start and end without touching these tables.
 */
final class ActivityHeap {
    /** Each conflict counts this much more than the one before. */
    private static final double GROWTH = 1.02;

    private static final double CEILING = 1e100;

    private final double[] scores;
    /** A binary heap from index 1, highest score first. */
    private final int[] heap;
    /** Each candidate's index in the heap, or 0. */
    private final int[] indexes;

    private final IntList ranked = new IntList();
    private int size;
    private double increment = 1;

    ActivityHeap(HouseTables houses) {
        scores = new double[houses.cellCount * 32];
        indexes = new int[scores.length];
        heap = new int[houses.cellCount * houses.size + 1];
    }

    void clear() {
        for (int i = 0; i < ranked.length; i++) {
            scores[ranked.values[i]] = 0;
            indexes[ranked.values[i]] = 0;
        }
        ranked.length = 0;
        size = 0;
        increment = 1;
    }

    /** Credits a literal that holds with a part in the present conflict. */
    void bump(int literal) {
        int candidate = candidateOf(literal);
        if (scores[candidate] == 0) {
            ranked.add(candidate);
        }
        scores[candidate] += increment;
        if (indexes[candidate] != 0) {
            raise(candidate, indexes[candidate]);
        }
    }

    void endConflict() {
        increment *= GROWTH;
        if (increment > CEILING) {
            increment /= CEILING;
            for (int i = 0; i < ranked.length; i++) {
                scores[ranked.values[i]] = Math.max(scores[ranked.values[i]] / CEILING, 1 / CEILING);
            }
        }
    }

    /** Makes the candidates that were decided above a level eligible again. */
    void reopenAbove(int level, Trail trail) {
        if (ranked.length > 0) {
            for (int i = trail.startOf(level + 1); i < trail.length(); i++) {
                int candidate = candidateOf(trail.literal(i));
                if (indexes[candidate] == 0 && scores[candidate] != 0) {
                    raise(candidate, ++size);
                }
            }
        }
    }

    /** The placement of the undecided candidate that ranks highest, or {@link Literal#NONE}. */
    int mostActive(Trail trail) {
        while (size > 0) {
            int literal = Literal.placed(heap[1] >> 5, heap[1] & 31);
            if (!trail.holds(Literal.opposite(literal)) && !trail.holds(literal)) {
                return literal;
            }
            dropTop();
        }
        return Literal.NONE;
    }

    private void raise(int candidate, int from) {
        int index = from;
        for (; index > 1 && scores[heap[index / 2]] < scores[candidate]; index /= 2) {
            put(heap[index / 2], index);
        }
        put(candidate, index);
    }

    private void dropTop() {
        int top = heap[1];
        int last = heap[size--];
        int index = 1;
        for (int child = 2; child <= size; child = 2 * index) {
            child += child < size && scores[heap[child + 1]] > scores[heap[child]] ? 1 : 0;
            if (scores[heap[child]] <= scores[last]) {
                break;
            }
            put(heap[child], index);
            index = child;
        }
        put(last, index);
        indexes[top] = 0;
    }

    private void put(int candidate, int index) {
        heap[index] = candidate;
        indexes[candidate] = index;
    }

    private static int candidateOf(int literal) {
        return Literal.cell(literal) << 5 | Literal.digit(literal);
    }
}
