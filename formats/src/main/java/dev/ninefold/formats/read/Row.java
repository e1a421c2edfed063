package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Alphabet;
import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Symbols;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line that is, or may be, a row of a grid.
 *
 * @param heading what stood above it
 * @param filler for a line with no digit that may be a rule or a spacer instead, its one mark; otherwise 0
 */
record Row(long line, String text, Heading heading, List<String> cells, char filler) {
    private static final String FILLERS = "-_*–—";
    private static final String RULE_MARKS = "+=~#^v<>\\";

    int width() {
        return cells.size();
    }

    boolean isSure() {
        return filler == 0;
    }

    /** Whether a line is only drawing. A line that could be a row of blanks is not. */
    static boolean isRule(String line) {
        boolean drawn = false;
        int fillers = 0;
        int dots = 0;
        for (int i = 0; i < line.length(); i++) {
            char mark = line.charAt(i);
            if (FILLERS.indexOf(mark) >= 0) {
                fillers++;
            } else if (mark == '.') {
                dots++;
            } else if (RULE_MARKS.indexOf(mark) >= 0 || (mark >= '─' && mark <= '╿' && !Cells.isWall(mark))) {
                drawn = true;
            } else if (!Cells.isSeparator(mark)) {
                return false;
            }
        }
        boolean cornered = line.contains("---") && (dots > 0 || line.indexOf('*') >= 0);
        return drawn
                || cornered
                || (fillers > Box.MAX_SIZE && line.length() != Cells.CLASSIC)
                || (fillers == Cells.CLASSIC && fillers < line.length());
    }

    /** Whether a text is that many digits and spaces, and no row of spaced digits. */
    static boolean hasSpacesForBlanks(String text, int length) {
        int spaces = text.length() == length ? Cells.count(text, ' ', ' ') : 0;
        int digits = spaces == 0 ? 0 : Cells.count(text, '1', '9');
        return digits > 0
                && digits + spaces == length
                && (length > Box.MAX_SIZE || text.strip().length() != 2 * digits - 1 || digits < 4);
    }

    /**
     * Reads a line as a row, or returns null if it is words.
     *
     * @param expected the width of the rows above it, or 0
     */
    static @Nullable Row parse(long number, String line, Heading heading, Rules rules, int expected) {
        String text = Cells.plain(withoutRemarks(line));
        List<String> cells = WalledRow.cells(text, rules);
        if (cells != null) {
            return new Row(number, line, heading, cells, Cells.words(text).isEmpty() ? ' ' : 0);
        }
        cells = Cells.split(text);
        String joined = String.join("", cells);
        if (cells.size() < 2 || !isCells(joined, cells.size(), Cells.words(text), rules, expected)) {
            return null;
        }
        char first = joined.charAt(0);
        boolean filler = FILLERS.indexOf(first) >= 0 && Cells.count(joined, first, first) == joined.length();
        return new Row(number, line, heading, cells, filler ? first : 0);
    }

    /** Drops a comment at the end, the {@code board =} of source code, and a row's name outside the frame. */
    private static String withoutRemarks(String line) {
        String text = line;
        for (String mark : List.of("#", "//")) {
            int comment = text.indexOf(mark);
            text = comment > 0 ? text.substring(0, comment) : text;
        }
        int bracket = Math.max(text.indexOf('['), text.indexOf('{'));
        if (bracket > 0 && (text.lastIndexOf('=', bracket) > 0 || text.charAt(bracket - 1) == '(')) {
            return text.substring(bracket);
        }
        int first = 0;
        int last = text.length() - 1;
        while (first < last && !Cells.isWall(text.charAt(first))) {
            first++;
        }
        while (last > first && !Cells.isWall(text.charAt(last))) {
            last--;
        }
        String name = text.substring(0, first).strip();
        String tail = text.substring(last + 1).strip();
        int walls = first < last ? Cells.count(text, text.charAt(first), text.charAt(first)) : 0;
        boolean named = walls >= 3
                && walls <= 4
                && name.length() == 1
                && Character.isLetterOrDigit(name.charAt(0))
                && (tail.isEmpty() || tail.equals(name));
        return named ? text.substring(first, last + 1) : text;
    }

    /** {@code V1 V2 V3}, or {@code id r1c1 r1c2}. */
    private static boolean namesColumns(List<String> words) {
        long names = words.stream()
                .filter(word -> Character.isLetter(word.charAt(0))
                        && Cells.isDigit(word.charAt(word.length() - 1))
                        && word.charAt(0) == words.getLast().charAt(0)
                        && !Cells.isEntry(word))
                .distinct()
                .count();
        return names >= 9 && names + 2 >= words.size();
    }

    private static boolean isCells(String joined, int width, List<String> words, Rules rules, int expected) {
        Symbols given = rules.symbols();
        int others = 0;
        int lettersInRange = 0;
        for (int i = 0; i < joined.length(); i++) {
            char symbol = joined.charAt(i);
            if (!Cells.isDigit(symbol) && !Cells.isBlank(symbol) && (given == null || given.digit(symbol) == 0)) {
                others++;
                char upper = Character.toUpperCase(symbol);
                lettersInRange += upper >= 'A' && upper < 'A' + Math.min(width, Box.MAX_SIZE) ? 1 : 0;
            }
        }
        if (others == 0) {
            return true;
        } else if (namesColumns(words)) {
            return false;
        } else if (Math.abs(width - expected) <= 1 && others <= width / 3) {
            return true;
        }
        boolean evenWords = words.size() == width
                || words.stream()
                        .allMatch(word -> word.length() == words.getFirst().length());
        boolean oneCase = Cells.count(joined, 'A', 'Z') == 0 || Cells.count(joined, 'a', 'z') == 0;
        // "A001" and the moves that Simple Sudoku lists under its grid.
        boolean code = others == 1
                && width < 9
                && joined.charAt(0) >= 'A'
                && joined.charAt(0) < 'X'
                && Cells.isNumber(joined.substring(1));
        boolean distinct = width >= 4 || joined.chars().distinct().count() == width || Cells.blanks(joined) > 0;
        return evenWords
                && !code
                && ((width >= 4 && Alphabet.soleLetter(joined) != 0)
                        || (lettersInRange == others && oneCase && distinct)
                        || (others <= 2 && words.size() == width && width >= 9));
    }
}
