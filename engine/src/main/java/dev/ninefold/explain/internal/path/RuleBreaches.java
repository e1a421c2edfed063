package dev.ninefold.explain.internal.path;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Finds the rule that an entry breaks: one that the givens and entries leave no way to keep, though it had one without
 * it.
 */
record RuleBreaches(PlayerMoves moves) {

    Optional<RuleUse> of(int cell) {
        Layout layout = moves.game().puzzle().layout();
        if (!layout.hasRules()) {
            return Optional.empty();
        }
        return LayoutTables.of(layout)
                .rules()
                .partsAt(cell)
                .filter(part -> (fails(part, other -> other == cell) && !fails(part, _ -> false))
                        || (fails(part, _ -> true) && !fails(part, other -> other != cell)))
                .findFirst()
                .map(RulePart::use);
    }

    /** Whether it breaks a rule whatever the other entries are. */
    boolean isAloneAtFault(int cell, RuleUse broken) {
        return fails(LayoutTables.of(moves.game().puzzle().layout()).rules().partOf(broken), other -> other == cell);
    }

    /** The rule by which two peers must differ, unless they share a house. */
    Optional<RuleUse> between(int cell, int peer) {
        Layout layout = moves.game().puzzle().layout();
        return layout.hasRules() ? LayoutTables.of(layout).rules().keepingApart(cell, peer) : Optional.empty();
    }

    /** Whether a part cannot be kept with the givens and the entries of some cells. */
    private boolean fails(RulePart part, IntPredicate entered) {
        Grid givens = moves.game().puzzle().withoutMarks();
        int[] masks = Arrays.stream(part.cells)
                .map(cell -> moves.entry(cell) != 0 && entered.test(cell)
                        ? 1 << (moves.entry(cell) - 1)
                        : givens.allowed(cell))
                .toArray();
        return part.narrow(masks) == RulePart.FAILED;
    }
}
