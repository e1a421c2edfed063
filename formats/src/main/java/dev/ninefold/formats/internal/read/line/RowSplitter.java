package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.grid.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits one row into its cells, however they are set apart and whatever stands for a blank. */
public final class RowSplitter {
    /** How programs write "no value". Any other word marks blanks only where it is the sole mark. */
    private static final List<String> BLANK_WORDS =
            FieldNames.names("-1 -1.0 -1. none null nil nan na nothing undefined");

    private static final String FILLERS = "-_*–—#";
    private static final String RULE_MARKS = "+=~#^v<>\\";
    private static final Pattern DECIMAL = Pattern.compile("(\\d\\d?)(\\.0?|,0|_?[ui](8|16|32|size))");

    /**
     * A row of only digits, dots and walls. It excludes a row that starts with a list number, and one that ends in the
     * full stop of LaTeX's sudoku package.
     */
    private static final Pattern BARE = Pattern.compile("(?!\\s*+\\d\\d?\\. )[\\d. |_]*+(?<!\\|\\.)");

    /** LaTeX's rules, and Markdown's fence. */
    private static final Pattern MARKUP =
            Pattern.compile("(\\\\(h|c|hh|top|mid|bottom)(line|rule)(\\{[^}]*+\\})?\\s*+){1,9}+|```\\w*+");

    private RowSplitter() {}

    /** The cells of a line that is taken for a row. */
    public static List<String> of(String line, ShapeHints hints) {
        String text = CellText.normalized(line);
        if (!BARE.matcher(text.stripTrailing()).matches()) {
            List<String> marks = pencilMarks(text);
            if (marks != null) {
                return marks;
            }
            text = hasHashesForBlanks(text) ? text.replace('#', '.') : SourceCodeSyntax.row(text);
            List<String> fields = delimitedFields(text, line.contains("\\set"));
            if (fields != null) {
                return fields;
            }
        }
        List<String> walled = WalledRow.cells(text, hints);
        return walled == null ? split(text) : walled;
    }

    /**
     * The fields of a delimited row whose blanks are empty fields; otherwise null. A trailing comma does not count as
     * an empty field.
     */
    private static @Nullable List<String> delimitedFields(String text, boolean mayEndEmpty) {
        for (char separator : "&;\t,".toCharArray()) {
            if (CellText.count(text, separator, separator) >= 3) {
                List<String> fields = Arrays.stream(text.split(String.valueOf(separator), -1))
                        .map(field -> String.join("", CellText.words(field)))
                        .toList();
                boolean empty = separator == '&'
                        || mayEndEmpty
                        || fields.subList(1, fields.size() - 2).contains("");
                boolean unmarked = separator == '&'
                        || fields.stream()
                                .allMatch(field -> field.isEmpty()
                                        || (cell(field).length() <= 2
                                                && !CellText.isBlank(cell(field).charAt(0))));
                return empty && unmarked
                        ? fields.stream().map(RowSplitter::cell).toList()
                        : null;
            }
        }
        return null;
    }

    /** The cells of a row or of a whole puzzle that has only punctuation around them. */
    public static List<String> split(String text) {
        List<String> words = CellText.words(text);
        if (words.size() < 4 || words.stream().allMatch(word -> word.length() == 1)) {
            return CellText.split(text);
        }
        List<String> cells = words.stream().map(RowSplitter::cell).toList();
        List<String> others = cells.stream()
                .filter(cell -> cell.length() > 1
                        && !(cell.length() == 2 && CellText.isNumber(cell) && Integer.parseInt(cell) <= cells.size()))
                .toList();
        boolean soleWord = new HashSet<>(others).size() == 1
                && others.getFirst().chars().allMatch(Character::isLetter)
                && cells.size() >= 6;
        return soleWord || (!cells.equals(words) && others.size() <= cells.size() / 9) ? cells : CellText.split(text);
    }

    /** Normalises a cell as programs write it: {@code None} becomes a blank, and {@code 5.0} becomes 5. */
    public static String cell(String word) {
        if (word.length() == 1) {
            return word;
        }
        Matcher decimal = DECIMAL.matcher(word);
        return word.isEmpty() || BLANK_WORDS.contains(word.toLowerCase(Locale.ROOT))
                ? "."
                : decimal.matches() ? decimal.group(1) : word;
    }

