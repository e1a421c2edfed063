package dev.ninefold.formats.internal.read.fpuzzles;

import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.fields.PackedRules;
import dev.ninefold.formats.internal.fpuzzles.LzString;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A link of f-puzzles or SudokuPad that holds a whole puzzle, or just its packed text, on a line.
 *
 * @param before the words before it
 * @param after the words after it
 */
public record FpuzzlesLink(String before, Function<ShapeHints, RawGrid> puzzle, String after) {
    private static final Pattern START = Pattern.compile(PackedRules.BEFORE_FPUZZLES);
    private static final String BOUNDARIES = " \t,;|\"'<>()";

    /** Null if the line has none. */
    public static @Nullable FpuzzlesLink in(String line) {
        if (!line.contains("N4")) {
            return null;
        }
        Matcher link = START.matcher(line);
        if (!link.find()) {
            return null;
        }
        int start = link.start();
        while (start > 0 && BOUNDARIES.indexOf(line.charAt(start - 1)) < 0) {
            start--;
        }
        String before = line.substring(0, start);
        LzString.Unpacked json;
        try {
            json = LzString.unpack(line, link.end());
        } catch (IllegalArgumentException e) {
            return new FpuzzlesLink(before, _ -> RawGrid.damaged(line, "this f-puzzles link " + e.getMessage()), "");
        }
        int end = json.end();
        while (end < line.length() && BOUNDARIES.indexOf(line.charAt(end)) < 0) {
            end++;
        }
        return new FpuzzlesLink(
                before,
                hints -> JsonText.fromCellText(new Value.Text(json.text())) instanceof Fields object
                        ? FpuzzlesReader.read(object, hints)
                        : RawGrid.damaged(line, "this f-puzzles link is damaged: it holds no JSON"),
                line.substring(end));
    }
}
