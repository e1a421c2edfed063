package dev.ninefold.formats.internal.read.text.classify;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.PackedRules;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.line.LabelledGrid;
import dev.ninefold.formats.internal.read.line.PuzzleLineParser;
import dev.ninefold.formats.internal.read.line.RowSplitter;
import dev.ninefold.formats.internal.read.line.SourceCodeSyntax;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Symbols;
import dev.ninefold.logic.Candidate;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says what one line is, knowing nothing of its neighbours. */
public final class LineClassifier {
    /**
     * What Ninefold writes in place of a grid. Such a line becomes a damaged entry, so that puzzles keep their numbers
     * through a pipeline.
     */
    private static final Pattern FAILURE = Pattern.compile("invalid: .*|(none|limit|multiple)((;| #) .*)?");

    private static final Pattern EMPTY_FIELDS = Pattern.compile("[,;\t ]*+|(\"\"[,;\t]?){2,40}+");
    private static final Pattern MOVE = Pattern.compile("(I|E)([0-7]\\d|80)(?:00)?([1-9])");

    private static final Pattern DATE = Pattern.compile(
            "(\\d{4}([-./])\\d\\d?\\2\\d\\d?|[0-3]?\\d([-./])[0-3]?\\d\\3(19|20)\\d\\d)([ T]\\d\\d?:\\d\\d.*)?|\\d\\d?/\\d\\d?/\\d\\d");

    private LineClassifier() {}

    static ClassifiedLine classify(String line, ShapeHints hints) {
        String text = line.strip();
        if (EMPTY_FIELDS.matcher(text).matches()) {
            return new ClassifiedLine.Blank();
        } else if (isComment(text)) {
            String words = text.substring(text.startsWith("//") ? 2 : 1);
            ClassifiedLine setting = SettingLineParser.read(words, true);
            // The header lines of an .sdk file are a letter and its value, as in "#LEasy".
            boolean sdk = !words.isEmpty() && Character.isUpperCase(words.charAt(0));
            return setting != null ? setting : new ClassifiedLine.Caption(sdk ? "" : words.strip(), true);
        } else if (RowSplitter.isRuling(text)) {
            return new ClassifiedLine.Ruling();
        } else if (Character.isLetter(text.charAt(0))) {
            Matcher move = MOVE.matcher(text);
            if (move.matches()) {
                return new ClassifiedLine.Move(
                        new Candidate(Integer.parseInt(move.group(2)), Integer.parseInt(move.group(3))),
                        move.group(1).equals("I"));
            } else if (FAILURE.matcher(text).matches()) {
                String cause =
                        "an earlier command gave no grid here: " + text.substring(0, Math.min(text.length(), 200));
                return new ClassifiedLine.Puzzle(new LabelledGrid(RawGrid.damaged(text, cause)));
            }
        }
        return withCells(line, text, hints);
    }

    /** Tries the line as a whole puzzle, a setting and a row, in that order. Anything else is a caption. */
    private static ClassifiedLine withCells(String line, String text, ShapeHints hints) {
        // Sixteen cells and nothing else may as well be a row.
        int words = text.length() > hints.widestRow() || CellText.hasAny(text, "=+:#")
                ? 0
                : CellText.words(text).size();
        LabelledGrid puzzle = words == 1 || words >= 9 ? null : PuzzleLineParser.read(line, hints);
        ClassifiedLine setting =
                puzzle != null && puzzle.grid().hasPossibleSize() ? null : SettingLineParser.read(line, false);
        if (setting != null) {
            return setting;
        } else if (puzzle != null) {
            return new ClassifiedLine.Puzzle(puzzle);
        }
        ClassifiedLine row =
                text.length() > 20 * Box.MAX_SIZE || (text.startsWith("[") && text.matches("\\[[A-Za-z]++]"))
                        ? null
                        : row(line, hints);
        return row != null ? row : ClassifiedLine.Caption.of(text);
    }

    private static boolean isComment(String text) {
        if (text.charAt(0) != '#') {
            return text.startsWith("//") || text.startsWith("% ") || text.startsWith("; ");
        }
        // "#12 0030..." numbers a puzzle, and "#12  345  6 ..." flags a cell.
        return !(text.length() > 30
                        && CellText.isDigit(text.charAt(1))
                        && (text.length() > CellText.CLASSIC_CELLS || text.contains("|")))
                && !RowSplitter.hasHashesForBlanks(text)
                && PackedRules.pageLinkIn(text) != 0;
    }

    public static ClassifiedLine.@Nullable Row row(String line, ShapeHints hints) {
        List<String> cells = RowSplitter.of(line, hints);
        int width = cells.size();
        int widest = Math.max(
                PuzzleLineParser.WIDEST_ROW, Math.max(hints.widestRow(), 2 * CellText.side(hints.cellCount())));
        if (width < 2 || width > widest) {
            return null;
        }
        List<String> others =
                cells.stream().filter(cell -> !isPlain(cell, hints.symbols())).toList();
        boolean named = SourceCodeSyntax.name(line) != null;
        if (others.isEmpty()) {
            return new ClassifiedLine.Row(
                    cells, named || DATE.matcher(line.strip()).matches(), RowSplitter.filler(line, cells));
        }
        // Cells stand alone or in groups of one size, and a title's words do not.
        boolean even = !(cells instanceof CellText.Characters)
                || CellText.words(line).stream().map(String::length).distinct().count() == 1;
        if (even && (areOneMark(others, cells) || areSymbols(others, width, line))) {
            return new ClassifiedLine.Row(cells, named, (char) 0);
        }
        boolean possible = others.size() <= width / 3 || (even && width >= 4 && line.indexOf('(') < 0);
        return possible ? new ClassifiedLine.Row(cells, true, (char) 0) : null;
    }

    /** Whether the cells that are no digits all mark blanks in one way, as x does. "A001" is a code. */
    private static boolean areOneMark(List<String> others, List<String> cells) {
        boolean code = cells.size() < 9 && others.equals(cells.subList(0, 1));
        return cells.size() >= 4 && !code && others.stream().allMatch(others.getFirst()::equalsIgnoreCase);
    }

    /** Whether they are letters that a grid of this width has as symbols, in one case and hardly repeated. */
    private static boolean areSymbols(List<String> others, int width, String line) {
        String letters = String.join("", others);
        int last = Math.min(width, Box.MAX_SIZE) - 1;
        int inRange = Math.max(
                CellText.count(letters, 'A', (char) ('A' + last)), CellText.count(letters, 'a', (char) ('a' + last)));
        boolean code = width < 9 && others.size() < width && line.indexOf('.') < 0;
        return inRange == letters.length() && new HashSet<>(others).size() >= others.size() - 1 && !code;
    }

    private static boolean isPlain(String cell, @Nullable Symbols symbols) {
        return CellText.isEntry(cell)
                || cell.chars()
                        .allMatch(symbol -> CellText.isDigit((char) symbol)
                                || CellText.isBlank((char) symbol)
                                || (symbols != null && symbols.digit((char) symbol) > 0));
    }
}
