package dev.ninefold.logic.internal.search;

import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.part.RuleTables;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The candidates that rule each other out through a {@link RulePart}: with one of them placed, the part takes the other
 * away. This depends on the part's other candidates, and is worked out again when they change. Only quick parts have
 * any. Digits count from 0.
 */
public final class RuleConflicts {
    private final RuleTables rules;
    private final int size;

    /** For each part, at {@code (spot * size + digit) * cells + other spot}, the digits that the other loses. */
    private final int[][] losses;

    private final int[] madeAt;
    private final int[] masks = new int[RulePart.LONGEST_QUICK];
    private final int[] trial = new int[RulePart.LONGEST_QUICK];
    private @Nullable CandidateState madeFor;

    public RuleConflicts(LayoutTables tables) {
        rules = tables.rules();
        size = tables.size;
        losses = new int[rules.parts.length][0];
        madeAt = new int[losses.length];
    }

    /** Must come first, and again after each change of the position. */
    @SuppressWarnings("ReferenceEquality") // Another state is another position.
    public void update(CandidateState state, StepCollector out) {
        if (state != madeFor) {
            madeFor = state;
            Arrays.fill(madeAt, -1);
        }
        for (int index = 0; index < losses.length; index++) {
            RulePart part = rules.parts[index];
            int length = part.cells.length;
            if (!part.isQuick()) {
                continue;
            }
            out.memory().add((long) Integer.BYTES * length * size * length);
            if (state.partVersion[index] != madeAt[index]) {
                madeAt[index] = -1;
                losses[index] = new int[length * size * length];
                out.spend(state.partBlanks[index] < 2 ? 0 : part.cost() * probe(state, part, losses[index]));
                madeAt[index] = state.partVersion[index];
            }
        }
    }

    /** Returns how many candidates it tried. */
    private int probe(CandidateState state, RulePart part, int[] table) {
        int length = part.cells.length;
        if (part.narrow(state.load(part, masks)) == RulePart.FAILED) {
            return 0;
        }
        int tried = 0;
        for (int spot = 0; spot < length; spot++) {
            for (int rest = masks[spot] & state.candidates[part.cells[spot]]; rest != 0; rest &= rest - 1) {
                tried++;
                System.arraycopy(masks, 0, trial, 0, length);
                trial[spot] = rest & -rest;
                boolean possible = part.narrow(trial) != RulePart.FAILED;
                int digit = Bits.lowest(rest);
                for (int other = 0; possible && other < length; other++) {
                    int lost = other == spot ? 0 : masks[other] & ~trial[other];
                    table[(spot * size + digit) * length + other] |= lost;
                    // A conflict holds both ways, though a propagator may see only one.
                    for (; lost != 0; lost &= lost - 1) {
                        table[(other * size + Bits.lowest(lost)) * length + spot] |= 1 << digit;
                    }
                }
            }
        }
        return tried;
    }

    /** Takes a cell, and some of its digits. */
    public interface Loss {
        void accept(int cell, int digits);
    }

    /** Lists what a candidate rules out. A cell may come more than once. */
    public void forEach(int cell, int digit, Loss action) {
        for (int index : rules.partsOf[cell]) {
            int[] cells = rules.parts[index].cells;
            int row = (rules.parts[index].spotOf(cell) * size + digit) * cells.length;
            for (int other = 0; losses[index].length > 0 && other < cells.length; other++) {
                if (losses[index][row + other] != 0) {
                    action.accept(cells[other], losses[index][row + other]);
                }
            }
        }
    }

    /** A part through which two candidates conflict, or null. */
    public @Nullable RulePart between(int cell, int digit, int otherCell, int otherDigit) {
        for (int index : rules.partsOf[cell]) {
            RulePart part = rules.parts[index];
            int other = part.spotOf(otherCell);
            if (other >= 0
                    && losses[index].length > 0
                    && (losses[index][(part.spotOf(cell) * size + digit) * part.cells.length + other] >> otherDigit & 1)
                            != 0) {
                return part;
            }
        }
        return null;
    }
}
