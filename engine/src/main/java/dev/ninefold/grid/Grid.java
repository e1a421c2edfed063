package dev.ninefold.grid;

import dev.ninefold.grid.internal.ruleset.BreachFinder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Digits on a layout: a puzzle, a solution or anything between. Blank cells may also carry marks, which narrow the
 * digits allowed there. Grids are immutable.
 */
public final class Grid {
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;

    private final Layout layout;
    private final byte[] digits;
    private final int @Nullable [] marks;

    private Grid(Layout layout, byte[] digits, int @Nullable [] marks) {
        this.layout = layout;
        this.digits = digits;
        this.marks = marks;
    }

    /** A grid with no digit and no marks. */
    public static Grid empty(Layout layout) {
        return new Grid(layout, new byte[layout.cellCount()], null);
    }

    /** A grid of one byte a cell, 0 for a blank. The array is copied. */
    public static Grid of(Layout layout, byte[] digits) {
        requireCellCount(layout, digits.length);
        return of(layout, digits, 0);
    }

    /** As {@link #of(Layout, byte[])}, from part of a larger array. */
    public static Grid of(Layout layout, byte[] digits, int offset) {
        Objects.checkFromIndexSize(offset, layout.cellCount(), digits.length);
        byte[] copy = Arrays.copyOfRange(digits, offset, offset + layout.cellCount());
        int size = layout.size();
        if (!areUpTo(copy, size)) {
            throw new IllegalArgumentException("a digit is outside 0 to " + size);
        }
        return new Grid(layout, copy, null);
    }

    /** Tests eight bytes at once: adding what a byte lacks of 128 sets its top bit if it is too large. */
    private static boolean areUpTo(byte[] digits, int size) {
        ByteBuffer words = ByteBuffer.wrap(digits).order(ByteOrder.nativeOrder());
        long lack = (Byte.MAX_VALUE - size) * EACH_BYTE;
        long tops = 0;
        int at = 0;
        for (; at + Long.BYTES <= digits.length; at += Long.BYTES) {
            long word = words.getLong(at);
            tops |= word | (word + lack);
        }
        for (; at < digits.length; at++) {
            tops |= digits[at] | (digits[at] + lack);
        }
        return (tops & EACH_BYTE << 7) == 0;
    }

    /**
     * Reads a puzzle of rows, columns and {@linkplain Box#ofSize the usual boxes}, whose size follows from the number
     * of its cells: see {@link #parse(Layout, CharSequence)}.
     */
    public static Grid parse(CharSequence cells) {
        int count = 0;
        for (int i = 0; i < cells.length(); i++) {
            count += Character.isWhitespace(cells.charAt(i)) ? 0 : 1;
        }
        int size = (int) Math.sqrt(count);
        boolean square = size * size == count && size >= 2 && size <= Box.MAX_SIZE;
        return parse(square ? Layout.of(Shape.of(Box.ofSize(size))) : Layout.classic(), cells);
    }

    /**
     * Reads cells in the {@linkplain Symbols#STANDARD standard symbols}, with {@code .}, {@code 0} or {@code -} for a
     * blank. White space is ignored.
     *
     * @throws IllegalArgumentException if a character is not a cell, or the number of cells is wrong
     */
    public static Grid parse(Layout layout, CharSequence cells) {
        byte[] digits = new byte[cells.length()];
        int count = 0;
        for (int i = 0; i < cells.length(); i++) {
            char symbol = cells.charAt(i);
            if (Character.isWhitespace(symbol)) {
                continue;
            }
            int digit = Symbols.STANDARD.digit(symbol);
            if (digit > layout.size() || (digit == 0 && ".0-".indexOf(symbol) < 0)) {
                throw new IllegalArgumentException("'" + symbol + "' is neither a digit nor a blank");
            }
            digits[count++] = (byte) digit;
        }
        requireCellCount(layout, count);
        return of(layout, digits, 0);
    }

    private static void requireCellCount(Layout layout, int count) {
        if (count != layout.cellCount()) {
            throw new IllegalArgumentException(count + " cells, expected " + layout.cellCount());
        }
    }

