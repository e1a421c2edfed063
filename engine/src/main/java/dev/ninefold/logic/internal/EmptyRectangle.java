package dev.ninefold.logic.internal;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Geometry.Overlap;

/**
 * A digit's places in a box all lie in two lines, and one end of a conjugate pair lies in the first of those.
 *
 * <pre>
 *   . x . |
 *   x . x | --- near
 *   . x . |      ||
 *     |          ||
 *     * ------- far
 * </pre>
 *
 * Either the far end holds the digit, or the near end does and pushes the box's into the second line.
 */
public final class EmptyRectangle implements Finder {
    private final Geometry geometry;
    private final ConjugatePairs pairs = new ConjugatePairs();
    private final Memo memo;

    public EmptyRectangle(Geometry geometry) {
        this.geometry = geometry;
        memo = new Memo(geometry.size);
    }

    @Override
    public void find(Marks marks, Findings out) {
        for (int digit = 0; digit < geometry.size; digit++) {
            if (memo.isBarren(marks.digitVersion, digit)) {
                continue;
            }
            pairs.load(marks, digit);
            for (int box = 0; box < geometry.boxCount; box++) {
                if (findInBox(marks, box, digit, out)) {
                    return;
                }
            }
            memo.searched(marks.digitVersion, digit, out);
        }
    }

    private boolean findInBox(Marks marks, int box, int digit, Findings out) {
        int places = marks.places(box, digit);
        for (Overlap first : geometry.overlaps[box]) {
            int left = places & ~first.here();
            if (left == 0 || left == places || first.other() < geometry.boxCount) {
                continue;
            }
            for (Overlap second : geometry.overlaps[box]) {
                if ((left & ~second.here()) == 0
                        && (places & ~second.here()) != 0
                        && second.other() >= geometry.boxCount
                        && geometry.houses[second.other()].kind() != geometry.houses[first.other()].kind()
                        && findPair(marks, box, first, second, digit, out)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean findPair(Marks marks, int box, Overlap first, Overlap second, int digit, Findings out) {
        for (int near = 0; near < pairs.ends(); near++) {
            int far = pairs.partner(near);
            if ((geometry.spot(first.other(), pairs.cell(near)) & ~first.there()) == 0
                    || geometry.spot(box, far) != 0) {
                continue;
            }
            Draft draft = out.draft();
            for (int rest = marks.places(second.other(), digit) & ~second.there(); rest != 0; rest &= rest - 1) {
                int cell = geometry.cellsOf[second.other()][Bits.lowest(rest)];
                if (geometry.sees(cell, far)) {
                    draft.eliminate(cell, 1 << digit);
                }
            }
            draft.cell(pairs.cell(near));
            draft.cell(far);
            draft.group(box, marks.places(box, digit));
            draft.house(box);
            draft.house(pairs.house(near));
            draft.house(first.other());
            draft.house(second.other());
            draft.digits(1 << digit);
            if (out.report(Technique.EMPTY_RECTANGLE)) {
                return true;
            }
        }
        return false;
    }
}
