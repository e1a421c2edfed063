package dev.ninefold.generate.internal.setter;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Position;
import java.util.Optional;

/** Sets the rules of one {@link PuzzleKind}. It keeps nothing from one call to the next. */
public interface RuleSetter {
    PuzzleKind kind();

    /** Adds as many rules as a puzzle of the kind starts with. */
    Draft draw(Draft draft, SeededRandom random);

    /**
     * Changes the rules so that they may say more about a cell of a position where the steps are stuck. Empty if this
     * try came to nothing.
     */
    Optional<Draft> tighten(Draft draft, Position stuck, int cell, SeededRandom random);

    /** Changes or drops one of its groups, so that the rules say less. Empty if that cannot be done. */
    default Optional<Draft> loosen(Draft draft, Draft.Group group, SeededRandom random) {
        return isOptional(draft, group) ? Optional.of(draft.without(group)) : Optional.empty();
    }

    /** Whether a puzzle is still of its kind without a group. */
    default boolean isOptional(Draft draft, Draft.Group group) {
        return draft.groupsOf(kind()).size() > 1 && !isDemanded(draft, group);
    }

    /** Whether the solution would break a variant of the order without a group. */
    default boolean isDemanded(Draft draft, Draft.Group group) {
        return false;
    }

    /** How many rules a puzzle keeps for its looks, even if it could do without them. */
    int usuallyKept();

    /** Whether its rules are drawn where a cell's digit stands. */
    boolean drawsOverCells();
}
