package dev.ninefold.formats.internal.fpuzzles;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** States a layout's rules for a player, by the marks and colours with which SudokuPad shows them. */
public final class RuleProse {
    public static final String OPENING = "Place the digits 1 to ";

    private RuleProse() {}

    /** A paragraph for the houses, and one for each kind of rule. */
    public static String of(Layout layout) {
        Set<String> paragraphs = new LinkedHashSet<>();
        paragraphs.add(OPENING + layout.size() + " once each in every " + houses(layout) + ".");
        layout.shape().variants().stream()
                .filter(variant -> variant != Variant.JIGSAW)
                .forEach(variant -> paragraphs.add(meaning(variant.toString(), layout.size())));
        for (Rule rule : layout.rules()) {
            paragraphs.add(meaning(rule.name(), layout.size()));
            if (needsItsCells(rule)) {
                paragraphs.add(inCells(rule));
            }
        }
        return String.join("\n\n", paragraphs);
    }

    private static String houses(Layout layout) {
        Box box = layout.shape().box();
        if (layout.shape().has(Variant.JIGSAW)) {
            return "row, column and region";
        }
        return box.rows() == 1 || box.columns() == 1 ? "row and column" : "row, column and box";
    }

    /** Whether the drawing leaves open which cells belong together, or in what order. */
    private static boolean needsItsCells(Rule rule) {
        return rule.name().equals("clone")
                || (rule.name().equals("arrow") && rule.value().isPresent());
    }

    private static String inCells(Rule rule) {
        List<String> cells = rule.cellNames();
        int split = rule.value().orElse(cells.size() / 2);
        String first = String.join(", ", cells.subList(0, split));
        return rule.value().isPresent()
                ? "A pill is read in the order " + first + "."
                : "The clone of " + first + " is " + String.join(", ", cells.subList(split, cells.size())) + ".";
    }

    private static String meaning(String name, int size) {
        return switch (name) {
            case "x" -> "Digits do not repeat on either marked diagonal.";
            case "main-diagonal", "rising-diagonal" -> "Digits do not repeat on the marked diagonal.";
            case "windoku" -> "Digits do not repeat in a shaded window.";
            case "disjoint" -> "Digits do not repeat among the cells that have the same place in their boxes.";
            case "anti-knight" -> "Cells a knight's move apart hold different digits.";
            case "anti-king" -> "Cells a king's move apart hold different digits.";
            case "non-consecutive" ->
                "Cells that share a side and have no dot between them do not hold consecutive digits.";
            case "non-ratio" ->
                "Cells that share a side and have no dot between them are not in the ratio of a black dot (1:2 if there is none).";
            case "non-xv" -> "Cells that share a side and have no X or V between them add up to neither 10 nor 5.";
            case "cage" -> "Digits in a cage do not repeat, and add up to the number in its corner if it has one.";
            case "region" -> "Digits do not repeat in a shaded region.";
            case "clone" -> "Shaded areas that are clones hold the same digits in the same places.";
            case "quad" ->
                "Each digit in a circle stands in one of the four cells around it, and in two if it is listed twice.";
            case "thermo" -> "Digits rise along a grey thermometer, from its bulb.";
            case "slow-thermo" -> "Digits never fall along a blue thermometer, from its bulb.";
            case "arrow" -> "The digits along an arrow add up to the number in its circle or pill.";
            case "double-arrow" ->
                "The digits on a brown line add up to the same as those in the circles at its two ends.";
            case "whisper" ->
                "Neighbours on a green line differ by at least " + (size + 1) / 2
                        + ", or by at least the number on the line.";
            case "renban" -> "A purple line holds consecutive digits, in any order.";
            case "nabner" -> "No two digits on a yellow line are equal or consecutive.";
            case "palindrome" -> "A grey line with no bulb reads the same from both ends.";
            case "between" ->
                "Each digit on a grey line between two circles is above the digit in one circle and below that in the other.";
            case "region-sum" -> "The borders of the boxes cut a light blue line into parts with equal sums.";
            case "entropic" -> "Any three cells in a row on a peach line hold a low, a middle and a high digit.";
            case "modular" ->
                "Any three cells in a row on a teal line hold digits with different remainders when divided by 3.";
            case "zipper" ->
                "Cells equally far from the middle of a pink line have the same sum, which is the middle cell's digit if there is one.";
            case "difference" -> "Digits with a white dot between them differ by 1, or by the number in the dot.";
            case "ratio" ->
                "Of two digits with a black dot between them, one is the other times 2, or times the number in the dot.";
            case "xv" -> "Digits with an X between them add up to 10, and with a V to 5.";
            case "greater" -> "A sign between two cells points to the smaller digit.";
            case "odd" -> "A grey circle holds an odd digit.";
            case "even" -> "A grey square holds an even digit.";
            case "minimum" -> "A grey cell whose arrows point in is lower than the cells that they come from.";
            case "maximum" -> "A grey cell whose arrows point out is higher than the cells that they point to.";
            case "row-index" ->
                "A digit X in a blue frame says that row X of its column holds the number of its own row.";
            case "column-index" ->
                "A digit X in a red frame says that column X of its row holds the number of its own column.";
            case "box-index" ->
                "A digit X in a green frame says that cell X of its box holds the number of its own place in the box, in reading order.";
            case "little-killer" ->
                "A clue with a slanted arrow is the sum of that diagonal, on which digits may repeat.";
            case "sandwich" ->
                "A plain clue outside the grid is the sum of the digits between the lowest and the highest in its row or column.";
            case "x-sum" ->
                "A clue in a circle outside the grid is the sum of the first X digits from there, where X is the first digit.";
            case "skyscraper" ->
                "A clue in a square outside the grid counts the digits from there that are higher than all before them.";

            default -> throw new IllegalArgumentException("no words for the rule " + name);
        };
    }
}
