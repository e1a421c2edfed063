package dev.ninefold.symmetry;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import java.util.Arrays;

/**
 * Finds the smallest equivalent of a classic grid, one row at a time, keeping every draft that ties for the smallest
 * rows so far. Columns that have not yet differed are left unordered, which is why a sparse grid needs only a handful
 * of drafts, out of 3,359,232 arrangements.
 *
 * <p>A draft is three longs, each a list of four-bit fields counted from the low end:
 *
 * <pre>
 * lines    fields 0-8: the line that became each row; 0-8 are the grid's rows, or else its columns if bit 36 is set
 * columns  fields 0-8: the column at each position;   bit 36 + p: positions p and p + 1 may still be exchanged
 * labels   fields 0-9: each digit's label, or 0;      field 10: the number of labels given out
 * </pre>
 */
final class CanonicalFormSearch {
    private static final int FLAGS = 36;
    private static final long TRANSPOSED = 1L << FLAGS;
    private static final int LABEL_COUNT = 10;
    private static final long[] STACK_ORDERS = {
        0x876_543_210L, 0x543_876_210L, 0x876_210_543L, 0x210_876_543L, 0x543_210_876L, 0x210_543_876L
    };
    private static final long UNORDERED_WITHIN_STACKS = 0b011_011_011L << FLAGS;

    /** The nine rows and then the nine columns, a field a cell. */
    private final long[] content = new long[18];

    private long[] drafts = new long[3 * 8];
    private long[] next = new long[3 * 8];
    private int nextLength;

    /** The smallest row found at this depth, first cell in the highest field, so that it compares as a number. */
    private long best = Long.MAX_VALUE;

