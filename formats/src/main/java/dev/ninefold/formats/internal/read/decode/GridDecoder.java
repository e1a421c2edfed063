package dev.ninefold.formats.internal.read.decode;

import dev.ninefold.formats.internal.Phrases;
import dev.ninefold.formats.internal.cells.Alphabet;
import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.cells.WrittenMarks;
import dev.ninefold.formats.record.Content;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Turns cells into a puzzle, or says what is wrong with them. Every form of file ends here. */
public final class GridDecoder {
    public static final String TURNED_INTO_NUMBER =
            "a spreadsheet turned this into a number; format the column as text";
    public static final String CAGES_UNSUPPORTED =
            "this is a killer's map of cages, which is not supported; write the cages as rules";

    /** The usual lengths of square puzzles, from which a damaged one's true length is guessed. */
    private static final List<Integer> COMMON_COUNTS = List.of(16, 36, 81, 144, 256, 625, CellText.CANDIDATE_STRING);

    private static final byte[] CLASSIC_DIGITS = new byte[Character.MAX_VALUE + 1];

    static {
        Arrays.fill(CLASSIC_DIGITS, (byte) -1);
        for (int digit = 0; digit <= 9; digit++) {
            CLASSIC_DIGITS['0' + digit] = (byte) digit;
        }
        CLASSIC_DIGITS['.'] = 0;
        CLASSIC_DIGITS['-'] = 0;
    }

    private final byte[] classicDigits = new byte[CellText.CLASSIC_CELLS];
    private final char[] classicText = new char[CellText.CLASSIC_CELLS];

    /** The last puzzle's layout: the best guess at what a damaged one should have been, and a cache for jigsaws. */
    private @Nullable Layout lastLayout;

    /**
     * The fast path: reads 81 digits and blanks from that place on into an array, a byte a cell. Returns false, with
     * those bytes spoilt, if it is no such line.
     */
    public boolean readClassic(char[] text, int start, byte[] digits, int at) {
        int signs = 0;
        for (int cell = 0; cell < CellText.CLASSIC_CELLS; cell++) {
            byte digit = CLASSIC_DIGITS[text[start + cell]];
            digits[at + cell] = digit;
            signs |= digit;
        }
        if (signs < 0) {
            return false;
        }
        lastLayout = Layout.classic();
        return true;
    }

    /** The fast path for a whole text. */
    public @Nullable ParsedPuzzle classic(String text, ShapeHints hints) {
        if (text.length() != CellText.CLASSIC_CELLS || !hints.allowsClassic()) {
            return null;
        }
        text.getChars(0, CellText.CLASSIC_CELLS, classicText, 0);
        return readClassic(classicText, 0, classicDigits, 0)
                ? new ParsedPuzzle(new Content.Puzzle(Grid.of(Layout.classic(), classicDigits)), Symbols.STANDARD)
                : null;
    }

    public ParsedPuzzle decode(RawGrid raw) {
        return decodeGame(raw).withAbout(raw.about());
    }

    private ParsedPuzzle decodeGame(RawGrid raw) {
        String text = raw.text();
        if (raw.hints().fault() != null) {
            return ParsedPuzzle.withoutItsRules(text, raw.hints().fault());
        }
        boolean plain = raw.fault() == null
                && raw.cells().size() == text.length()
                && (raw.cells() instanceof CellText.Characters || text.indexOf('9') >= 0);
        ParsedPuzzle puzzle = plain ? classic(text, raw.hints()) : null;
        if (puzzle == null) {
            RawGrid cells = raw.fault() == null ? withOneStringPerCell(raw) : raw;
            puzzle = cells.fault() == null ? decodeCells(cells) : ParsedPuzzle.damaged(text, cells.fault());
            puzzle = String.join("", raw.cells()).contains(CellText.CANDIDATES) ? puzzle.withoutImpliedMarks() : puzzle;
        }
        if (raw.entries() != null) {
            // The entries use the puzzle's symbols. They may be too few to infer those from.
            puzzle = puzzle.withEntriesFrom(decode(raw.entries()
                    .withHints(raw.hints().withSymbols(puzzle.symbols()).withMarks(null))));
        }
        WrittenMarks marks = raw.hints().marks();
        puzzle = marks == null ? puzzle : puzzle.narrowedBy(marks);
        return raw.removed().isEmpty() ? puzzle : puzzle.without(raw.removed());
    }

    /** Reduces the written cells to one string for each cell of the layout, or sets a fault. */
    private RawGrid withOneStringPerCell(RawGrid raw) {
        ShapeHints hints = raw.hints();
        int count = raw.cells().size();
        VariantBoard board = hints.board();
        if (CellText.isSpreadsheetNumber(raw.text())) {
            return raw.withFault(TURNED_INTO_NUMBER);
        } else if (raw.isCageMap()) {
            return raw.withFault(CAGES_UNSUPPORTED);
        } else if (count == CellText.CANDIDATE_STRING && (board == null || board.cellCount() != count)) {
            return candidates(raw);
        }
        RawGrid grid = withoutGaps(raw);
        int size = hints.size(grid.cells().size());
        if (grid.fault() == null && size == 0) {
            return grid.withFault(wrongCountMessage(grid.cells().size(), hints));
        }
        return grid.cells() instanceof CellText.Characters ? grid : withoutBlankWords(grid);
    }

