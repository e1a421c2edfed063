package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A game ID of Simon Tatham's Solo, such as {@code 3x3:a6_7c2...}: numbers are givens, and the nth letter is n blanks.
 */
final class SoloGameId implements PuzzleCode {
    private static final Pattern ID = Pattern.compile(
            "(?<![\\w.])(?:(\\d\\d?x\\d\\d?)|\\d\\d?(?=j))([jxk]*+)(?::|%3A)((?=\\d*+[a-z_])[0-9a-z_]{4,}+)(?![.-])");
    private static final Pattern PART = Pattern.compile("\\d{1,3}|[a-z]");

    @Override
    public @Nullable RawGrid read(String text, ShapeHints hints) {
        if (!CellText.hasAny(text, ":%")) {
            return null;
        }
        Matcher id = ID.matcher(text);
        // "9x9:" may also be a label before cells whose blanks are underscores or one letter.
        if (!id.find() || (id.group(3).length() == CellText.CLASSIC_CELLS && !"3x3".equals(id.group(1)))) {
            return null;
        } else if (id.group(2).contains("k") || id.group(2).contains("j")) {
            return RawGrid.damaged(text, "Solo's code for a killer or a jigsaw is not read");
        }
        List<String> cells = new ArrayList<>();
        for (Matcher part = PART.matcher(id.group(3)); part.find() && cells.size() <= VariantBoard.MAX_CELLS; ) {
            char first = part.group().charAt(0);
            cells.addAll(CellText.isDigit(first) ? List.of(part.group()) : Collections.nCopies(first - 'a' + 1, "."));
        }
        ShapeHints shape = hints.with("box", id.group(1)).withSymbols(Symbols.STANDARD);
        return new RawGrid(cells, id.group(2).contains("x") ? shape.plus(Variant.X) : shape);
    }
}
