package dev.ninefold.logic.internal.fish;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.ConjugatePairs;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import dev.ninefold.logic.internal.state.LayoutTables.Overlap;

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
    private final LayoutTables tables;
    private final ConjugatePairs pairs = new ConjugatePairs();
    private final FruitlessSearches fruitless;

    public EmptyRectangle(LayoutTables tables) {
        this.tables = tables;
        fruitless = new FruitlessSearches(tables.size);
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        for (int digit = 0; digit < tables.size; digit++) {
            if (fruitless.canSkip(state.digitVersion, digit)) {
                continue;
            }
            pairs.load(state, digit);
            for (int box = 0; box < tables.boxCount; box++) {
                if (findInBox(state, box, digit, out)) {
                    return;
                }
            }
            fruitless.searched(state.digitVersion, digit, out);
        }
    }

    private boolean findInBox(CandidateState state, int box, int digit, StepCollector out) {
        int places = state.places(box, digit);
        for (Overlap first : tables.overlaps[box]) {
            int left = places & ~first.here();
            if (left == 0 || left == places || first.other() < tables.boxCount) {
                continue;
            }
            for (Overlap second : tables.overlaps[box]) {
                if ((left & ~second.here()) == 0
                        && (places & ~second.here()) != 0
                        && second.other() >= tables.boxCount
                        && tables.houses[second.other()].kind() != tables.houses[first.other()].kind()
                        && findPair(state, box, first, second, digit, out)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean findPair(
            CandidateState state, int box, Overlap first, Overlap second, int digit, StepCollector out) {
        for (int near = 0; near < pairs.ends(); near++) {
            int far = pairs.partner(near);
            if ((tables.spot(first.other(), pairs.cell(near)) & ~first.there()) == 0 || tables.spot(box, far) != 0) {
                continue;
            }
            StepBuilder step = out.newStep();
            for (int rest = state.places(second.other(), digit) & ~second.there(); rest != 0; rest &= rest - 1) {
                int cell = tables.cellsOf[second.other()][Bits.lowest(rest)];
                if (tables.sees(cell, far)) {
                    step.eliminate(cell, 1 << digit);
                }
            }
            step.cell(pairs.cell(near));
            step.cell(far);
            step.group(box, state.places(box, digit));
            step.house(box);
            step.house(pairs.house(near));
            step.house(first.other());
            step.house(second.other());
            step.digits(1 << digit);
            if (out.report(Technique.EMPTY_RECTANGLE)) {
                return true;
            }
        }
        return false;
    }
}
