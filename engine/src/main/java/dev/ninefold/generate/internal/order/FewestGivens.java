package dev.ninefold.generate.internal.order;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import java.util.Set;

/**
 * A number of givens below which rules cannot make one solution, because some digits could change places throughout.
 */
final class FewestGivens {
    /** They hold just as well when each digit is counted from the other end. */
    private static final Set<PuzzleKind> REVERSIBLE = Set.of(PuzzleKind.WHISPER, PuzzleKind.RENBAN);

    private FewestGivens() {}

    static int of(ResolvedRecipe recipe) {
        int size = recipe.recipeShape().size();
        Set<PuzzleKind> kinds = recipe.kinds();
        Shape shape = recipe.recipeShape().shape();
        // The partners under an X or a V can change places.
        boolean onlySums = Set.of(PuzzleKind.XV).containsAll(kinds) && !shape.has(Variant.NON_CONSECUTIVE);
        if (shape.has(Variant.NON_RATIO)) {
            return 0;
        } else if (shape.has(Variant.NON_XV) || kinds.contains(PuzzleKind.XV)) {
            return onlySums ? 1 : 0;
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
        // A sandwich's lowest and highest digit can change places.
        return reversible || kinds.equals(Set.of(PuzzleKind.SANDWICH)) ? 1 : 0;
    }
}
