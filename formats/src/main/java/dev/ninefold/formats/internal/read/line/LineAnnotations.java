package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.EntrySink;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.RuleFields;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What stands around a puzzle on its line: its shape, rules and pencil marks, a rating, a label and a note. */
final class LineAnnotations {
    private static final List<String> RATINGS = List.of("rating", "pearl", "diamond");

    /** Spaces within a list, before the name of a variant. */
    private static final String BEFORE_VARIANT = "(?<=[,;])\\s++(?=(?:"
            + Arrays.stream(Variant.values()).map(Variant::toString).collect(Collectors.joining("|"))
            + ")(?![^\\s,;]))";

    /** Rules go on past a space for as long as a cell or another of their parts follows. */
    private static final String RULES = "(?i:rules=(?:\"[^\"]*+\"|\\S*+(?:(?:" + BEFORE_VARIANT
            + "|\\s++(?=[,;:]|r\\d++c\\d|[\\w-]++:(?!/)))\\S++)*+))";

    private static final String VARIANTS = "(?i:variant=\\S*+(?:" + BEFORE_VARIANT + "\\S++)*+)";

    private static final Pattern SETTING_OR_RATING = Pattern.compile("(?<!\\S)(?:" + RULES + "|" + VARIANTS
            + "|(?i:box|regions|symbols|allowed)=\\S*+|ED=(\\d\\d?(?:\\.\\d\\d?)?(?:/\\d\\d?(?:\\.\\d\\d?)?){0,2})(?:\\s++("
            + Arrays.stream(Level.values()).map(Level::toString).collect(Collectors.joining("|"))
            + "))?)(?!\\S)");

    /** The path of a link, which may name the variant. The host's name says nothing about one puzzle. */
    private static final Pattern LINK_PATH = Pattern.compile("://[^/\\s]++/([^?#\\s]*+)");

    /** What Ninefold writes after a puzzle that has no rating. */
    private static final Pattern STATUS_WORD = Pattern.compile("^(multiple|none|limit|unrated)(?=$|\\s++#)");

    private static final String PUNCTUATION = ",;:|\"'#= \t";

    private final Fields.Builder carried = Fields.builder();
    private final StringBuilder rest = new StringBuilder();
    private ShapeHints hints;

    /** Whether the line has words that stand only beside a puzzle, so that even four cells are one. */
    private boolean described;

    LineAnnotations(String line, ShapeHints before) {
        hints = before;
        if (line.indexOf('=') < 0 && line.indexOf(':') < 0) {
            rest.append(line);
            return;
        }
        Matcher remark = SETTING_OR_RATING.matcher(line);
        while (remark.find()) {
            described = true;
            if (remark.group(1) == null) {
                hints = hints.with(remark.group());
            } else {
                takeRatings(remark.group(1).split("/", -1), remark.group(2));
            }
            remark.appendReplacement(rest, "");
        }
        hints = RuleFields.applyWithin(hints, remark.appendTail(rest).toString());
        Matcher path = LINK_PATH.matcher(line);
        for (String page : path.find() ? path.group(1).split("[/.]", -1) : new String[0]) {
            hints = RuleFields.applyName(hints, page);
        }
    }

    private void takeRatings(String[] numbers, @Nullable String level) {
        for (int i = 0; i < numbers.length; i++) {
            carried.put(RATINGS.get(i), Double.parseDouble(numbers[i]));
        }
        if (level != null) {
            carried.put("level", level);
        }
    }

    ShapeHints hints() {
        return hints;
    }

    boolean describePuzzle() {
        return described;
    }

    /** The line without its settings and its rating. */
    String rest() {
        return rest.toString();
    }

    /** The label is what stands before the cells, or else after them. The rest of a link is no label. */
    LabelledGrid label(RawGrid grid, String line, int cellsStart, int cellsEnd) {
        int start = cellsStart;
        int end = cellsEnd;
        if (start > 0 && ":|".indexOf(line.charAt(start - 1)) < 0) {
            while (start > 0 && !isBoundary(line.charAt(start - 1)) && line.charAt(start - 1) != '"') {
                start--;
            }
            while (start < cellsStart && end < line.length() && !isBoundary(line.charAt(end))) {
                end++;
            }
        }
        String before = trim(line.substring(0, start));
        // In source code or YAML, the name of the puzzle's own field says nothing of it.
        boolean field = start > 0
                && CellText.hasAny(line.substring(0, start), ":=")
                && FieldNames.PUZZLES.contains(
                        before.substring(before.lastIndexOf(' ') + 1).replaceFirst("^\\W++", ""));
        if (field && (before.indexOf('{') >= 0 || CellText.words(before).size() <= 2)) {
            return new LabelledGrid(grid, null, carried.build());
        }
        String after = line.substring(end).strip();
        after = after.isEmpty()
                ? after
                : STATUS_WORD.matcher(after).replaceFirst("").strip();
        after = after.startsWith("# ") ? after.substring(2).strip() : trim(after);
        if (!before.isEmpty() && !after.isEmpty() && after.length() < EntrySink.MAX_CARRIED / 2) {
            carried.put("note", after);
        }
        String label = before.isEmpty() ? after : before;
        return new LabelledGrid(grid, label.isEmpty() ? null : label, carried.build());
    }

    private static boolean isBoundary(char mark) {
        return Character.isWhitespace(mark) || mark == ',' || mark == ';';
    }

    static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && PUNCTUATION.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (end > start && (PUNCTUATION + "([{").indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        String trimmed = text.substring(start, end);
        return CellText.words(trimmed).stream().allMatch(word -> word.length() == 1 && "-*•".contains(word))
                ? ""
                : trimmed;
    }
}
