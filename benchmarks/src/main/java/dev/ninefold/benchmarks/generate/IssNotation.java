package dev.ninefold.benchmarks.generate;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import java.util.Arrays;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * Writes the 9x9 puzzles that the generator makes, of one kind or one variant, as Interactive Sudoku Solver reads them.
 */
final class IssNotation {
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    private static final int SIZE = 9;

    private IssNotation() {}

    static String of(Grid puzzle) {
        Layout layout = puzzle.layout();
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < layout.cellCount(); cell++) {
            text.append(
                    puzzle.digit(cell) == 0
                            ? ""
                            : ".~" + layout.cellName(cell).toUpperCase(Locale.ROOT) + "_" + puzzle.digit(cell));
        }
        layout.shape().variants().forEach(variant -> text.append('.').append(of(variant)));
        layout.rules().forEach(rule -> text.append('.').append(of(rule)));
        return text.toString();
    }

    private static String of(Variant variant) {
        return switch (variant) {
            case ANTI_KNIGHT -> "AntiKnight";
            case ANTI_KING -> "AntiKing";
            case NON_CONSECUTIVE -> "AntiConsecutive";
            case NON_XV -> "StrictXV";
            case NON_RATIO -> alongEveryLine(tableOfPairsNotInRatio());
            default -> throw new IllegalArgumentException("no notation for " + variant);
        };
    }

    /** A bit for each pair of digits that may stand together, six to a character. */
    private static String tableOfPairsNotInRatio() {
        int[] sixes = new int[Math.ceilDiv(SIZE * SIZE, 6)];
        for (int bit = 0; bit < SIZE * SIZE; bit++) {
            int first = bit / SIZE + 1;
            int second = bit % SIZE + 1;
            sixes[bit / 6] |= first == 2 * second || second == 2 * first ? 0 : 1 << (bit % 6);
        }
        return Arrays.stream(sixes)
                .mapToObj(six -> BASE64.substring(six, six + 1))
                .collect(Collectors.joining());
    }

    private static String alongEveryLine(String table) {
        StringJoiner pairs = new StringJoiner(".");
        for (int line = 1; line <= SIZE; line++) {
            StringBuilder row = new StringBuilder("Pair~" + table + "~_");
            StringBuilder column = new StringBuilder(row);
            for (int i = 1; i <= SIZE; i++) {
                row.append("~R").append(line).append('C').append(i);
                column.append("~R").append(i).append('C').append(line);
            }
            pairs.add(row).add(column);
        }
        return pairs.toString();
    }

    private static String of(Rule rule) {
        String cells = String.join("~", rule.cellNames()).toUpperCase(Locale.ROOT);
        Place first = rule.cells().getFirst();
        int value = rule.value().orElse(0);
        return switch (rule.name()) {
            case "cage" -> "Cage~" + value + "~" + cells;
            case "little-killer" -> "Sum~" + value + "~" + cells;
            case "thermo" -> "Thermo~" + cells;
            case "arrow" -> "Arrow~" + cells;
            case "whisper" -> "Whisper~5~" + cells;
            case "renban" -> "Renban~" + cells;
            case "difference" -> "WhiteDot~" + cells;
            case "ratio" -> "BlackDot~" + cells;
            case "xv" -> (value == 5 ? "V~" : "X~") + cells;
            case "greater" -> "GreaterThan~" + cells;
            case "odd" -> "~" + cells + "_1_3_5_7_9";
            case "even" -> "~" + cells + "_2_4_6_8";
            case "sandwich" ->
                "Sandwich~" + value
                        + (first.row() == rule.cells().getLast().row()
                                ? "~R" + (first.row() + 1)
                                : "~C" + (first.column() + 1));
            default -> throw new IllegalArgumentException("no notation for " + rule);
        };
    }
}
