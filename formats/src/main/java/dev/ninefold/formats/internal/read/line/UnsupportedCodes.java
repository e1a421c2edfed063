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
    private static final String SUDOKUPAD =
            "(sudokupad\\.[\\w.]++|(app|test)\\.crackingthecryptic\\.com|cracking-the-cryptic\\.web\\.app)/";

    /** Each message, with the sign that calls for it. */
    private static final List<Map.Entry<String, Pattern>> REFUSALS = List.of(
            program("SudokuCoach", "SCv\\d++_\\d++_\\w|sudoku\\.coach/\\w++/s/\\w"),
            refusal(
                    "SudokuPad's scl and ctc formats are not read, as they hold a drawing and no rules; use the f-puzzles link",
                    "\\b(scl|ctc)N4I|" + SUDOKUPAD + "\\S*?\\b(scl|ctc|scf)\\S{30}"),
            refusal("this f-puzzles link is damaged or cut short", "f-puzzles\\.com/?\\?load="),
            refusal("this SudokuPad link is damaged or cut short", SUDOKUPAD + "\\S*?\\bfpuz"),
            idOnly("f-puzzles link", "f-puzzles\\.com/?\\?"),
            idOnly("SudokuPad link", SUDOKUPAD + "\\S"),
            idOnly("short link", "^(https?://)?(www\\.)?(tinyurl\\.com|bit\\.ly)/\\S++$"),
            program("SudokuMaker", "sudokumaker\\.app/\\?"),
            program("Penpa", "penpa-edit/?[?#]"),
            program("puzz.link", "(puzz\\.link|pzv\\.jp)/p"),
            program("Sudoku Exchange", "sudokuexchange\\.com/play/?\\?s=(?![\\d.]{70})"),
            program("Interactive Sudoku Solver", "Interactive-Sudoku-Solver/?\\?|\\.[A-Za-z]*+~\\w*+~?R\\dC\\d"),
            program("SumoCue, for a killer or a jigsaw,", "SumoCueV1"),
            program("the killer forums", "\\dx\\d:d?:k:\\d"),
            program("Solo", "SAVEFILE:41:Simon Tatham|\\b\\d++x\\d++[a-z\\d]*+#\\d{6}"));

    private static Map.Entry<String, Pattern> program(String name, String sign) {
        return refusal("the format of " + name + " is not read", sign);
    }

    private static Map.Entry<String, Pattern> idOnly(String link, String sign) {
        return refusal(
                "this " + link
                        + " holds only an id, and cannot be opened; use the long link that holds the whole puzzle",
                sign);
    }

    private static Map.Entry<String, Pattern> refusal(String message, String sign) {
        return Map.entry(message, Pattern.compile(sign));
    }

    @Override
    public @Nullable RawGrid read(String text, ShapeHints hints) {
        // Each pattern needs one of these characters, and a line of cells and numbers has none.
        if (!CellText.hasAny(text, "NSkuzpxy~")) {
            return null;
        }
        for (Map.Entry<String, Pattern> refusal : REFUSALS) {
            if (refusal.getValue().matcher(text).find()) {
                return RawGrid.damaged(text, refusal.getKey());
            }
        }
        return null;
    }
}
