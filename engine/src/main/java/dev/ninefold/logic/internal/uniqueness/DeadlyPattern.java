package dev.ninefold.logic.internal.uniqueness;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.Wording;
import java.util.List;

/** The sentences that the uniqueness techniques share, about a pattern that would give a puzzle a second solution. */
record DeadlyPattern(Step step, Wording words) {
    /** The cells that form a naked subset with the extra candidates in a type 3. */
    private List<Integer> partners() {
        return step.pattern().groups().isEmpty()
                ? List.of()
                : step.pattern().groups().getFirst();
    }

    /** The cells of the pattern itself. */
    List<Integer> cells() {
        return step.pattern().cells().stream()
                .filter(cell -> !partners().contains(cell))
                .toList();
    }

    Sentence swap() {
        return format(
                "If {} held only {}, the two digits could be swapped and the puzzle would have two solutions.",
                words.cells(cells()),
                words.digits(DigitMasks.of(step.pattern().digits())));
    }

    /** Type 2: one of some cells holds the one extra digit. */
    Sentence oneHolds(List<Integer> roof, Sentence digit) {
        return format(
                "So {0} is {1}, and a cell that sees {2} cannot be {1}.",
                words.cells(roof, "or"), digit, format(roof.size() == 2 ? "both" : "them all"));
    }

    /** Type 3: the extra candidates act as one cell of a naked subset. */
    Sentence subsetWith(int extras) {
        return format(
                "Together with {}, that cell uses up {} in {}.",
                words.cells(partners()),
                words.digits(extras | words.union(partners())),
                step.pattern().houses().getFirst().phrase());
    }

    Explanation explanation(Sentence text) {
        Explanation explanation = Explanation.of(text);
        return step.pattern().type() == 3 ? explanation.with(Explanation.Trait.USES_EVERY_CANDIDATE) : explanation;
    }
}