    public Layout layout() {
        return layout;
    }

    /** The digit in a cell, or 0. */
    public int digit(int cell) {
        return digits[cell];
    }

    /** One byte a cell, 0 for a blank. */
    public byte[] digits() {
        return digits.clone();
    }

    /** Writes {@link #digits()} into an array without allocating. */
    public void copyTo(byte[] target, int offset) {
        System.arraycopy(digits, 0, target, offset, digits.length);
    }

    /** The number of filled cells. */
    public int clues() {
        int clues = 0;
        for (byte digit : digits) {
            clues += digit == 0 ? 0 : 1;
        }
        return clues;
    }

    /** Whether it has been given marks, even if they rule nothing out. */
    public boolean hasMarks() {
        return marks != null;
    }

    /** The digits that a cell itself permits, whatever its peers hold, as a mask with bit 0 for the digit 1. */
    public int allowed(int cell) {
        if (digits[cell] != 0) {
            return 1 << (digits[cell] - 1);
        }
        return marks == null ? layout.allDigits() : marks[cell];
    }

    /** This grid with one cell set, or cleared by 0. The cell keeps its marks, which count while it is blank. */
    public Grid with(int cell, int digit) {
        byte[] changed = digits.clone();
        changed[cell] = (byte) Objects.checkIndex(digit, layout.size() + 1);
        return new Grid(layout, changed, marks);
    }

    /** This grid with each blank cell narrowed to a mask, in the form of {@link #allowed(int)}. */
    public Grid withMarks(int[] masks) {
        requireCellCount(layout, masks.length);
        int[] kept = new int[masks.length];
        Arrays.setAll(kept, cell -> digits[cell] == 0 ? masks[cell] & layout.allDigits() : layout.allDigits());
        return new Grid(layout, digits, kept);
    }

    public Grid withoutMarks() {
        return marks == null ? this : new Grid(layout, digits, null);
    }

    /** Every repeated digit, in the order of the layout's houses. */
    public List<Clash> clashes() {
        List<Clash> clashes = new ArrayList<>();
        for (House house : layout.houses()) {
            int[] cells = house.cells();
            int seen = 0;
            int repeated = 0;
            for (int cell : cells) {
                int bit = (1 << digits[cell]) >> 1;
                repeated |= seen & bit;
                seen |= bit;
            }
            for (; repeated != 0; repeated &= repeated - 1) {
                int digit = Integer.numberOfTrailingZeros(repeated) + 1;
                List<Integer> places = Arrays.stream(cells)
                        .filter(cell -> digits[cell] == digit)
                        .boxed()
                        .toList();
                clashes.add(new Clash(house, digit, places));
            }
        }
        return clashes;
    }

    /** Every rule that its digits break as they stand. A full grid with none, and no {@link #clashes}, is solved. */
    public List<BrokenRule> brokenRules() {
        return layout.hasRules() ? BreachFinder.find(this) : List.of();
    }

    /** The first of its {@link #clashes} or else of its {@link #brokenRules}, in words. */
    public Optional<String> firstFault(Symbols symbols) {
        List<Clash> clashes = clashes();
        if (!clashes.isEmpty()) {
            return Optional.of(clashes.getFirst().describe(symbols));
        }
        List<BrokenRule> broken = brokenRules();
        return broken.isEmpty()
                ? Optional.empty()
                : Optional.of(broken.getFirst().describe(layout));
    }

    /** The cells on one line, blanks as full stops. Marks are not shown. */
    public String toString(Symbols symbols) {
        char[] text = new char[digits.length];
        for (int cell = 0; cell < text.length; cell++) {
            text[cell] = symbols.symbol(digits[cell]);
        }
        return new String(text);
    }

    @Override
    public String toString() {
        return toString(Symbols.STANDARD);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid that
                && Arrays.equals(digits, that.digits)
                && layout.equals(that.layout)
                && Arrays.equals(marks, that.marks);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(digits);
    }
}
