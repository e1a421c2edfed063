package dev.ninefold.formats.internal.cells;

import dev.ninefold.grid.Box;
import java.text.Normalizer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cells as people write them, before anyone knows the size or the symbols. A cell is a short string: a symbol, a blank
 * mark, a number, a list of candidates, or a player's digit after {@code +} or {@code u}.
 */
public final class CellText {
    public static final int CLASSIC_CELLS = 81;

    /** The length of a classic puzzle that is written with nine characters a cell, one for each candidate. */
    public static final int CANDIDATE_STRING = 9 * CLASSIC_CELLS;

    /** Starts a cell that is a list of candidates, even of one or none. Readers add it; it is in no file. */
    public static final String CANDIDATES = "\0";

    /**
     * The usual marks for a blank, which may be mixed in a puzzle. Any other character counts only if it is the sole
     * mark.
     */
    private static final String BLANKS = ".0-_*";

    private static final String WALLS = "|¦!│┃║┆┊";
    private static final String SEPARATORS = ",;:/[](){}\"'`\uFEFF\u200B\u001A";
    private static final Pattern TYPESET = Pattern.compile("[\\p{Zs}\\u2024-\\u2026\\uFF01-\\uFF5E]++");
    private static final int MAX_QUOTED = 40;

    /** A string for each character, so that a cell need not make one. */
    private static final String[] ASCII = new String[128];

    static {
        for (char symbol = 0; symbol < ASCII.length; symbol++) {
            ASCII[symbol] = String.valueOf(symbol);
        }
    }

    private CellText() {}

    /** A text as a list with one cell for each character. {@code toString} returns the text. */
    public static final class Characters extends AbstractList<String> {
        private final String text;

        public Characters(String text) {
            this.text = text;
        }

        @Override
        public String get(int index) {
            char symbol = text.charAt(index);
            return symbol < ASCII.length ? ASCII[symbol] : String.valueOf(symbol);
        }

        @Override
        public int size() {
            return text.length();
        }

        @Override
        public String toString() {
            return text;
        }
    }

    public static boolean isBlank(char mark) {
        return BLANKS.indexOf(mark) >= 0;
    }

    public static boolean isDigit(char symbol) {
        return symbol >= '0' && symbol <= '9';
    }

    public static boolean isWall(char mark) {
        return WALLS.indexOf(mark) >= 0;
    }

    public static boolean isSeparator(char mark) {
        return !isDigit(mark)
                && mark != '.'
                && (Character.isWhitespace(mark)
                        || Character.isSpaceChar(mark)
                        || isWall(mark)
                        || SEPARATORS.indexOf(mark) >= 0);
    }

    public static boolean isNumber(String word) {
        return !word.isEmpty() && count(word, '0', '9') == word.length();
    }

    /** The value of a word of one or two digits, or -1. */
    public static int smallNumber(String word) {
        return word.length() <= 2 && isNumber(word) ? Integer.parseInt(word) : -1;
    }

