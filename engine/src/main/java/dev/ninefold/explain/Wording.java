package dev.ninefold.explain;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Position;
import java.util.List;
import java.util.regex.Pattern;

/** The names of things in one position, as they stand in a sentence. */
record Wording(Position position, Symbols symbols) {
    private static final Pattern NUMBERED_LINE = Pattern.compile("(row|column) \\d+");

    Layout layout() {
        return position.layout();
    }

    String cell(int cell) {
        return layout().cellName(cell);
    }

    String digit(int digit) {
        return String.valueOf(symbols.symbol(digit));
    }

    /** "r1c1, r1c2 and r1c3", or with another word for "and". */
    String cells(List<Integer> cells, String word) {
        return list(cells.stream().map(this::cell).toList(), word);
    }

    String cells(List<Integer> cells) {
        return cells(cells, "and");
    }

    String digits(int mask, String word) {
        return list(DigitMasks.digits(mask).stream().map(this::digit).toList(), word);
    }

    /** "rows 2 and 5", "row 2 and the middle box". */
    String houses(List<House> houses) {
        List<String> names = houses.stream().map(House::name).distinct().toList();
        House.Kind kind = houses.getFirst().kind();
        if (names.size() == 1
                || !houses.stream().allMatch(house -> house.kind() == kind)
                || !names.stream().allMatch(NUMBERED_LINE.asMatchPredicate())) {
            return list(names, "and");
        }
        List<String> numbers = names.stream()
                .map(name -> Integer.valueOf(name.substring(name.indexOf(' ') + 1)))
                .sorted()
                .map(String::valueOf)
                .toList();
        return (kind == House.Kind.ROW ? "rows " : "columns ") + list(numbers, "and");
    }

    /** "r1c1 is 5" or "r1c1 is not 5". */
    String fact(Chain.Fact fact) {
        return cell(fact.candidate().cell())
                + (fact.on() ? " is " : " is not ")
                + digit(fact.candidate().digit());
    }

    /** "r1c1 is 5". */
    String is(Candidate candidate) {
        return fact(new Chain.Fact(candidate, true));
    }

    List<Candidate> candidates(int cell) {
        return ExactlyOne.Table.of(layout()).ofCell(cell).open(position);
    }

    /** The digits that some cells have between them. */
    int union(List<Integer> cells) {
        return cells.stream().mapToInt(position::candidates).reduce(0, (a, b) -> a | b);
    }

    /** Those of some cells that have a digit as a candidate. */
    List<Integer> holders(List<Integer> cells, int digit) {
        return cells.stream()
                .filter(cell -> ExactlyOne.isOpen(new Candidate(cell, digit), position))
                .toList();
    }

    static List<Integer> cellsOf(List<Candidate> candidates) {
        return candidates.stream().map(Candidate::cell).distinct().toList();
    }

    static String list(List<String> items, String word) {
        return items.size() < 2
                ? String.join("", items)
                : String.join(", ", items.subList(0, items.size() - 1)) + " " + word + " " + items.getLast();
    }
}
