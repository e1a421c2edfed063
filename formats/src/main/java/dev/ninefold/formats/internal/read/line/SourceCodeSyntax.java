package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Takes the syntax of programming languages, of lists and of LaTeX away from cells, so that only punctuation is left.
 */
public final class SourceCodeSyntax {
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"|'[^']*+'");

    private static final Pattern SYNTAX = anyOf(
            "(\\[\\d{0,2}\\]){1,3}+[a-z]\\w*+(?=\\{)", // [9][9]int{
            "(?<![\\w.<>])[A-Za-z][\\w.<>]*+!?(\\[\\]){0,3}+ ?(?=[(\\[{])", // np.array( vec![ int[]{
            "\\b(Just|Some|new)\\b",
            "(?<=[\"'])\\.[a-z]\\w{3,}+", // a string's method
            "\\\\[nr](?![a-z])",
            "\\\\\\s*+$", // a line that goes on
            "(?<=[\\])])\\.\\s*+$", // the end of a Prolog clause
            "(?<=[\"']) ?\\+|\\+ ?(?=[\"'])"); // strings that are joined

    private static final Pattern LATEX = anyOf(
            "\\\\(c|hh)line\\{[^}]*+\\}",
            "\\\\[a-zA-Z]{2,}+(\\s*+\\{\\d\\}(?=\\s*+\\{))?", // a command, and the number in \setrow{9}{...}
            "\\\\\\\\|[$~]");

    /** A list's bullet or number. What follows it shows that it is not the row's first cell. */
    private static final Pattern BULLET = anyOf(
            "^\\s*+[•◦▪‣·]\\s",
            "^\\s*+\\d\\d?[.)]\\s++(?=[\\w.*-]{4}|[\\[\"']|(\\S\\s++){8}\\S\\s*+$)",
            "^\\s*+([-*+]\\s++){1,2}+(?=[\\w.*-]{4,}+\\W*+$|[\\[\"'])");

    private static final Pattern COMMENT = Pattern.compile("(?<=.)(#|//|/\\*|\\s%\\s).*");

    /** A name, an array's sizes, and the sign that gives it a value. */
    private static final Pattern NAMING =
            Pattern.compile("^[^\\[{]{0,80}?([A-Za-z][\\w ]*+)[\"']?(?:\\[\\w*+\\]){0,3}+\\s*+(:=|=>|<-|[=:])");

    private static final Pattern WORD = Pattern.compile("[A-Za-z]{2}");

    private SourceCodeSyntax() {}

    private static Pattern anyOf(String... patterns) {
        return Pattern.compile(String.join("|", patterns));
    }

    /** The text without its syntax. An empty string in a list becomes a blank, as does a space within a quoted row. */
    public static String plain(String text) {
        if (!CellText.hasAny(text, "\"'([{\\")) {
            return text;
        }
        boolean list = CellText.hasAny(text, "([{") && text.indexOf(',') >= 0 && !text.contains("\"\"\"");
        String blanks = QUOTED.matcher(text).replaceAll(quoted -> {
            String inside = quoted.group().substring(1, quoted.group().length() - 1);
            boolean row = RowSplitter.hasSpacesForBlanks(inside, 9)
                    || RowSplitter.hasSpacesForBlanks(inside, CellText.CLASSIC_CELLS);
            return list && inside.length() <= 1 && inside.isBlank()
                    ? " . "
                    : Matcher.quoteReplacement(row ? quoted.group().replace(' ', '.') : quoted.group());
        });
        return SYNTAX.matcher(blanks).replaceAll(" ");
    }

    /**
     * The part of a line that is a row's cells: without a bullet, a comment, a name or a function's other arguments.
     */
    static String row(String line) {
        String text = BULLET.matcher(COMMENT.matcher(line).replaceFirst("")).replaceFirst("");
        if (text.contains("\\\\") || text.contains("\\set") || CellText.count(text, '&', '&') >= 3) {
            text = LATEX.matcher(
                            CellText.count(text, '{', '{') >= 8 && text.indexOf(',') < 0
                                    ? text.replace("}{", "&")
                                    : text)
                    .replaceAll("");
        }
        // LaTeX's sudoku package ends each row with a full stop.
        boolean stop =
                text.stripLeading().startsWith("|") && text.stripTrailing().endsWith("|.");
        text = plain(NAMING.matcher(stop ? text.substring(0, text.lastIndexOf('.')) : text)
                .replaceFirst(""));
        int open = Math.max(0, Math.max(text.indexOf('['), text.indexOf('{')));
        int close = Math.max(text.lastIndexOf(']'), text.lastIndexOf('}'));
        boolean preceded = text.stripLeading().startsWith("(")
                || WORD.matcher(text).region(0, open).find();
        boolean followed = close > open && WORD.matcher(text).find(close);
        return text.substring(preceded ? open : 0, followed ? close : text.length());
    }

    /** The name to which a line gives a value, as {@code easy} in {@code int[][] easy = ...}; or null. */
    public static @Nullable String name(String line) {
        if (!CellText.hasAny(line, ":=<")) {
            return null;
        }
        Matcher naming = NAMING.matcher(line.replace("[]", ""));
        if (!naming.lookingAt()) {
            return null;
        }
        String words = naming.group(1).strip();
        return naming.group(2).equals(":") ? words : words.substring(words.lastIndexOf(' ') + 1);
    }
}
