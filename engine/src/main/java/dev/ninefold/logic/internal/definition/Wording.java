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
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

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

    /** "r1c1 is 5", "r1c1 is not 5 or 6", "r1c1 or r1c2 is 5". A fact of several cells and digits must be on. */
    public Sentence fact(Chain.Fact fact) {
        List<Candidate> candidates = fact.candidates();
        if (fact.isSingle()) {
            Candidate candidate = fact.candidate();
            return format(fact.on() ? "{} is {}" : "{} is not {}", cell(candidate.cell()), digit(candidate.digit()));
        }
        List<Integer> cells = cellsOf(candidates);
        int digits = digitsOf(candidates);
        if (cells.size() > 1 && Integer.bitCount(digits) > 1) {
            return format("{} hold {}", cells(cells), digits(digits));
        }
        if (fact.on() || cells.size() == 1) {
            return format(fact.on() ? "{} is {}" : "{} is not {}", cells(cells, "or"), digits(digits, "or"));
        }
        return format("there is no {} in {}", digits(digits), cells(cells, "or"));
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

    /** The candidates of each digit together. */
    public static List<List<Candidate>> byDigit(List<Candidate> candidates) {
        return List.copyOf(candidates.stream()
                .collect(Collectors.groupingBy(Candidate::digit, TreeMap::new, Collectors.toList()))
                .values());
    }

    /** "3 and 5 from r1c1; 5 from r1c2 and r1c3", or with another word for "from". */
    public Sentence digitsByCell(List<Candidate> candidates, String word) {
        Map<Integer, Integer> digitsByCell = new LinkedHashMap<>();
        candidates.forEach(each -> digitsByCell.merge(each.cell(), 1 << (each.digit() - 1), Integer::sum));
        Map<Integer, List<Integer>> cellsByDigits = new LinkedHashMap<>();
        digitsByCell.forEach((cell, digits) ->
                cellsByDigits.computeIfAbsent(digits, _ -> new ArrayList<>()).add(cell));
        return join(
                "; ",
                cellsByDigits.entrySet().stream()
                        .map(each -> format("{} {} {}", digits(each.getKey()), format(word), cells(each.getValue())))
                        .toList());
    }
}
