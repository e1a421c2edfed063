package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Alphabet;
import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.record.Content;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns cells into a puzzle, or says what is wrong with them. Every form of file ends here. */
final class Decoder {
    private static final int[] COMMON_COUNTS = {16, 36, 81, 144, 256, 369, 625, 729};
    private static final int DOUBLE_PRECISION = 15;
    private static final String NUMBER = "a spreadsheet turned this into a number; format the column as text";
    private static final byte[] CLASSIC_DIGITS = new byte[256];

    static {
        Arrays.fill(CLASSIC_DIGITS, (byte) -1);
        for (int digit = 0; digit <= 9; digit++) {
            CLASSIC_DIGITS['0' + digit] = (byte) digit;
        }
        CLASSIC_DIGITS['.'] = 0;
        CLASSIC_DIGITS['-'] = 0;
    }

    private final byte[] classicDigits = new byte[Cells.CLASSIC];
    private final char[] classicText = new char[Cells.CLASSIC];

    /** The last puzzle's layout: the best guess at what a damaged one should have been, and a cache for jigsaws. */
    private @Nullable Layout last;

    /** The fast path: 81 digits and blanks from that place on, or null. */
    @Nullable
    Grid classic(char[] text, int start) {
        byte[] digits = classicDigits;
        int signs = 0;
        for (int cell = 0; cell < Cells.CLASSIC; cell++) {
            char symbol = text[start + cell];
            byte digit = CLASSIC_DIGITS[symbol & 0xff];
            digits[cell] = digit;
            signs |= digit | (0xff - symbol);
        }
        if (signs < 0) {
            return null;
        }
        last = Layout.classic();
        return Grid.of(Layout.classic(), digits);
    }

    private @Nullable Reading classic(String text, Rules rules) {
        if (text.length() != Cells.CLASSIC || !rules.allowsClassic()) {
            return null;
        }
        text.getChars(0, Cells.CLASSIC, classicText, 0);
        Grid grid = classic(classicText, 0);
        return grid == null ? null : new Reading(new Content.Puzzle(grid), Symbols.STANDARD);
    }

    /** Reads a text that is one puzzle and nothing else, such as a field of a record. It may have several lines. */
    Reading read(String text, Rules rules) {
        Reading classic = classic(text, rules);
        if (classic != null) {
            return classic;
        } else if (HodokuLine.matches(text)) {
            return HodokuLine.read(text, this, rules);
        } else if (Cells.isSpreadsheetNumber(text.strip().replace(',', '.'))) {
            return Reading.damaged(text, NUMBER);
        } else if (Row.hasSpacesForBlanks(text, Cells.CLASSIC)) {
            return read(text.replace(' ', '.'), rules);
        }
        List<String> rows = text.lines().toList();
        if (rows.size() > 1) {
            return read(
                    Cells.split(rows.stream().filter(row -> !Row.isRule(row)).collect(Collectors.joining(" "))), rules);
        }
        return read(Cells.split(text), rules);
    }

    /** As {@link #read(String, Rules)}, for a cell that a spreadsheet may have rounded or stripped of its zeros. */
    Reading readCell(String text, Rules rules) {
        if (text.length() > 4 * DOUBLE_PRECISION && text.charAt(0) != '0' && text.charAt(text.length() - 1) == '0') {
            int digits = text.length();
            while (text.charAt(digits - 1) == '0') {
                digits--;
            }
            if (digits > 9 && digits <= DOUBLE_PRECISION && Cells.isNumber(text)) {
                return Reading.damaged(text, NUMBER);
            }
        }
        Reading reading = read(text, rules);
        if (reading.content() instanceof Content.Damaged damaged
                && text.length() > Cells.CLASSIC / 2
                && text.length() < Cells.CLASSIC
                && Cells.isNumber(text)
                && text.charAt(0) != '0') {
            return Reading.damaged(text, damaged.cause() + "; a spreadsheet may have dropped its leading zeros");
        }
        return reading;
    }

