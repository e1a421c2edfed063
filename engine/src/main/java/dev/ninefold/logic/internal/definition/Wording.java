package dev.ninefold.logic.internal.definition;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.RuleUse;
import java.util.List;

/** Names the things of one position for a sentence, and answers the questions that wording a step raises. */
public record Wording(Position position, GridNames names) {
    public Layout layout() {
        return position.layout();
    }

    public Sentence cell(int cell) {
        return names.cell(cell);
    }

    public Sentence digit(int digit) {
        return names.digit(digit);
    }

    /** "r1c1, r1c2 and r1c3", or with another word for "and". */
    public Sentence cells(List<Integer> cells, String word) {
        return list(cells.stream().map(this::cell).toList(), word);
    }

    public Sentence cells(List<Integer> cells) {
        return cells(cells, "and");
    }

    /** The digits of a mask: "1, 2 and 3", or with another word for "and". */
    public Sentence digits(int mask, String word) {
        return list(DigitMasks.digits(mask).stream().map(this::digit).toList(), word);
    }

    public Sentence digits(int mask) {
        return digits(mask, "and");
    }

    /** "1+5+9". */
    public Sentence combination(int mask) {
        return join("+", DigitMasks.digits(mask).stream().map(this::digit).toList());
    }

    /** As {@link GridNames#houses}. */
    public Sentence houses(List<House> houses) {
        return names.houses(houses);
    }

    /** As {@link GridNames#rule}. */
    public Sentence rule(RuleUse use) {
        return names.rule(use);
    }

    /** "the cage at r1c1 and the anti-knight rule". */
    public Sentence rules(List<RuleUse> uses) {
        return list(
                uses.stream().map(use -> format("the {}", rule(use))).distinct().toList(), "and");
    }

    /** "r1c1 is 5" or "r1c1 is not 5". */
    public Sentence fact(Chain.Fact fact) {
        Candidate candidate = fact.candidate();
        return format(fact.on() ? "{} is {}" : "{} is not {}", cell(candidate.cell()), digit(candidate.digit()));
    }

    /** "r1c1 is 5". */
    public Sentence is(Candidate candidate) {
        return fact(new Chain.Fact(candidate, true));
    }

    /** "The only place for 5 in row 1 is r1c1.", after its first word. */
    public Sentence onlyPlace(Candidate candidate, House house) {
        return format(
                "only place for {} in {} is {}.", digit(candidate.digit()), house.phrase(), cell(candidate.cell()));
    }

    public List<Candidate> candidates(int cell) {
        return ExactlyOne.Index.of(layout()).ofCell(cell).open(position);
    }

    /** The digits that some cells have between them, as a mask. */
    public int union(List<Integer> cells) {
        return cells.stream().mapToInt(position::candidates).reduce(0, (a, b) -> a | b);
    }

    public static List<Integer> cellsOf(List<Candidate> candidates) {
        return candidates.stream().map(Candidate::cell).distinct().toList();
    }

    /** The digits of some candidates, as a mask. */
    public static int digitsOf(List<Candidate> candidates) {
        return DigitMasks.of(candidates.stream().map(Candidate::digit).toList());
    }
}
