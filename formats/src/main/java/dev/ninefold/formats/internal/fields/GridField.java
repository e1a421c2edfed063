package dev.ninefold.formats.internal.fields;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Reads and rewrites a field that holds a grid, in any notation with one symbol or number a cell: a line, rows with any
 * punctuation, or nested arrays. A grid is passed as its cells: one of the symbols, or {@link #BLANK}, for each.
 */
public final class GridField {
    public static final char BLANK = '.';

    private static final String BLANK_MARKS = "._*-";
    private static final String NO_CELL = "?";

    /** Where the cells of a text begin and end. */
    private enum Notation {
        /** Each letter or digit is a cell. */
        SYMBOLS,
        /** So is each mark for a blank. */
        SYMBOLS_AND_BLANKS,
        /** A run of digits is one cell, as in a 16x16 grid of numbers. */
        NUMBERS
    }

    private record Parsed(Notation notation, List<String> written, String cells) {}

    private GridField() {}

    /** The cells of a value, if it is a grid of so many. */
    public static Optional<String> cells(Value value, int cellCount, Symbols symbols) {
        if (value instanceof Value.Text(String text) && text.length() == cellCount) {
            char[] cells = new char[cellCount];
            for (int cell = 0; cell < cellCount; cell++) {
                cells[cell] = cell(text.charAt(cell), symbols);
                if (cells[cell] == 0) {
                    return Optional.empty();
                }
            }
            return Optional.of(new String(cells));
        }
        return parse(value, cellCount, symbols).map(Parsed::cells);
    }

    public static long blanks(String cells) {
        return cells.chars().filter(symbol -> symbol == BLANK).count();
    }

    /**
     * Whether cells are meant as a solution, right or wrong. A map of regions has no blanks either, but many of its
     * cells equal the one before.
     */
    public static boolean looksSolved(String cells) {
        int repeats = 0;
        for (int cell = 1; cell < cells.length(); cell++) {
            repeats += cells.charAt(cell) == cells.charAt(cell - 1) ? 1 : 0;
        }
        return cells.indexOf(BLANK) < 0 && repeats <= cells.length() / 4;
    }

    /**
     * Writes other cells in the notation of {@code value}, with its nesting, punctuation and blanks. If the value is no
     * grid of as many cells, they are written as one line.
     */
    public static Value withCells(Value value, String cells, Symbols symbols) {
        Parsed old = parse(value, cells.length(), symbols).orElse(null);
        if (old == null) {
            return new Value.Text(cells);
        }
        int firstBlank = old.cells().indexOf(BLANK);
        String blank = firstBlank < 0 ? String.valueOf(BLANK) : old.written().get(firstBlank);
        int[] next = {0};
        return replaceCells(value, old.notation(), _ -> {
            char symbol = cells.charAt(next[0]++);
            if (symbol == BLANK) {
                return blank;
            }
            return old.notation() == Notation.NUMBERS
                    ? Integer.toString(Symbols.STANDARD.digit(symbol))
                    : String.valueOf(symbol);
        });
    }

    private static Optional<Parsed> parse(Value value, int cellCount, Symbols symbols) {
        if (value instanceof Value.Items || (value instanceof Value.Text(String text) && text.length() >= cellCount)) {
            for (Notation notation : Notation.values()) {
                List<String> written = new ArrayList<>(cellCount);
                replaceCells(value, notation, cell -> {
                    written.add(cell);
                    return cell;
                });
                if (written.size() == cellCount) {
                    StringBuilder cells = new StringBuilder(cellCount);
                    written.forEach(cell -> cells.append(cell(symbol(cell), symbols)));
                    if (cells.indexOf("\0") < 0) {
                        return Optional.of(new Parsed(notation, written, cells.toString()));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The digit of a symbol in its own letter case, or 0. The usual digits are found without a search. */
    static int digit(char symbol, Symbols symbols) {
        String all = symbols.characters();
        int usual = symbol - '1';
        return 1 + (usual >= 0 && usual < all.length() && all.charAt(usual) == symbol ? usual : all.indexOf(symbol));
    }

    /** The symbol or the blank that a character stands for, or 0. */
    static char cell(char written, Symbols symbols) {
        if (digit(written, symbols) > 0) {
            return written;
        } else if (written == '0' || BLANK_MARKS.indexOf(written) >= 0) {
            return BLANK;
        }
        int digit = symbols.digit(written);
        return digit == 0 ? 0 : symbols.symbol(digit);
    }

    /** The symbol of one written cell. Numbers above 9 become letters, as they do in the readers. */
    private static char symbol(String written) {
        if (written.length() == 1) {
            return written.charAt(0);
        } else if (written.isEmpty() || written.equals("-1")) {
            return BLANK;
        }
        int number = written.length() == 2 ? Integer.parseInt(written) : -1;
        return number >= 0 && number <= Symbols.STANDARD.characters().length()
                ? Symbols.STANDARD.symbol(number)
                : NO_CELL.charAt(0);
    }

    private static Value replaceCells(Value value, Notation notation, UnaryOperator<String> replace) {
        return switch (value) {
            case Value.Items(List<Value> items) -> {
                List<Value> replaced = new ArrayList<>(items.size());
                items.forEach(item -> replaced.add(replaceCells(item, notation, replace)));
                yield new Value.Items(replaced);
            }
            case Value.Text(String text) ->
                new Value.Text(text.isEmpty() ? replace.apply(text) : replaceCells(text, notation, replace));
            case Value.Whole(long number) -> {
                String cell =
                        replace.apply(number > 9 && notation != Notation.NUMBERS ? NO_CELL : Long.toString(number));
                yield !cell.isEmpty() && CellText.isDigit(cell.charAt(cell.length() - 1))
                        ? new Value.Whole(Long.parseLong(cell))
                        : new Value.Text(cell);
            }
            default -> new Value.Text(replace.apply(NO_CELL));
        };
    }

    private static String replaceCells(String text, Notation notation, UnaryOperator<String> replace) {
        StringBuilder replaced = new StringBuilder(text.length());
        for (int start = 0, end = 1; start < text.length(); start = end++) {
            char first = text.charAt(start);
            while (notation == Notation.NUMBERS
                    && CellText.isDigit(first)
                    && end < text.length()
                    && CellText.isDigit(text.charAt(end))) {
                end++;
            }
            if (Character.isLetterOrDigit(first) || (notation != Notation.SYMBOLS && BLANK_MARKS.indexOf(first) >= 0)) {
                replaced.append(replace.apply(text.substring(start, end)));
            } else {
                replaced.append(first);
            }
        }
        return replaced.toString();
    }
}