    Reading read(List<String> cells, Rules rules) {
        Reading classic = cells instanceof Cells.Characters ? classic(cells.toString(), rules) : null;
        if (classic != null) {
            return classic;
        }
        try {
            if (rules.fault() != null) {
                throw new IllegalArgumentException(rules.fault());
            } else if (Cells.isSpreadsheetNumber(Cells.text(cells))) {
                throw new IllegalArgumentException(NUMBER);
            }
            return decode(unfold(cells, rules), rules);
        } catch (IllegalArgumentException e) {
            return Reading.damaged(Cells.text(cells), String.valueOf(e.getMessage()));
        }
    }

    /** Leaves one string for each cell of the layout. */
    private static List<String> unfold(List<String> cells, Rules rules) {
        if (cells.size() == Cells.CUBE && !rules.isCube()) {
            return candidates(cells);
        }
        boolean mayBeSamurai = rules.isSamurai() || (rules.box() == null && !rules.isJigsaw());
        return cells.size() == Cells.SAMURAI_SIDE * Cells.SAMURAI_SIDE && mayBeSamurai
                ? withoutGaps(cells, rules)
                : cells;
    }

    /** Nine places a cell, each holding its own digit or a blank. */
    private static List<String> candidates(List<String> places) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        for (int i = 0; i < places.size(); i++) {
            char symbol = places.get(i).charAt(0);
            if (symbol == '1' + i % 9) {
                cell.append(symbol);
            } else if (!Cells.isBlank(symbol)) {
                throw new IllegalArgumentException("729 characters are read as candidates, and character " + (i + 1)
                        + " is neither " + (i % 9 + 1) + " nor a blank; for a cube, add --variant cube");
            }
            if (i % 9 == 8) {
                cells.add(cell.length() == 1 ? cell.toString() : Cells.CANDIDATES + cell);
                cell.setLength(0);
            }
        }
        return cells;
    }

    /** A Samurai's cells from its whole board, or the same cells if they are a 21x21 grid. */
    private static List<String> withoutGaps(List<String> board, Rules rules) {
        Layout samurai = Layout.of(Shape.of(Box.CLASSIC, Variant.SAMURAI));
        List<String> cells = new ArrayList<>();
        Set<String> fillers = new HashSet<>();
        for (int i = 0; i < board.size(); i++) {
            boolean gap = samurai.cellAt(0, i / Cells.SAMURAI_SIDE, i % Cells.SAMURAI_SIDE) < 0;
            (gap ? fillers : cells).add(board.get(i));
        }
        boolean empty = fillers.size() <= 2 && Cells.count(String.join("", fillers), '1', '9') == 0;
        if (!empty && rules.isSamurai()) {
            throw new IllegalArgumentException("there is a digit between the grids of this Samurai");
        }
        return empty ? cells : board;
    }

    private Reading decode(List<String> written, Rules rules) {
        int size = rules.size(written.size());
        if (size == 0) {
            throw miscount(written.size(), rules);
        } else if (rules.awaitsRegions()) {
            throw new IllegalArgumentException("a jigsaw needs a map of its regions, beside or below its cells");
        }
        boolean numbers = size > 9 && areNumbers(written);
        List<String> cells = numbers ? symbolsOfNumbers(written, size) : written;
        String text = Cells.text(cells);
        Alphabet.Source source = numbers
                ? Alphabet.Source.NUMBERS
                : text.length() > cells.size() ? Alphabet.Source.CANDIDATES : Alphabet.Source.CHARACTERS;
        Alphabet alphabet = Alphabet.of(text, size, rules.symbols(), source);
        Shape shape = rules.shape(cells.size());
        Layout layout = last != null && last.shape().equals(shape) ? last : Layout.of(shape);
        Content puzzle = fill(layout, cells, alphabet, rules);
        last = layout;
        return new Reading(puzzle, alphabet.symbols());
    }

    private Content fill(Layout layout, List<String> cells, Alphabet alphabet, Rules rules) {
        byte[] givens = new byte[cells.size()];
        byte[] entries = new byte[cells.size()];
        int[] marks = new int[cells.size()];
        boolean played = false;
        boolean marked = false;
        for (int cell = 0; cell < givens.length; cell++) {
            String word = cells.get(cell);
            boolean entry = Cells.isEntry(word);
            boolean listed = word.startsWith(Cells.CANDIDATES);
            int digit = 0;
            for (int i = entry || listed ? 1 : 0; i < word.length(); i++) {
                digit = alphabet.digit(word.charAt(i), layout.size());
                if (digit < 0) {
                    throw stray(word.charAt(i), layout, cell, rules);
                }
                marks[cell] |= (1 << digit) >> 1;
            }
            if (entry) {
                entries[cell] = (byte) digit;
                played = true;
            } else if (listed || (word.length() > 1 && marks[cell] != 0)) {
                if (!listed
                        && ((Cells.blanks(word) > 0 && alphabet.symbols().digit('0') == 0)
                                || (!marked && isLoneList(cells)))) {
                    throw new IllegalArgumentException(
                            Cells.quote(word) + " in " + layout.cellName(cell) + " is neither a digit nor a blank");
                }
                marked = true;
            } else {
                givens[cell] = (byte) digit;
                marks[cell] = layout.allDigits();
            }
        }
        Grid grid = Grid.of(layout, givens);
        return new Content.Puzzle(marked ? grid.withMarks(marks) : grid, played ? Grid.of(layout, entries) : null);
    }

    /** Whether one cell alone has several digits, among cells that are simply blank. That is a slip of the finger. */
    private static boolean isLoneList(List<String> cells) {
        return cells.stream().filter(cell -> cell.length() > 1).count() == 1
                && cells.stream().filter(cell -> Cells.isBlank(cell.charAt(0))).count() > 1;
    }

    private static boolean areNumbers(List<String> cells) {
        if (cells instanceof Cells.Characters) {
            return false;
        }
        int numbers = 0;
        int lists = 0;
        for (String cell : cells) {
            numbers += cell.length() == 2 && Cells.isNumber(cell) ? 1 : 0;
            lists += cell.length() > 2 || cell.startsWith(Cells.CANDIDATES) ? 1 : 0;
        }
        // One long number among short ones is a slip, and no list of candidates.
        return numbers > 0
                && lists <= 1
                && Cells.count(Cells.text(cells), 'A', 'P') <= 1
                && !String.join("", cells).contains(Cells.CANDIDATES);
    }

    private static List<String> symbolsOfNumbers(List<String> cells, int size) {
        StringBuilder symbols = new StringBuilder();
        for (String cell : cells) {
            int number = cell.length() <= 2 && Cells.isNumber(cell) ? Integer.parseInt(cell) : -1;
            if (number > size || (number < 0 && cell.length() > 1 && Cells.blanks(cell) < cell.length())) {
                throw new IllegalArgumentException(
                        Cells.quote(cell) + " is neither a number up to " + size + " nor a blank");
            }
            symbols.append(number < 0 ? cell.charAt(0) : number == 0 ? '0' : Symbols.STANDARD.symbol(number));
        }
        return new Cells.Characters(symbols.toString());
    }

    private IllegalArgumentException stray(char symbol, Layout layout, int cell, Rules rules) {
        // A 9x9 puzzle cut down to 64 cells is no 8x8 puzzle with a wrong digit.
        if (Cells.isDigit(symbol) && last != null && last.cellCount() > layout.cellCount() && rules.cellCount() == 0) {
            return miscount(layout.cellCount(), rules);
        }
        String digit = layout.size() == 9 ? "digit" : "digit of a " + layout.size() + "x" + layout.size() + " grid";
        boolean lettered = Character.isLetter(symbol) && layout.size() > 9 && rules.symbols() == null;
        return new IllegalArgumentException(Cells.quote(String.valueOf(symbol)) + " in " + layout.cellName(cell)
                + " is neither a " + digit + " nor a blank" + (lettered ? "; --symbols names other symbols" : ""));
    }

    private IllegalArgumentException miscount(int count, Rules rules) {
        int expected = last == null ? Cells.CLASSIC : last.cellCount();
        for (int common : COMMON_COUNTS) {
            if (Math.abs(common - count) <= common / 8
                    && Math.abs(common - count) < Math.abs(expected - count)
                    && common != count) {
                expected = last == null || common > expected ? common : expected;
            }
        }
        return new IllegalArgumentException(count + (count == 1 ? " cell" : " cells") + ", expected "
                + (rules.cellCount() == 0 ? expected : rules.cellCount()));
    }
}
