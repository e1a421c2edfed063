package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * SudokuWiki's packed boards, with two characters for each cell.
 *
 * <ul>
 *   <li>After {@code S9B}, or {@code X9B} for Sudoku X, they are a number in base 36: 1 to 9 is a given, 10 to 18 an
 *       entry plus 9, and anything higher a mask of candidates plus 18.
 *   <li>With no prefix they are in base 32: a mask of digits, and below it one bit that marks a given.
 * </ul>
 */
final class SudokuWikiCode implements PuzzleCode {
    private static final Pattern PREFIXED = Pattern.compile("(?<![0-9A-Za-z])([A-Z])9B([0-9a-z]{64,}+)");
    private static final Pattern BARE = Pattern.compile("(?:^|bd=)((?=\\d*+[a-v])[0-9a-v]{162})(?![0-9a-z])");
    private static final int ALL_DIGITS = 511;

    @Override
    public @Nullable RawGrid read(String text, ShapeHints hints) {
        if (!text.contains("9B") && !text.contains("bd=") && text.length() != 2 * CellText.CLASSIC_CELLS) {
            return null;
        }
        Matcher prefixed = PREFIXED.matcher(text);
        if (!prefixed.find()) {
            Matcher bare = BARE.matcher(text);
            return bare.find() ? unpack(bare.group(1), 32, hints) : null;
        }
        return switch (prefixed.group(1)) {
            case "S" -> unpack(prefixed.group(2), 36, hints);
            case "X" -> unpack(prefixed.group(2), 36, hints.plus(Variant.X));
            default -> RawGrid.damaged(text, "SudokuWiki's code for a killer, a jigsaw or another variant is not read");
        };
    }

    private static RawGrid unpack(String code, int base, ShapeHints hints) {
        if (code.length() != 2 * CellText.CLASSIC_CELLS) {
            return RawGrid.damaged(code, "SudokuWiki's code has " + code.length() + " characters, expected 162");
        }
        List<String> cells = new ArrayList<>();
        for (int at = 0; at < code.length(); at += 2) {
            int number = Integer.parseInt(code, at, at + 2, base);
            if (base == 32) {
                String digits = digits(number >> 1);
                cells.add(digits.length() != 1 ? marks(number >> 1) : number % 2 == 1 ? digits : "+" + digits);
            } else if (number > 18 + ALL_DIGITS) {
                return RawGrid.damaged(
                        code, CellText.quote(code.substring(at, at + 2)) + " is no cell of SudokuWiki's code");
            } else {
                cells.add(number > 18 ? marks(number - 18) : number > 9 ? "+" + (number - 9) : String.valueOf(number));
            }
        }
        return new RawGrid(cells, hints);
    }

    private static String marks(int mask) {
        return mask == 0 ? "." : CellText.CANDIDATES + digits(mask);
    }

    private static String digits(int mask) {
        return IntStream.rangeClosed(1, 9)
                .filter(digit -> (mask >> (digit - 1) & 1) != 0)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining());
    }
}
