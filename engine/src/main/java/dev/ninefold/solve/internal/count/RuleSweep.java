package dev.ninefold.solve.internal.count;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import dev.ninefold.solve.internal.constraint.Propagator;
import java.util.Arrays;

/** Passes a position through the propagators of a layout's rules, for a search that learns nothing from them. */
final class RuleSweep {
    /** Gives a cell fewer candidates. Returns false at a contradiction. */
    @FunctionalInterface
    interface Narrowing {
        boolean narrow(int cell, int mask);
    }

    private final ConstraintModel model;
    /** The masks that each propagator last left. Until they change, it has nothing to say. */
    private final int[][] settled;

    private boolean narrowedAny;

    RuleSweep(Layout layout) {
        model = new ConstraintModel(layout, ActiveRule.of(layout));
        settled = new int[model.propagators.size()][];
        Arrays.setAll(settled, index -> new int[model.propagators.get(index).cells.length]);
    }

    /** The digits that the rules allow in a cell, whatever the others hold. */
    int allowed(int cell) {
        return model.allowed[cell];
    }

    /** Runs each propagator once. Returns false at a contradiction. */
    boolean sweep(int[] masks, Narrowing position) {
        narrowedAny = false;
        for (int index = 0; index < settled.length; index++) {
            if (!run(model.propagators.get(index), settled[index], masks, position)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the last sweep removed a candidate, so that another may remove more. */
    boolean narrowedAny() {
        return narrowedAny;
    }

    private boolean run(Propagator propagator, int[] own, int[] masks, Narrowing position) {
        int[] cells = propagator.cells;
        int changed = 0;
        for (int i = 0; i < cells.length; i++) {
            changed |= own[i] ^ masks[cells[i]];
            own[i] = masks[cells[i]];
        }
        if (changed != 0 && propagator.narrow(own) == Propagator.FAILED) {
            own[0] = 0;
            return false;
        }
        for (int i = 0; i < cells.length; i++) {
            if (own[i] != masks[cells[i]]) {
                narrowedAny = true;
                if (!position.narrow(cells[i], own[i] & masks[cells[i]])) {
                    return false;
                }
            }
        }
        return true;
    }
}
