package dev.ninefold.formats.read;

import dev.ninefold.formats.record.Content;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import java.io.IOException;
import java.util.Arrays;

/** Reads a puzzle a line, grids of nine lines, and comments that start with {@code #}. */
final class PlainText {
    private static final int SIDE = 9;
    private static final int CELLS = 81;

    /** A row with a few cells too many is a damaged row; a longer line is a damaged puzzle. */
    private static final int LONGEST_ROW = 2 * SIDE;

    private static final byte[] DIGITS = new byte[256];

    static {
        Arrays.fill(DIGITS, (byte) -1);
        for (int digit = 0; digit <= SIDE; digit++) {
            DIGITS['0' + digit] = (byte) digit;
        }
        DIGITS['.'] = 0;
        DIGITS['-'] = 0;
    }

    private final Findings findings;
    private final byte[] digits = new byte[CELLS];
    private final StringBuilder block = new StringBuilder();
    private long blockLine;
    private int rows;
    private String rowFault = "";

    PlainText(Findings findings) {
        this.findings = findings;
    }

    void read(Lines lines) throws IOException {
        while (lines.advance()) {
            if (rows == 0 && lines.end - lines.start == CELLS && decode(lines.buffer, lines.start)) {
                findings.found(lines.number, new Content.Puzzle(Grid.of(Layout.classic(), digits)), null);
            } else {
                readLine(lines.number, lines.text());
            }
        }
        endBlock();
    }

    private boolean decode(char[] text, int start) {
        int signs = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            char symbol = text[start + cell];
            byte digit = DIGITS[symbol & 0xff];
            digits[cell] = digit;
            signs |= digit | (0xff - symbol);
        }
        return signs >= 0;
    }

    private void readLine(long number, String line) {
        int comment = line.indexOf('#');
        String cells = (comment < 0 ? line : line.substring(0, comment)).replaceAll("\\s", "");
        if (cells.length() > LONGEST_ROW) {
            endBlock();
            String label = comment < 0 ? "" : line.substring(comment + 1).strip();
            findings.found(number, parse(cells), label.isEmpty() ? null : label);
        } else if (!cells.isEmpty()) {
            addRow(number, cells);
        } else {
            endBlock();
        }
    }

    private void addRow(long number, String cells) {
        if (rows++ == 0) {
            blockLine = number;
        }
        if (cells.length() != SIDE && rowFault.isEmpty()) {
            rowFault = "row " + rows + " has " + cells.length() + " cells, expected " + SIDE;
        }
        block.append(cells);
        if (rows == SIDE) {
            endBlock();
        }
    }

    private void endBlock() {
        if (rows > 0) {
            String cells = block.toString();
            String fault = rows < SIDE ? rows + (rows == 1 ? " row" : " rows") + ", expected " + SIDE : rowFault;
            findings.found(blockLine, fault.isEmpty() ? parse(cells) : new Content.Damaged(cells, fault), null);
            block.setLength(0);
            rows = 0;
            rowFault = "";
        }
    }

    private static Content parse(String cells) {
        try {
            return new Content.Puzzle(Grid.parse(cells));
        } catch (IllegalArgumentException e) {
            return new Content.Damaged(cells, String.valueOf(e.getMessage()));
        }
    }
}
