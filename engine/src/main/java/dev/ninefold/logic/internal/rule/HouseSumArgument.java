package dev.ninefold.logic.internal.rule;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.internal.rule.argument.NumberWords;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** The arithmetic of a step of {@link InniesAndOuties}, done again from its houses and cages. */
final class HouseSumArgument {
    /** More cages than this are not named one by one. */
    private static final int MOST_NAMED = 5;

    private final Position position;
    private final RuleUse.OfHouses use;

    /** The blank cells inside the houses and outside, and the filled ones. */
    private final List<Integer> innies;

    private final List<Integer> outies;
    private final List<Integer> filled;
    private final int ofHouses;
    private final int ofCages;
    private final int placedInside;
    private final int placedOutside;

    HouseSumArgument(Step step, Position position) {
        this.position = position;
        use = (RuleUse.OfHouses) step.pattern().rules().getFirst();
        innies = step.pattern().groups().getFirst();
        outies = step.pattern().groups().getLast();
        filled = use.cells().stream()
                .filter(cell -> !innies.contains(cell) && !outies.contains(cell))
                .toList();
        BitSet inside = new BitSet();
        use.houses().forEach(house -> Arrays.stream(house.cells()).forEach(inside::set));
        ofHouses = use.houses().size() * DigitMasks.sum(position.layout().allDigits());
        ofCages =
                use.cages().stream().mapToInt(cage -> cage.values().getFirst()).sum();
        placedInside =
                filled.stream().filter(inside::get).mapToInt(position::digit).sum();
        placedOutside = filled.stream().mapToInt(position::digit).sum() - placedInside;
    }

    /** The cells whose digits are part of the sum. */
    List<Integer> filled() {
        return filled;
    }

    /** The innies less the outies. */
    private int difference() {
        return ofHouses - ofCages - placedInside + placedOutside;
    }

    RulePart part() {
        int[] cells = Stream.concat(innies.stream(), outies.stream())
                .mapToInt(Integer::intValue)
                .toArray();
        int[] weights = new int[cells.length];
        Arrays.setAll(weights, i -> i < innies.size() ? 1 : -1);
        return LayoutTables.of(position.layout()).rules().impliedSum(cells, weights, difference(), () -> use);
    }

    /** The argument up to what the blank cells add up to, without its last full stop. */
    Sentence claim(Wording words) {
        List<Sentence> corners = use.cages().stream()
                .map(cage -> Arrays.stream(words.layout().cellsOf(cage)).min().orElseThrow())
                .sorted()
                .map(words::cell)
                .toList();
        boolean sticksOut = !outies.isEmpty() || placedOutside > 0;
        Sentence cages = corners.size() == 1
                ? format("The cage at {} makes", corners.getFirst())
                : corners.size() <= MOST_NAMED || (sticksOut && !innies.isEmpty()) || (sticksOut && placedInside > 0)
                        ? format("The cages at {} make", list(corners, "and"))
                        : format(
                                sticksOut ? "The {} cages that cover them make" : "The {} cages wholly inside make",
                                NumberWords.count(corners.size()));
        return format(
                "The digits of {} add up to {}. {} {}{}{}, so {}",
                words.houses(use.houses()),
                NumberWords.figures(ofHouses),
                cages,
                NumberWords.figures(ofCages),
                placedOutside == 0
                        ? Sentence.EMPTY
                        : format(", of which {} is placed outside", NumberWords.figures(placedOutside)),
                placedInside == 0
                        ? Sentence.EMPTY
                        : format(", and the other digits placed inside make {}", NumberWords.figures(placedInside)),
                conclusion(words));
    }

    private Sentence conclusion(Wording words) {
        Sentence amount = NumberWords.figures(Math.abs(difference()));
        if (outies.isEmpty()) {
            return format(
                    innies.size() == 1 ? "the rest, {}, is {}" : "the rest, {}, add up to {}",
                    words.cells(innies),
                    amount);
        } else if (innies.isEmpty()) {
            return format(
                    outies.size() == 1 ? "{}, which sticks out, is {}" : "{}, which stick out, add up to {}",
                    words.cells(outies),
                    amount);
        }
        return format(
                difference() == 0
                        ? "what sticks in, {0}, equals what sticks out, {2}"
                        : difference() > 0
                                ? "what sticks in, {0}, is {1} more than what sticks out, {2}"
                                : "what sticks in, {0}, is {1} less than what sticks out, {2}",
                join(" + ", innies.stream().map(words::cell).toList()),
                amount,
                join(" + ", outies.stream().map(words::cell).toList()));
    }
}
