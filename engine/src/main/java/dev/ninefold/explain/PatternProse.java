package dev.ninefold.explain;

import dev.ninefold.grid.House;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import java.util.List;
import java.util.stream.Collectors;

/** The arguments of the techniques that a player sees as a shape. */
final class PatternProse {
    private final Step step;
    private final Wording words;
    private final List<Integer> cells;
    private final List<House> houses;
    private final List<List<Integer>> groups;
    private final int digits;

    /** The pattern's digit, where it has only one. */
    private final String digit;

    PatternProse(Step step, Wording words) {
        this.step = step;
        this.words = words;
        cells = step.pattern().cells();
        houses = step.pattern().houses();
        groups = step.pattern().groups();
        digits = DigitMasks.of(step.pattern().digits());
        digit = words.digit(step.pattern().digits().getFirst());
    }

    String single() {
        String cell = words.cells(cells);
        return switch (step.technique()) {
            case FULL_HOUSE ->
                "The last empty cell of %s is %s, so it takes the missing %s."
                        .formatted(houses.getFirst(), cell, digit);
            case HIDDEN_SINGLE -> "The only place for %s in %s is %s.".formatted(digit, houses.getFirst(), cell);
            default -> "The only candidate left in %s is %s.".formatted(cell, digit);
        };
    }

    String locked() {
        return "The %s of %s is in %s. That is in %s as well, so no other cell there can be %s."
                        .formatted(digit, houses.get(0), words.cells(cells, "or"), houses.get(1), digit)
                + singleLeftIn(houses.getLast());
    }

    String nakedSubset() {
        return "Between them, %s can hold only %s, so they use up those digits in %s."
                .formatted(words.cells(cells), words.digits(digits, "and"), houses.getFirst());
    }

    String hiddenSubset() {
        return "The only places for %s in %s are %s, which leaves no room there for other digits."
                        .formatted(words.digits(digits, "and"), houses.getFirst(), words.cells(cells))
                + singleLeftIn(houses.getFirst());
    }

    /** The direct techniques go on to a hidden single. */
    private String singleLeftIn(House house) {
        return step.placements().stream()
                .map(placed -> " Then the only place for %s in %s is %s."
                        .formatted(words.digit(placed.digit()), house, words.cell(placed.cell())))
                .collect(Collectors.joining());
    }

    String fish() {
        String bases = words.houses(houses.subList(0, houses.size() / 2));
        String covers = words.houses(houses.subList(houses.size() / 2, houses.size()));
        if (groups.isEmpty()) {
            return "The %1$ss of %2$s can only be in %3$s, one in each. So no other cell of %3$s can be %1$s."
                    .formatted(digit, bases, covers);
        }
        boolean one = groups.getFirst().size() == 1;
        return ("Unless %4$s is %1$s, the %1$ss of %2$s can only be in %3$s, one in each. So any other cell of "
                        + "%3$s that sees %5$s cannot be %1$s.")
                .formatted(
                        digit,
                        bases,
                        covers,
                        (one ? "the fin " : "one of the fins ") + words.cells(groups.getFirst()),
                        one ? "the fin" : "every fin");
    }

    String emptyRectangle() {
        return ("The %1$s of %3$s is in %6$s or %7$s. If it is in %6$s, the %1$s of %2$s is not in %4$s, and so is in %5$s. "
                        + "Either way, a cell in the rest of %5$s that sees %7$s cannot be %1$s.")
                .formatted(
                        digit,
                        houses.get(0),
                        houses.get(1),
                        houses.get(2),
                        houses.get(3),
                        words.cell(cells.get(0)),
                        words.cell(cells.get(1)));
    }

    String colors() {
        String opening =
                "There are only two places for %s in each of %s. Color them in turn: the %ss are either in %s, or in %s. "
                        .formatted(
                                digit,
                                words.houses(houses),
                                digit,
                                words.cells(groups.get(0)),
                                words.cells(groups.get(1)));
        List<Integer> victims = Wording.cellsOf(step.eliminations());
        if (!groups.contains(victims)) {
            return opening + "A cell that sees both colors cannot be " + digit + ".";
        }
        List<Integer> clash = victims.stream()
                .flatMap(cell -> victims.stream()
                        .filter(other -> other > cell && words.layout().sees(cell, other))
                        .map(other -> List.of(cell, other)))
                .findFirst()
                .orElseThrow();
        return opening + "As " + words.cells(clash) + " see each other, their color is the false one.";
    }

    String wing() {
        int pivot = cells.getFirst();
        int first = words.position().candidates(cells.get(1));
        int second = words.position().candidates(cells.get(2));
        String z = words.digits(first & second, "");
        boolean pivotToo = step.technique() == Technique.XYZ_WING;
        return "The pivot %s is %s. If it is %s, then %s is %s; if it is %s, then %s is %s. So %s cannot be %s."
                .formatted(
                        words.cell(pivot),
                        words.digits(words.position().candidates(pivot), "or"),
                        words.digits(first & ~second, ""),
                        words.cell(cells.get(1)),
                        z,
                        words.digits(second & ~first, ""),
                        words.cell(cells.get(2)),
                        z,
                        pivotToo
                                ? "one of the three is " + z + ", and a cell that sees them all"
                                : "a cell that sees both " + words.cells(cells.subList(1, 3)),
                        z);
    }

    String sueDeCoq() {
        int first = words.union(groups.get(1));
        int second = words.union(groups.get(2));
        int neither = words.union(groups.get(0)) & ~first & ~second;
        return ("The cells %s lie in both %s and %s. Together with %s they can hold %s only once, and together with %s "
                        + "they can hold %s only once%s. That is just enough to fill all these cells, so each digit is "
                        + "used, and the rest of its house cannot have it.")
                .formatted(
                        words.cells(groups.get(0)),
                        houses.get(0),
                        houses.get(1),
                        words.cells(groups.get(1)),
                        words.digits(first, "and"),
                        words.cells(groups.get(2)),
                        words.digits(second, "and"),
                        neither == 0 ? "" : "; they can also hold " + words.digits(neither, "and") + " once");
    }

    String almostLockedSets() {
        List<Integer> first = groups.get(0);
        List<Integer> second = groups.get(1);
        int restricted = DigitMasks.of(DigitMasks.digits(words.union(first) & words.union(second)).stream()
                .filter(shared -> words.holders(first, shared).stream()
                        .allMatch(cell -> words.holders(second, shared).stream()
                                .allMatch(other ->
                                        !other.equals(cell) && words.layout().sees(cell, other))))
                .toList());
        String opening = "Two sets each have one digit too many: %s (%s), and %s (%s). "
                .formatted(
                        words.cells(first),
                        words.digits(words.union(first), "and"),
                        words.cells(second),
                        words.digits(words.union(second), "and"));
        if (Integer.bitCount(restricted) > 1) {
            return opening
                    + ("Only one set can hold each of %s, as their places see each other. So each set holds one of those "
                                    + "and all its other digits, and a cell that sees all places of such a digit cannot have it.")
                            .formatted(words.digits(restricted, "and"));
        }
        String x = words.digits(restricted, "");
        int lost =
                DigitMasks.of(step.eliminations().stream().map(Candidate::digit).toList());
        return opening
                + ("Their %ss all see each other, so one set goes without %s and holds all its other digits. So a cell "
                                + "that sees every %s of both sets cannot be %s.")
                        .formatted(
                                x,
                                x,
                                words.digits(lost, "or every"),
                                Integer.bitCount(lost) == 1 ? words.digits(lost, "") : "that digit");
    }
}