    /** How many of a text's characters lie in a range. */
    public static int count(String text, char first, char last) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += text.charAt(i) >= first && text.charAt(i) <= last ? 1 : 0;
        }
        return count;
    }

    public static boolean hasAny(String text, String marks) {
        for (int i = 0; i < marks.length(); i++) {
            if (text.indexOf(marks.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    public static int blanks(String text) {
        int blanks = 0;
        for (int i = 0; i < text.length(); i++) {
            blanks += text.charAt(i) <= '0' || text.charAt(i) == '_' ? isBlank(text.charAt(i)) ? 1 : 0 : 0;
        }
        return blanks;
    }

    /** The side of a square of so many cells, or 0. */
    public static int side(int cells) {
        int side = (int) Math.sqrt(cells);
        return side * side == cells ? side : 0;
    }

    /** Undoes what editors do to typed cells: three dots made into an ellipsis, wide digits, hard spaces. */
    public static String normalized(String text) {
        return count(text, '\0', '~') == text.length()
                ? text
                : TYPESET.matcher(text)
                        .replaceAll(mark ->
                                Matcher.quoteReplacement(Normalizer.normalize(mark.group(), Normalizer.Form.NFKC)));
    }

    /** The runs of characters between spaces, walls and punctuation. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || isSeparator(text.charAt(i))) {
                if (i > start && !(i == start + 1 && text.charAt(start) == '+')) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** The cells of a row or of a whole puzzle: its words where each is one cell, and otherwise its characters. */
    public static List<String> split(String text) {
        List<String> words = words(normalized(text));
        if (areCells(words)) {
            return words;
        }
        String joined = words.size() == 1 ? words.getFirst() : String.join("", words);
        if (joined.indexOf('+') < 0 || isSpreadsheetNumber(joined)) {
            return new Characters(joined);
        }
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < joined.length(); ) {
            boolean entry = joined.charAt(i) == '+' && i + 1 < joined.length() && isDigit(joined.charAt(i + 1));
            int end = i + (entry ? 2 : 1);
            cells.add(joined.substring(i, end));
            i = end;
        }
        return cells;
    }

    /** Tells {@code 5 . 13 . 2} and {@code 25 3 178 4} from groups of cells such as {@code 5.3 ... .12}. */
    private static boolean areCells(List<String> words) {
        if (words.size() < 4) {
            return false;
        }
        int longest = 0;
        int shortest = Integer.MAX_VALUE;
        int groups = 0;
        boolean ascending = true;
        for (String word : words) {
            longest = Math.max(longest, word.length());
            shortest = Math.min(shortest, word.length());
            groups += word.length() > 1 && blanks(word.substring(1)) > 0 ? 1 : 0;
            for (int i = isEntry(word) ? 2 : 1; i < word.length(); i++) {
                ascending &= word.charAt(i) > word.charAt(i - 1);
            }
        }
        if (longest <= 2 && words.size() >= 9) {
            return true;
        }
        return (groups == 0 && ascending)
                || (words.size() >= 8 && groups <= 1 && shortest < longest && longest <= Box.MAX_SIZE);
    }

    /** Whether a cell holds a digit that the player wrote. */
    public static boolean isEntry(String cell) {
        return cell.length() == 2 && (cell.charAt(0) == '+' || cell.charAt(0) == 'u') && isDigit(cell.charAt(1));
    }

    /** A plus sign and a symbol, for where the text is known to be a cell. */
    public static boolean isEntryInAnySymbols(String cell) {
        return cell.length() == 2 && cell.charAt(0) == '+' && Character.isLetterOrDigit(cell.charAt(1));
    }

    /** The cells as one text, with spaces only where they are needed. */
    public static String text(List<String> cells) {
        if (cells instanceof Characters characters) {
            return characters.toString();
        }
        String joined = String.join("", cells);
        return (joined.length() == cells.size() ? joined : String.join(" ", cells)).replace(CANDIDATES, "");
    }

    /** Whether a word was surely meant as a whole puzzle, though it may be damaged. False for hashes and names. */
    public static boolean looksLikePuzzle(String word) {
        int length = word.length();
        if (length <= Box.MAX_SIZE) {
            return isSpreadsheetNumber(word);
        }
        int blanks = blanks(word);
        int digits = count(word, '1', '9');
        int letters = Math.max(count(word, 'A', 'Y'), count(word, 'a', 'y'));
        int strays = length - blanks - digits;
        boolean hash = length <= 64
                && blanks == count(word, '0', '0') + count(word, '-', '-')
                && strays > 2
                && Alphabet.soleLetter(word) == 0;
        return !hash
                && (strays <= length / 5
                        || (length >= 64 && strays - letters <= 2 && blanks > 0)
                        || (digits > 0 && Alphabet.soleLetter(word) != 0));
    }

    /** Whether a word is what a spreadsheet makes of a line of digits, such as {@code 4.30021E+80}. */
    public static boolean isSpreadsheetNumber(String word) {
        int power = Math.max(word.lastIndexOf("E+"), word.lastIndexOf("e+"));
        return power > 0
                && isDigit(word.charAt(0))
                && isNumber(word.substring(power + 2))
                && count(word, '0', '9') >= word.length() - 3;
    }

    /** Whether every symbol fills as many cells as a row has, as in a map of regions and in a solution. */
    public static boolean hasEqualSymbolCounts(List<String> cells) {
        int side = side(cells.size());
        Map<String, int[]> shares = new HashMap<>();
        for (String cell : cells) {
            if (++shares.computeIfAbsent(cell, _ -> new int[1])[0] > side || shares.size() > side) {
                return false;
            }
        }
        return side > 1;
    }

    /** The cells of a classic puzzle, if its solution follows them; otherwise all. */
    public static List<String> withoutSolution(List<String> cells) {
        boolean solved =
                cells.size() == 2 * CLASSIC_CELLS && hasEqualSymbolCounts(cells.subList(CLASSIC_CELLS, cells.size()));
        return solved ? cells.subList(0, CLASSIC_CELLS) : cells;
    }

    public static boolean isRegionMap(List<String> cells) {
        int side = side(cells.size());
        if (side == 0 || new HashSet<>(cells.subList(0, side)).size() == side) {
            return false;
        }
        return hasEqualSymbolCounts(cells);
    }

    /** A short sample of the user's text for a message, with nothing that a terminal would obey. */
    public static String quote(String text) {
        StringBuilder sample = new StringBuilder("'");
        text.codePoints().limit(MAX_QUOTED).forEach(c -> sample.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
        return sample.append(text.length() > MAX_QUOTED ? "...'" : "'").toString();
    }
}
