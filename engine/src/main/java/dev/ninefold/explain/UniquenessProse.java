package dev.ninefold.explain;

import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import java.util.List;

/** The arguments of the techniques that rely on the puzzle having one solution. */
final class UniquenessProse {
    private final Step.Pattern pattern;
    private final Wording words;
    private final int digits;
    private final int lost;

    /** The cells that join the extra candidates in a type 3, and the pattern's other cells. */
    private final List<Integer> partners;

    private final List<Integer> own;

    UniquenessProse(Step step, Wording words) {
        this.words = words;
        pattern = step.pattern();
        digits = DigitMasks.of(pattern.digits());
        lost = DigitMasks.of(step.eliminations().stream().map(Candidate::digit).toList());
        partners = pattern.groups().isEmpty() ? List.of() : pattern.groups().getFirst();
        own = pattern.cells().stream().filter(cell -> !partners.contains(cell)).toList();
    }

    private String deadly() {
        return "If %s held only %s, the two digits could be swapped and the puzzle would have two solutions. "
                .formatted(words.cells(own), words.digits(digits, "and"));
    }

    String rectangle() {
        List<Integer> roof = own.stream()
                .filter(cell -> (words.position().candidates(cell) & ~digits) != 0)
                .toList();
        int extras = words.union(roof) & ~digits;
        String gone = words.digits(lost, "or");
        return deadly()
                + switch (pattern.type()) {
                    case 1 -> "Only %s has another candidate, so it must take one.".formatted(words.cells(roof));
                    case 3 ->
                        "So %s is %s. ".formatted(words.cells(roof, "or"), words.digits(extras, "or")) + subset(extras);
                    case 4 ->
                        "The %s of %s is in %s, so the other of those two cannot be %s."
                                .formatted(
                                        words.digits(digits & ~lost, ""),
                                        pattern.houses().getFirst(),
                                        words.cells(roof, "or"),
                                        gone);
                    case 6 ->
                        "The %1$ss of %2$s are in these cells. So if %3$s were %1$s, both would be, and the other two would be %4$s: the very pattern to avoid."
                                .formatted(
                                        gone,
                                        words.houses(pattern.houses()),
                                        words.cells(roof, "or"),
                                        words.digits(digits & ~lost, ""));
                    default -> oneOf(roof, gone);
                };
    }

    String hiddenRectangle() {
        String kept = words.digits(digits & ~lost, "");
        String gone = words.digits(lost, "");
        return deadly()
                + "If %s were %s, the %ss of %s would have to be in %s, and %s would be %s: the very pattern to avoid."
                        .formatted(
                                words.cell(own.get(2)),
                                gone,
                                kept,
                                words.houses(pattern.houses()),
                                words.cells(List.of(own.get(1), own.get(3))),
                                words.cell(own.getFirst()),
                                gone);
    }

    String grave() {
        List<String> extras = own.stream()
                .map(cell -> "the " + words.digits(extrasOf(cell), "and") + " in " + words.cell(cell))
                .toList();
        String opening =
                ("Without %s, every empty cell would have two candidates and every digit two places in a house, "
                                + "and such a grid never has just one solution. ")
                        .formatted(Wording.list(extras, "and"));
        return opening
                + switch (pattern.type()) {
                    case 1 -> "So %s is %s.".formatted(words.cells(own), words.digits(digits, "or"));
                    case 2 -> oneOf(own, words.digits(digits, ""));
                    case 3 -> "So one of those is true. " + subset(digits);
                    default ->
                        "So one of the two cells takes its extra digit, and the other the %s of %s, which has no other place."
                                .formatted(
                                        words.digits(
                                                words.position().candidates(own.get(0))
                                                        & words.position().candidates(own.get(1))
                                                        & ~digits,
                                                ""),
                                        pattern.houses().getFirst());
                };
    }

    /** An extra candidate has more than two places in each of its houses. */
    private int extrasOf(int cell) {
        ExactlyOne.Table table = ExactlyOne.Table.of(words.layout());
        return DigitMasks.of(DigitMasks.digits(words.position().candidates(cell) & digits).stream()
                .filter(digit -> table.housesOf(cell).stream()
                        .allMatch(house -> table.ofHouse(house, digit)
                                        .open(words.position())
                                        .size()
                                > 2))
                .toList());
    }

    private String oneOf(List<Integer> roof, String digit) {
        return "So %1$s is %2$s, and a cell that sees %3$s cannot be %2$s."
                .formatted(words.cells(roof, "or"), digit, roof.size() == 2 ? "both" : "them all");
    }

    private String subset(int extras) {
        return "Together with %s, that cell uses up %s in %s."
                .formatted(
                        words.cells(partners),
                        words.digits(extras | words.union(partners), "and"),
                        pattern.houses().getFirst());
    }
}
