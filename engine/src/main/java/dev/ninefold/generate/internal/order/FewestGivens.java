package dev.ninefold.generate.internal.order;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import java.util.Set;

/** A number of givens below which rules cannot make one solution, because some digits could change places throughout. */
final class FewestGivens {
    /** They hold just as well when each digit is counted from the other end. */
    private static final Set<PuzzleKind> REVERSIBLE = Set.of(PuzzleKind.WHISPER, PuzzleKind.RENBAN);

    private FewestGivens() {}

    static int of(ResolvedRecipe recipe) {
        int size = recipe.recipeShape().size();
        Set<PuzzleKind> kinds = recipe.kinds();
        Shape shape = recipe.recipeShape().shape();
        if (shape.has(Variant.NON_RATIO) || shape.has(Variant.NON_XV)) {
            return shape.has(Variant.NON_RATIO)
                            || shape.has(Variant.NON_CONSECUTIVE)
                            || !Set.of(PuzzleKind.XV).containsAll(kinds)
                    ? 0
                    : 1;
        }
        boolean reversible = kinds.stream()
                .allMatch(kind -> REVERSIBLE.contains(kind) || (kind == PuzzleKind.ODD_EVEN && size % 2 == 1));
        if (shape.has(Variant.NON_CONSECUTIVE)) {
            return reversible ? 1 : 0;
        } else if (kinds.isEmpty()) {
            return size - 1;
        } else if (kinds.equals(Set.of(PuzzleKind.ODD_EVEN))) {
            // All odd digits but one must be given, and all even ones but one.
            return size - 2;
        }
        // A sandwich's lowest and highest digit can change places, and so can the partners under an X or a V.
        return reversible || kinds.equals(Set.of(PuzzleKind.SANDWICH)) || kinds.equals(Set.of(PuzzleKind.XV)) ? 1 : 0;
    }
}
