package dev.ninefold.grid.internal.rule.argument;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import java.util.Arrays;
import java.util.List;

/** Argues from the ways in which different digits can make a sum, as the players of killers do. */
public final class CombinationArgument {
    /** A longer list of combinations is no help. */
    private static final int MOST_LISTED = 8;

    private final Narrowing narrowing;
    private final List<Integer> blanks;
    private final int placed;
    private final int rest;

    public CombinationArgument(Narrowing narrowing, int sum) {
        this.narrowing = narrowing;
        blanks = narrowing.cells().keySet().stream()
                .filter(cell -> narrowing.of(cell).placed() == 0)
                .toList();
        placed = DigitMasks.of(narrowing.cells().values().stream()
                .map(Narrowing.Masks::placed)
                .filter(digit -> digit != 0)
                .toList());
        rest = sum - DigitMasks.sum(placed);
    }

    public Sentence text() {
        Sentence opening = placed == 0
                ? narrowing.claim()
                : format(
                        "{} and has {}, which leaves {}",
                        narrowing.claim(),
                        narrowing.digits(placed, "and"),
                        NumberWords.figures(rest));
        if (blanks.size() == 1) {
            return format(placed == 0 ? "{} in one cell." : "{} for {}.", opening, narrowing.cell(blanks.getFirst()));
        }
        int[] masks = blanks.stream()
                .mapToInt(cell -> narrowing.of(cell).before() & ~placed)
                .toArray();
        int[] fitting = DigitMasks.fittingCombinations(masks, rest, MOST_LISTED).orElse(new int[0]);
        if (fitting.length == 0) {
            return narrowing.plainly();
        }
        Sentence ways =
                list(Arrays.stream(fitting).mapToObj(narrowing::combination).toList(), "or");
        Sentence cells = NumberWords.count(blanks.size());
        int unused = narrowing.layout().allDigits() & ~placed;
        if (Arrays.stream(masks).allMatch(mask -> mask == unused)) {
            return format(
                    placed == 0 ? "{}. {} in {} cells is {}." : "{}. {} in {} more cells is {}.",
                    opening,
                    NumberWords.withArticle(rest),
                    cells,
                    fitting.length == 1 ? narrowing.digits(fitting[0], "and") : ways);
        }
        return format(
                "{}. The candidates of those {} cells allow only {}.{}", opening, cells, ways, arrangement(fitting));
    }

    /** Where a digit is removed although some combination has it, the others could not be placed around it. */
    private Sentence arrangement(int[] fitting) {
        int used = Arrays.stream(fitting).reduce(0, (a, b) -> a | b);
        boolean plain = narrowing.narrowed().stream()
                .allMatch(cell -> (narrowing.of(cell).before() & used & ~narrowing.after(cell)) == 0);
        return plain ? Sentence.EMPTY : format(" {}", narrowing.inference());
    }
}