    /**
     * The cells of a row of candidates, or null. The flags that forums add, as in {@code *12}, {@code a3} and
     * {@code 12-4}, are ignored.
     */
    static @Nullable List<String> pencilMarks(String text) {
        if (CellText.hasAny(text, ".0,")
                || !CellText.hasAny(text, " \t|")
                || text.length() > 300
                || text.matches("\\W*([^\\s|]{9}[\\s|]*+){9}")) {
            return null;
        }
        List<String> cells = new ArrayList<>();
        boolean listed = false;
        for (String word : text.strip().split("[\\s|│:]+", -1)) {
            String digits = word.replaceAll("[^1-9]", "");
            if (word.length() - digits.length() > 4
                    || (digits.isEmpty() && !word.isEmpty())
                    || digits.chars().distinct().count() < digits.length()) {
                return null;
            } else if (!word.isEmpty()) {
                cells.add(CellText.isEntry(word) ? word : digits);
                listed |= digits.length() > 1;
            }
        }
        return listed && cells.size() >= 8 && cells.size() <= 10 ? cells : null;
    }

    /** Whether a line is only drawing or punctuation. A line that could be a row of blanks is not. */
    public static boolean isRuling(String line) {
        boolean drawn = false;
        int fillers = 0;
        int dots = 0;
        for (int i = 0; i < line.length(); i++) {
            char mark = line.charAt(i);
            if (RULE_MARKS.indexOf(mark) >= 0 || (mark >= '─' && mark <= '╿' && !CellText.isWall(mark))) {
                drawn = true;
            } else if (FILLERS.indexOf(mark) >= 0) {
                fillers++;
            } else if (mark == '.') {
                dots++;
            } else if (!CellText.isSeparator(mark)) {
                return (line.startsWith("\\") || line.startsWith("```"))
                        && MARKUP.matcher(line).matches();
            }
        }
        boolean cornered = line.contains("---") && (dots > 0 || line.indexOf('*') >= 0 || line.indexOf(':') >= 0);
        boolean brackets = fillers + dots <= 1
                && ((CellText.hasAny(line, "[](){};`") && !CellText.hasAny(line, "|│\"'"))
                        || line.matches("\"{3}|'{3}"));
        // A row of blanks may be a string that is joined to the next, or have the symbol v.
        boolean row = drawn && (line.matches("\\W*([\"'])[-._*]{4,9}\\1.*") || (dots > 4 && line.indexOf('v') >= 0));
        return (drawn && !row && !hasHashesForBlanks(line))
                || cornered
                || brackets
                || (fillers > Box.MAX_SIZE && line.length() != CellText.CLASSIC_CELLS)
                || (fillers == CellText.CLASSIC_CELLS && fillers < line.length());
    }

    /** If a row is one mark repeated, and so may be a ruling or a spacer instead, that mark; otherwise 0. */
    public static char filler(String line, List<String> cells) {
        char first = cells.getFirst().charAt(0);
        if (first == '.'
                && line.indexOf('.') < 0
                && CellText.words(line.replace('#', ' ')).isEmpty()) {
            return line.indexOf('#') < 0 ? ' ' : '#';
        }
        return FILLERS.indexOf(first) >= 0 && Collections.frequency(cells, cells.getFirst()) == cells.size()
                ? first
                : 0;
    }

    /** Whether a text is that many digits and spaces, and no row of spaced digits. */
    static boolean hasSpacesForBlanks(String text, int length) {
        int spaces = text.length() == length ? CellText.count(text, ' ', ' ') : 0;
        int digits = spaces == 0 ? 0 : CellText.count(text, '1', '9');
        return digits + spaces == length
                && (length > Box.MAX_SIZE || text.strip().length() != 2 * digits - 1 || digits < 4);
    }

    /** Whether a line such as {@code ##3##1#64} is cells with {@code #} for blanks, and no comment. */
    public static boolean hasHashesForBlanks(String text) {
        return CellText.count(text, '#', '#') >= 2
                && text.strip().matches("[#1-9]{9}|[#1-9]{81}|([#1-9][ |]++){8}[#1-9]");
    }
}
