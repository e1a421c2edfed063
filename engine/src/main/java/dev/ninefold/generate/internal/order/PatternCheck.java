package dev.ninefold.generate.internal.order;

import static dev.ninefold.generate.internal.order.FeasibilityCheck.refuseIf;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.symmetry.Symmetry;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/** Refuses an order whose pattern of givens does not go with the rest of it, or plainly allows no proper puzzle. */
public final class PatternCheck {

    private PatternCheck() {}

    public static void check(ResolvedRecipe recipe, boolean namesClues) {
        refuseIf(
                namesClues
                        || recipe.symmetry() != Symmetry.NONE
                        || recipe.twist() != null
                        || recipe.minimal()
                        || recipe.singlePath(),
                "a pattern fixes the givens, so it cannot go with clues, symmetry, twist, minimal or single-path");
        refuseIf(recipe.hasRules(), "a pattern is offered only for puzzles without rules");
        refuseIf(recipe.pattern().isEmpty(), "the pattern has no givens");
        Layout layout = recipe.recipeShape().baseLayout();
        refuseIf(
                recipe.pattern().getLast() >= layout.cellCount(),
                "the pattern has cells beyond the grid's " + layout.cellCount());
        Shape shape = recipe.recipeShape().shape();
        if (shape.variants().isEmpty()) {
            checkLines(
                    recipe,
                    "rows",
                    shape.box().rows(),
                    cell -> layout.place(cell).row());
            checkLines(
                    recipe,
                    "columns",
                    shape.box().columns(),
                    cell -> layout.place(cell).column());
        }
    }

    /** Two empty lines through the same boxes could change places in any solution. */
    private static void checkLines(ResolvedRecipe recipe, String name, int perBox, IntUnaryOperator lineOf) {
        BitSet used = new BitSet();
        recipe.pattern().forEach(cell -> used.set(lineOf.applyAsInt(cell)));
        int size = recipe.recipeShape().size();
        for (int line = used.nextClearBit(0); line < size; line = used.nextClearBit(line + 1)) {
            int next = used.nextClearBit(line + 1);
            refuseIf(
                    next / perBox == line / perBox,
                    "no puzzle with this pattern has one solution: " + name + " " + (line + 1) + " and " + (next + 1)
                            + " are empty, and could change places");
        }
    }
}
