package dev.ninefold.formats.internal.cells;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How one puzzle writes its digits and its blanks.
 *
 * @param blankMark its sole mark for a blank, where that is none of the usual ones; otherwise a full stop
 * @param ambiguity why the characters cannot be read in any one way, and the option that settles it; null if they can
 */
public record Alphabet(
        Symbols symbols, char blankMark, @Nullable String ambiguity) {
    /** How the cells were written, which decides whether a 0 can be a digit. */
    public enum Source {
        CHARACTERS,
        NUMBERS,
        CANDIDATES
    }

    private enum Zero {
        BLANK,
        DIGIT,
        EITHER
    }

    private static final String FROM_ZERO = "0123456789ABCDEFGHIJKLMNO";
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY";

    /** Works out the alphabet of a puzzle's characters. */
    public static Alphabet of(String text, int size, @Nullable Symbols given, Source source) {
        if (given != null && given.characters().length() < size) {
            return new Alphabet(
                    given,
                    '.',
                    "--symbols names " + given.characters().length() + " symbols, and this grid needs " + size);
        }
        Alphabet usual = given == null ? infer(text, size, source) : new Alphabet(given, '.', null);
        char blankMark = '.';
        int marks = 0;
        for (int i = 0; i < text.length(); i++) {
            char symbol = text.charAt(i);
            if (usual.digit(symbol, size) <= 0) {
                if (CellText.isDigit(symbol)
                        || CellText.isBlank(symbol)
                        || (marks > 0 && Character.toUpperCase(symbol) != blankMark)) {
                    return usual;
                }
                blankMark = Character.toUpperCase(symbol);
                marks++;
            }
        }
        // A character that occurs only a few times is more likely a typing error than the mark for blanks.
        return marks > text.length() / 8 ? new Alphabet(usual.symbols, blankMark, usual.ambiguity) : usual;
    }

    /** Whether a reader that is given no symbols would read the grid's line back as the same grid. */
    public static boolean canBeInferred(Grid grid, Symbols symbols) {
        int size = grid.layout().size();
        if (size <= 9 && symbols.equals(Symbols.STANDARD)) {
            return true;
        }
        String text = grid.toString(symbols);
        Alphabet inferred = infer(text, size, Source.CHARACTERS);
        return inferred.ambiguity == null && grid.toString(inferred.symbols).equals(text);
    }

    /** The digit that a character stands for, 0 for a blank, or -1. */
    public int digit(char symbol, int size) {
        int digit = symbols.digit(symbol);
        if (digit > 0 && digit <= size) {
            return digit;
        }
        return CellText.isBlank(symbol) || Character.toUpperCase(symbol) == blankMark ? 0 : -1;
    }

    /** The one character, such as {@code x}, that a text has besides digits and blank marks; or 0. */
    public static char soleLetter(String text) {
        char sole = 0;
        for (int i = 0; i < text.length(); i++) {
            char symbol = Character.toUpperCase(text.charAt(i));
            if (!CellText.isDigit(symbol) && !CellText.isBlank(symbol) && symbol != sole) {
                if (sole != 0) {
                    return 0;
                }
                sole = symbol;
            }
        }
        return sole;
    }

    private static Alphabet infer(String text, int size, Source source) {
        String upper = text.toUpperCase(Locale.ROOT);
        char top = Symbols.STANDARD.symbol(size);
        int letters = CellText.count(upper, 'A', LETTERS.charAt(size - 1));
        String characters = Symbols.STANDARD.characters();
        if (letters > 0 && source != Source.NUMBERS && CellText.count(text, '1', '9') == 0) {
            if (size > 9 && letters == CellText.count(upper, 'A', top)) {
                return ambiguous("A could be the first symbol or the tenth", size, "A-" + LETTERS.charAt(size - 1));
            }
            characters = LETTERS.substring(0, size);
        } else if (size == 9 && source == Source.CHARACTERS && mayCountFromZero(text)) {
            return ambiguous("0 could be a blank or a digit", size, "0-8");
        } else if (size > 9) {
            Zero zero = zero(upper, size, source);
            if (zero == Zero.EITHER) {
                return ambiguous("0 could be a blank or a digit", size, range('0', FROM_ZERO.charAt(size - 1)));
            }
            characters = zero == Zero.DIGIT ? FROM_ZERO.substring(0, size) : characters;
        }
        boolean lower = letters > 0
                && CellText.count(text, 'a', LETTERS.toLowerCase(Locale.ROOT).charAt(size - 1)) * 2 > letters;
        return new Alphabet(new Symbols(lower ? characters.toLowerCase(Locale.ROOT) : characters), '.', null);
    }

    /** A classic puzzle with a few zeros, other marks for its blanks and no 9. */
    private static boolean mayCountFromZero(String text) {
        int zeros = CellText.count(text, '0', '0');
        return zeros > 0 && zeros <= 9 && CellText.blanks(text) > 2 * zeros && text.indexOf('9') < 0;
    }

    private static Zero zero(String text, int size, Source source) {
        int zeros = CellText.count(text, '0', '0');
        boolean hasTop = text.indexOf(Symbols.STANDARD.symbol(size)) >= 0;
        if (zeros == 0 || source == Source.CANDIDATES) {
            return zeros > 0 && !hasTop ? Zero.DIGIT : Zero.BLANK;
        }
        boolean otherBlanks = CellText.blanks(text) > zeros;
        boolean few = zeros <= size;
        if (!hasTop && few) {
            return Zero.DIGIT;
        }
        // With the last symbol missing and all the others there, blanks and a digit may both have been written as 0.
        boolean nearlyAll =
                source == Source.CHARACTERS && FROM_ZERO.chars().limit(size).allMatch(c -> text.indexOf(c) >= 0);
        return (hasTop ? few && otherBlanks : otherBlanks || nearlyAll) ? Zero.EITHER : Zero.BLANK;
    }

    private static Alphabet ambiguous(String cause, int size, String other) {
        String choice = "; choose --symbols " + range('1', Symbols.STANDARD.symbol(size)) + " or --symbols " + other;
        return new Alphabet(Symbols.STANDARD, '.', cause + choice);
    }

    private static String range(char first, char last) {
        return first + "-9" + (last == '9' ? "" : last == 'A' ? "A" : "A-" + last);
    }
}
