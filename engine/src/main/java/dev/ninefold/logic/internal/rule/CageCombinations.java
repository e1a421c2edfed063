package dev.ninefold.logic.internal.rule;

import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.part.RulePart;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** The sets of digits that the blank cells of a cage can still hold. */
final class CageCombinations {
    /** A longer list is no help in a sentence. */
    private static final int MOST_LISTED = 8;

    private CageCombinations() {}

    /** "1+9 or 2+8": those that have some digits. Empty if the part is no cage, or has too many to list. */
    static Optional<Sentence> inWords(RulePart part, Wording words, int having) {
        return of(part, words.position()::candidates, words.position()::digit, MOST_LISTED)
                .map(sets -> Arrays.stream(sets)
                        .filter(set -> (set & having) == having)
                        .mapToObj(words::combination)
                        .toList())
                .filter(ways -> !ways.isEmpty())
                .map(ways -> list(ways, "or"));
    }

    /** Empty if the part is no cage, or has more than {@code most}. */
    static Optional<int[]> of(RulePart part, IntUnaryOperator candidates, IntUnaryOperator digits, int most) {
        if (part.form != RulePart.Form.CAGE) {
            return Optional.empty();
        }
        IntList masks = new IntList(part.cells.length);
        int rest = part.sum;
        for (int cell : part.cells) {
            rest -= digits.applyAsInt(cell);
            if (digits.applyAsInt(cell) == 0) {
                masks.add(candidates.applyAsInt(cell));
            }
        }
        return DigitMasks.fittingCombinations(masks.toArray(), rest, most);
    }
}
