package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.line.LabelledGrid;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import dev.ninefold.grid.Box;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Lines that no other form can read, and that could be a puzzle all the same. They become damaged entries, so that they
 * are not skipped as titles.
 */
final class UnreadableLines implements GridForm {
    /** A long code that is no hash, or the start of a line of cells. */
    private static final Pattern CODE = Pattern.compile(
            "(?<![A-Za-z0-9+%])(?!(\\p{XDigit}{40}|\\p{XDigit}{64})\\b)(?=[A-Za-z]*+\\d)[A-Za-z0-9+%]{40}"
                    + "|(?<![\\w.])(?=\\.*+[1-9])(?=(\\d*+\\.){4})[\\d.]{16}");

    private static final int FEWEST_ROWS = 7;

    @Override
    public @Nullable Group read(ClassifiedLines lines) throws IOException {
        boolean words = lines.peek(0) instanceof ClassifiedLine.Caption caption && !caption.comment();
        if (!words && !(lines.peek(0) instanceof ClassifiedLine.Row row && row.filler() == 0)) {
            return null;
        }
        String text = lines.text(0).strip();
        int items = items(text);
        int end = 1;
        int digits = CellText.count(text, '1', '9');
        while (items >= 9
                && end < 2 * Box.MAX_SIZE
                && lines.peek(end) instanceof ClassifiedLine.Caption next
                && Math.abs(items(next.text()) - items) <= 1) {
            digits += CellText.count(next.text(), '1', '9');
            end++;
        }
        RawGrid grid =
                RawGrid.damaged(text, "this may be a puzzle, but in no form that is read: " + CellText.quote(text));
        if (end >= FEWEST_ROWS && digits >= 17 && digits < 20 * end) {
            return Group.grid(0, end, grid);
        }
        boolean amongLinks = text.matches("https?://\\S++")
                && lines.peek(1) instanceof ClassifiedLine.Puzzle
                && lines.text(1).startsWith("http");
        return amongLinks || mayBePuzzle(text) ? Group.line(new LabelledGrid(grid)) : null;
    }

    /** A row of nine cells has nine items, whether commas, tags or spaces part them. Prose is seldom so regular. */
    private static int items(String line) {
        int commas = CellText.count(line.replaceFirst(",\\s*+$", ""), ',', ',');
        if (commas >= 8) {
            return commas + 1;
        }
        return line.contains("</")
                ? CellText.count(line, '/', '/')
                : CellText.words(line).size() == 9 ? 9 : 0;
    }

    private static boolean mayBePuzzle(String text) {
        int digits = CellText.count(text, '0', '9');
        int cells = CellText.count(text, '1', '9') + CellText.blanks(text);
        boolean mostlyCells = digits >= 17
                && cells >= 50
                && 3 * cells >= 2 * String.join("", CellText.words(text)).length();
        return CODE.matcher(text).find()
                || mostlyCells
                || (digits > 70 && !text.contains("://"))
                || CellText.words(text).stream().anyMatch(UnreadableLines::isInOtherSymbols);
    }

    /** A puzzle in any script is a long word of few characters. */
    private static boolean isInOtherSymbols(String word) {
        long symbols = word.length() > 64 ? word.codePoints().distinct().count() : 0;
        return symbols > 3 && symbols <= 20;
    }
}