    CanonicalFormSearch(Grid grid) {
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                long digit = grid.digit(row * 9 + column);
                content[row] |= digit << (4 * column);
                content[9 + column] |= digit << (4 * row);
            }
        }
    }

    Mapping find() {
        chooseFirstRow();
        for (int row = 1; row < 9; row++) {
            long[] spare = drafts;
            drafts = next;
            next = spare;
            int length = nextLength;
            best = Long.MAX_VALUE;
            for (int at = 0; at < length; at += 3) {
                chooseRow(row, drafts[at], drafts[at + 1], drafts[at + 2]);
            }
        }
        return mappingOf(next[0], next[1], next[2]);
    }

    private void chooseFirstRow() {
        int most = 0;
        int contenders = 0;
        for (int line = 0; line < 18; line++) {
            int blanks = mostLeadingBlanks(content[line]);
            if (blanks >= most) {
                contenders = (blanks > most ? 0 : contenders) | 1 << line;
                most = blanks;
            }
        }
        for (int rest = contenders; rest != 0; rest &= rest - 1) {
            int line = Integer.numberOfTrailingZeros(rest);
            if (!hasEarlierTwin(line, 0, contenders)) {
                long lines = line < 9 ? line : TRANSPOSED | (line - 9);
                for (long order : STACK_ORDERS) {
                    arrange(content[line], 0, 0, lines, order | UNORDERED_WITHIN_STACKS, 0);
                }
            }
        }
    }

    private static int mostLeadingBlanks(long cells) {
        long filled = (cells | cells >> 1 | cells >> 2 | cells >> 3) & 0x111_111_111L;
        int inEmptyStacks = 0;
        int inNextStack = 0;
        for (int stack = 0; stack < 3; stack++) {
            int blanks = 3 - Long.bitCount(filled >> (12 * stack) & 0xFFF);
            inEmptyStacks += blanks == 3 ? 3 : 0;
            inNextStack = Math.max(inNextStack, blanks == 3 ? 0 : blanks);
        }
        return inEmptyStacks + inNextStack;
    }

    private void chooseRow(int row, long lines, long columns, long labels) {
        int open = row % 3 == 0 ? 0b111_111_111 : 0b111 << (field(lines, row - 1) / 3 * 3);
        for (int earlier = 0; earlier < row; earlier++) {
            open &= ~(1 << field(lines, earlier));
        }
        int offset = (lines & TRANSPOSED) == 0 ? 0 : 9;
        for (int rest = open; rest != 0; rest &= rest - 1) {
            int line = Integer.numberOfTrailingZeros(rest);
            if (!hasEarlierTwin(line, offset, open)) {
                arrange(content[offset + line], 0, 0, lines | (long) line << (4 * row), columns, labels);
            }
        }
    }

    /** Of equal lines in one band, only the first need be tried. */
    private boolean hasEarlierTwin(int line, int offset, int open) {
        for (int other = line - line % 3; other < line; other++) {
            if (content[offset + other] == content[offset + line] && (open >> other & 1) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Writes a line's cells from a position on, in each order that may be smallest, and keeps those that are. */
    private void arrange(long cells, int position, long written, long lines, long columns, long labels) {
        for (; position < 9; position++) {
            int digit = field(cells, field(columns, position));
            if (tied(columns, position)) {
                int choices = smallestDigits(cells, position, columns, labels);
                // Unlabelled digits all get the next label, so only later cells can tell which should come first.
                for (; (choices & (choices - 1)) != 0; choices &= choices - 1) {
                    long other = bringForward(cells, position, columns, Integer.numberOfTrailingZeros(choices));
                    arrange(cells, position, written, lines, other, labels);
                }
                digit = Integer.numberOfTrailingZeros(choices);
                columns = bringForward(cells, position, columns, digit);
            }
            if (digit != 0 && field(labels, digit) == 0) {
                labels = withLabel(labels, digit);
            }
            written = written << 4 | field(labels, digit);
            if (written > best >> (4 * (8 - position))) {
                return;
            }
        }
        if (written < best) {
            best = written;
            nextLength = 0;
        }
        if (nextLength == next.length) {
            next = Arrays.copyOf(next, 2 * nextLength);
        }
        next[nextLength++] = lines;
        next[nextLength++] = columns;
        next[nextLength++] = labels;
    }

    /** Of the digits that can stand at a position, those with the smallest label, as a mask with bit 0 for a blank. */
    private static int smallestDigits(long cells, int position, long columns, long labels) {
        int smallest = Integer.MAX_VALUE;
        int digits = 0;
        do {
            int digit = field(cells, field(columns, position));
            int label = digit != 0 && field(labels, digit) == 0 ? 10 : field(labels, digit);
            if (label <= smallest) {
                digits = (label < smallest ? 0 : digits) | 1 << digit;
                smallest = label;
            }
        } while (tied(columns, position++));
        return digits;
    }

    /** Moves the tied columns that hold a digit ahead of those that do not, and unties the two groups. */
    private static long bringForward(long cells, int position, long columns, int digit) {
        int front = position;
        do {
            if (field(cells, field(columns, position)) == digit) {
                long difference = field(columns, position) ^ field(columns, front);
                columns ^= difference << (4 * position) | difference << (4 * front);
                front++;
            }
        } while (tied(columns, position++));
        return columns & ~(1L << (FLAGS + front - 1));
    }

    private static Mapping mappingOf(long lines, long columns, long labels) {
        int lineStep = (lines & TRANSPOSED) == 0 ? 9 : 1;
        int columnStep = 10 - lineStep;
        int[] cells = new int[81];
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                cells[field(lines, row) * lineStep + field(columns, column) * columnStep] = row * 9 + column;
            }
        }
        int[] digits = new int[10];
        for (int digit = 1; digit <= 9; digit++) {
            if (field(labels, digit) == 0) {
                labels = withLabel(labels, digit);
            }
            digits[digit] = field(labels, digit);
        }
        return new Mapping(Layout.classic(), Layout.classic(), cells, digits);
    }

    private static long withLabel(long labels, int digit) {
        long label = field(labels, LABEL_COUNT) + 1L;
        return (labels | label << (4 * digit)) + (1L << (4 * LABEL_COUNT));
    }

    private static boolean tied(long columns, int position) {
        return (columns >> (FLAGS + position) & 1) != 0;
    }

    private static int field(long fields, int index) {
        return (int) (fields >> (4 * index)) & 15;
    }
}
