package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Cells;
import java.util.List;

/** What a line looks like by itself. {@link TextReader} weighs that against the lines around it. */
final class LineSigns {
    /** What Ninefold writes in place of a grid. Each keeps its place, so that a pipeline's results stay in step. */
    private static final List<String> FAILURES = List.of("none", "limit", "multiple");

    /** What generators and solvers, qqwing among them, print under a puzzle. */
    private static final List<String> REMARKS = List.of(
            "Time: ",
            "Number of ",
            "Difficulty: ",
            "Round: ",
            " generated in ",
            " solved in ",
            "solution to the puzzle",
            "solutions to the puzzle",
            "Puzzle has no solution",
            "Puzzle is not possible");

    private static final String DATE =
            "(\\d{4}([-./])\\d\\d?\\2\\d\\d?|[0-3]?\\d([-./])[0-3]?\\d\\3(19|20)\\d\\d)([ T]\\d\\d?:\\d\\d.*)?|\\d\\d?/\\d\\d?/\\d\\d";

    private LineSigns() {}

    static boolean isFailure(String text) {
        return text.startsWith("invalid: ") || FAILURES.contains(text);
    }

    static boolean isRemark(String text) {
        return REMARKS.stream().anyMatch(text::contains);
    }

    /** A line without a terminal's bold type, or the mark of a quoted mail. */
    static String unadorned(String line) {
        String text = line.startsWith("> ") ? line.substring(2) : line;
        return text.indexOf('\033') < 0 ? text : text.replaceAll("\033\\[[0-9;]*m", "");
    }

    /** Tells JSON from {@code [Puzzle]}, {@code [12] 0030...} and rows of source code such as {@code [5, 3, 0],}. */
    static boolean opensJson(String line) {
        if (line.isEmpty() || (line.charAt(0) != '{' && line.charAt(0) != '[')) {
            return false;
        }
        String rest = line.substring(1).stripLeading();
        if (rest.isEmpty()
                || "\"}]".indexOf(rest.charAt(0)) >= 0
                || rest.startsWith("{\"")
                || rest.startsWith("{ ")
                || rest.equals("{")) {
            return true;
        }
        return line.charAt(0) == '['
                && (rest.contains("null")
                        || (rest.startsWith("[")
                                && (rest.indexOf(',') >= 0
                                        || rest.replace('[', ' ').isBlank())));
    }

    /** A row of pencil marks may be 81 characters wide too, but has no more words than a row has cells. */
    static boolean isPencilRow(String text) {
        return Cells.words(text).size() <= 9;
    }

    /** Some collections start with the number of their puzzles. */
    static boolean isCount(String text) {
        return text.length() > 3
                && text.length() < 8
                && text.length() != 6
                && Cells.isNumber(text)
                && text.charAt(0) != '0'
                && (text.length() > 4 || text.endsWith("000") || Cells.count(text, '5', '9') > 0);
    }

    static boolean isDate(String text) {
        boolean possible = text.indexOf('/') > 0
                || text.indexOf(':') > 0
                || (text.length() == 10 && Cells.count(text, '0', '9') == 8);
        return possible && text.length() <= 40 && Cells.isDigit(text.charAt(0)) && text.matches(DATE);
    }

    static boolean isComment(String text) {
        if (text.charAt(0) != '#') {
            return text.startsWith("//") || text.startsWith("% ") || text.startsWith("; ");
        }
        // "#12 0030..." numbers a puzzle, and "##3##1#64..." marks its blanks so.
        boolean numbered = text.length() > Cells.CLASSIC && Cells.isDigit(text.charAt(1));
        int digits = Cells.count(text, '1', '9');
        return !numbered
                && !(text.length() == Cells.CLASSIC
                        && digits > 0
                        && digits + Cells.count(text, '#', '#') == Cells.CLASSIC);
    }
}
