package dev.ninefold.grid.internal;

import dev.ninefold.grid.Board;
import java.util.Optional;

/** How a variant changes the board and its houses. Each method's default is classic Sudoku. */
public interface VariantDefinition {
    /** A board of its own, on which {@link #addGrids} must place the grids. */
    default Optional<Board> board() {
        return Optional.empty();
    }

    /** Called only if the variant has a {@link #board}. */
    default void addGrids(LayoutBuilder out) {}

    /** Whether {@link #addHouses} supplies houses that stand in for the boxes. */
    default boolean replacesBoxes() {
        return false;
    }

    /** Adds the houses that the variant gives to each grid of the board. */
    default void addHouses(Plane plane, LayoutBuilder out) {}

    /** Whether it combines with no variant that has a {@link #board}. */
    default boolean needsSingleGrid() {
        return false;
    }

    /** Whether it demands more than houses can say. */
    default boolean isRule() {
        return false;
    }

    /** Why it cannot be combined with another variant, if it cannot. Of two that have a board, one must object. */
    default Optional<String> conflictWith(VariantDefinition other, String name, String otherName) {
        return needsSingleGrid() && other.board().isPresent()
                ? Optional.of(otherName + " does not combine with " + name)
                : Optional.empty();
    }
}