    /** Reads a grid of nine characters a cell, where the nth is the candidate n or a blank. */
    private static RawGrid candidates(RawGrid raw) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        for (int i = 0; i < CellText.CANDIDATE_STRING; i++) {
            char symbol = raw.cells().get(i).charAt(0);
            if (symbol == '1' + i % 9) {
                cell.append(symbol);
            } else if (!CellText.isBlank(symbol)) {
                VariantBoard asLong = VariantBoard.withCellCount(CellText.CANDIDATE_STRING);
                String advice =
                        asLong == null ? "" : "; for a " + asLong.variant() + ", add --variant " + asLong.variant();
                return raw.withFault(CellText.CANDIDATE_STRING + " characters are read as candidates, and character "
                        + (i + 1) + " is neither " + (i % 9 + 1) + " nor a blank" + advice);
            }
            if (i % 9 == 8) {
                cells.add(cell.length() == 1 ? cell.toString() : CellText.CANDIDATES + cell);
                cell.setLength(0);
            }
        }
        return raw.withCells(cells);
    }

    /** Takes the fillers out of a flat board that has one in each gap. Any other grid is returned as it is. */
    private static RawGrid withoutGaps(RawGrid raw) {
        ShapeHints hints = raw.hints();
        VariantBoard named = hints.flatBoard();
        if (named == null && (hints.box() != null || hints.isJigsaw())) {
            return raw;
        }
        for (VariantBoard board : named == null ? VariantBoard.ALL : List.of(named)) {
            if (board.isFlatWithGaps() && board.placesInLayer() == raw.cells().size()) {
                List<String> cells = new ArrayList<>();
                Set<String> fillers = new HashSet<>();
                for (int i = 0; i < raw.cells().size(); i++) {
                    boolean gap = board.board().cellAt(0, i / board.side(), i % board.side()) < 0;
                    (gap ? fillers : cells).add(raw.cells().get(i));
                }
                if (fillers.size() <= 2 && CellText.count(String.join("", fillers), '1', '9') == 0) {
                    return raw.withCells(cells);
                } else if (named != null) {
                    return raw.withFault("there is a digit between the grids of this " + named.title());
                }
            }
        }
        return raw;
    }

    /** Turns a word such as {@code EMPTY} into blanks, if it is the only word and is common. */
    private static RawGrid withoutBlankWords(RawGrid raw) {
        List<String> words = raw.cells().stream()
                .filter(cell -> cell.length() > 1 && cell.chars().allMatch(Character::isLetter))
                .toList();
        boolean mark = words.size() > raw.cells().size() / 8
                && new HashSet<>(words).size() == 1
                && CellText.count(raw.text(), '1', '9') > 0
                && !raw.text().contains(".");
        return mark
                ? raw.withCells(raw.cells().stream()
                        .map(cell -> cell.equals(words.getFirst()) ? "." : cell)
                        .toList())
                : raw;
    }

    private ParsedPuzzle decodeCells(RawGrid raw) {
        ShapeHints hints = raw.hints();
        int size = hints.size(raw.cells().size());
        if (size == 0) {
            return ParsedPuzzle.damaged(
                    raw.text(), wrongCountMessage(raw.cells().size(), hints));
        } else if (hints.lacksRegions()) {
            return ParsedPuzzle.damaged(raw.text(), "a jigsaw needs a map of its regions, beside or below its cells");
        }
        boolean numbers = size > 9 && areNumbers(raw.cells());
        RawGrid symbols = numbers ? symbolsOfNumbers(raw, size) : raw;
        String text = symbols.text();
        Alphabet.Source source = numbers
                ? Alphabet.Source.NUMBERS
                : text.length() > raw.cells().size() ? Alphabet.Source.CANDIDATES : Alphabet.Source.CHARACTERS;
        Alphabet alphabet = Alphabet.of(text, size, hints.symbols(), source);
        String fault = symbols.fault() == null ? alphabet.ambiguity() : symbols.fault();
        if (fault == null
                && source == Alphabet.Source.CANDIDATES
                && hints.symbols() == null
                && size <= 9
                && CellText.count(text, '1', '9') == 0
                && text.indexOf('.') < 0) {
            fault = "its cells are words, and not digits";
        }
        if (fault != null) {
            return ParsedPuzzle.damaged(raw.text(), fault);
        }
        Layout layout;
        try {
            Shape shape = hints.shape(raw.cells().size());
            Layout base = lastLayout != null && lastLayout.shape().equals(shape) ? lastLayout : Layout.of(shape);
            layout = base.withRules(hints.rules());
        } catch (IllegalArgumentException refusedByEngine) {
            String cause = String.valueOf(refusedByEngine.getMessage());
            return hints.rules().isEmpty()
                    ? ParsedPuzzle.damaged(raw.text(), cause)
                    : ParsedPuzzle.withoutItsRules(raw.text(), cause);
        }
        return toPuzzle(layout, symbols, alphabet);
    }

    private ParsedPuzzle toPuzzle(Layout layout, RawGrid raw, Alphabet alphabet) {
        List<String> cells = raw.cells();
        byte[] givens = new byte[cells.size()];
        byte[] entries = new byte[cells.size()];
        int[] marks = new int[cells.size()];
        boolean played = false;
        boolean marked = false;
        for (int cell = 0; cell < givens.length; cell++) {
            String word = cells.get(cell);
            boolean entry = CellText.isEntry(word) || CellText.isEntryInAnySymbols(word);
            boolean listed = word.startsWith(CellText.CANDIDATES);
            int digit = 0;
            for (int i = entry || listed ? 1 : 0; i < word.length(); i++) {
                digit = alphabet.digit(word.charAt(i), layout.size());
                if (digit < 0) {
                    return ParsedPuzzle.damaged(
                            raw.text(), badSymbolMessage(word.charAt(i), layout, cell, raw.hints()));
                }
                marks[cell] |= (1 << digit) >> 1;
            }
            if (entry) {
                entries[cell] = (byte) digit;
                played = true;
            } else if (listed || (word.length() > 1 && marks[cell] != 0)) {
                boolean mixed = CellText.blanks(word) > 0 && alphabet.symbols().digit('0') == 0;
                if (!listed && (mixed || (!marked && isLoneList(cells)))) {
                    return ParsedPuzzle.damaged(
                            raw.text(),
                            CellText.quote(word) + " in " + layout.cellName(cell) + " is neither a digit nor a blank");
                }
                marked = true;
            } else {
                givens[cell] = (byte) digit;
                marks[cell] = layout.allDigits();
            }
        }
        lastLayout = layout;
        Content puzzle = new Content.Puzzle(Grid.of(layout, givens), played ? Grid.of(layout, entries) : null);
        return new ParsedPuzzle(puzzle, alphabet.symbols()).withMarks(marked ? marks : null);
    }

    /**
     * Whether just one cell has several digits while others are plain blanks. That is a typing error, and no list of
     * candidates.
     */
    private static boolean isLoneList(List<String> cells) {
        return cells.stream().filter(cell -> cell.length() > 1).count() == 1
                && cells.stream()
                                .filter(cell -> CellText.isBlank(cell.charAt(0)))
                                .count()
                        > 1;
    }

    private static boolean areNumbers(List<String> cells) {
        int numbers = 0;
        int lists = 0;
        for (String cell : cells instanceof CellText.Characters ? List.<String>of() : cells) {
            numbers += cell.length() == 2 && CellText.isNumber(cell) ? 1 : 0;
            // One long number among short ones is a typing error, and no list of candidates.
            lists += cell.startsWith(CellText.CANDIDATES) ? 2 : cell.length() > 2 ? 1 : 0;
        }
        return numbers > 0 && lists <= 1 && CellText.count(CellText.text(cells), 'A', 'P') <= 1;
    }

    private static RawGrid symbolsOfNumbers(RawGrid raw, int size) {
        StringBuilder symbols = new StringBuilder();
        for (String cell : raw.cells()) {
            int number = CellText.smallNumber(cell);
            if (number > size || (number < 0 && cell.length() > 1 && CellText.blanks(cell) < cell.length())) {
                return raw.withFault(CellText.quote(cell) + " is neither a number up to " + size + " nor a blank");
            }
            symbols.append(number < 0 ? cell.charAt(0) : number == 0 ? '0' : Symbols.STANDARD.symbol(number));
        }
        return raw.withCells(new CellText.Characters(symbols.toString()));
    }

    private String badSymbolMessage(char symbol, Layout layout, int cell, ShapeHints hints) {
        // A 9x9 puzzle cut down to 64 cells is no 8x8 puzzle with a wrong digit.
        if (CellText.isDigit(symbol)
                && lastLayout != null
                && lastLayout.cellCount() > layout.cellCount()
                && hints.cellCount() == 0) {
            return wrongCountMessage(layout.cellCount(), hints);
        }
        String digit = layout.size() == 9 ? "digit" : "digit of a " + layout.size() + "x" + layout.size() + " grid";
        boolean lettered = Character.isLetter(symbol) && layout.size() > 9 && hints.symbols() == null;
        return CellText.quote(String.valueOf(symbol)) + " in " + layout.cellName(cell) + " is neither a " + digit
                + " nor a blank" + (lettered ? "; --symbols names other symbols" : "");
    }

    private String wrongCountMessage(int count, ShapeHints hints) {
        int expected = lastLayout == null ? CellText.CLASSIC_CELLS : lastLayout.cellCount();
        SortedSet<Integer> counts = new TreeSet<>(COMMON_COUNTS);
        VariantBoard.ALL.forEach(board -> counts.add(board.cellCount()));
        for (int common : counts) {
            int off = Math.abs(common - count);
            if (off > 0
                    && off <= common / 8
                    && off < Math.abs(expected - count)
                    && (lastLayout == null || common > expected)) {
                expected = common;
            }
        }
        return Phrases.counted(count, "cell") + ", expected " + (hints.cellCount() == 0 ? expected : hints.cellCount());
    }
}
