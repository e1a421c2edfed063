package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Other programs' codes and links that are not read, told apart so that the refusal can name them. */
final class UnsupportedCodes implements PuzzleCode {
    private static final List<Map.Entry<String, Pattern>> PROGRAMS = List.of(
            program("SudokuCoach", "SCv\\d++_\\d++_\\w|sudoku\\.coach/\\w++/s/\\w"),
            program("SudokuPad", "(sudokupad\\.\\w++|app\\.crackingthecryptic\\.com)/\\S|\\b(scl|ctc)N4I"),
            program("f-puzzles", "f-puzzles\\.com/\\?|(\\b|fpuz|fpuzzles)N4I[gk][\\w+/%]{20}"),
            program("SudokuMaker", "sudokumaker\\.app/\\?"),
            program("Penpa", "penpa-edit/?[?#]"),
            program("puzz.link", "(puzz\\.link|pzv\\.jp)/p"),
            program("Sudoku Exchange", "sudokuexchange\\.com/play/?\\?s=(?![\\d.]{70})"),
            program("Interactive Sudoku Solver", "Interactive-Sudoku-Solver/?\\?|\\.[A-Za-z]*+~\\w*+~?R\\dC\\d"),
            program("SumoCue, for a killer or a jigsaw,", "SumoCueV1"),
            program("the killer forums", "\\dx\\d:d?:k:\\d"),
            program("Solo", "SAVEFILE:41:Simon Tatham|\\b\\d++x\\d++[a-z\\d]*+#\\d{6}"));

    private static Map.Entry<String, Pattern> program(String name, String sign) {
        return Map.entry(name, Pattern.compile(sign));
    }

    @Override
    public @Nullable RawGrid read(String text, ShapeHints hints) {
        // Each pattern needs one of these characters, and a line of cells and numbers has none.
        if (!CellText.hasAny(text, "NSkuzpx~")) {
            return null;
        }
        for (Map.Entry<String, Pattern> program : PROGRAMS) {
            if (program.getValue().matcher(text).find()) {
                return RawGrid.damaged(text, "the format of " + program.getKey() + " is not read");
            }
        }
        return null;
    }
}
