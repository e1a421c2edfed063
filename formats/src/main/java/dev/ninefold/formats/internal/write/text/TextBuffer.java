package dev.ninefold.formats.internal.write.text;

import dev.ninefold.formats.record.PlainEntries;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** UTF-8 output that writes a grid's cells without making a string of them. */
public final class TextBuffer {
    private static final int LINES_AT_ONCE = 1024;

    private final OutputStream out;
    private byte[] cells = new byte[0];

    public TextBuffer(OutputStream out) {
        this.out = new BufferedOutputStream(out, 1 << 16);
    }

    public void text(String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    void cells(Grid grid, Symbols symbols) throws IOException {
        if (grid.layout().size() > 9 || !symbols.equals(Symbols.STANDARD)) {
            text(grid.toString(symbols));
            return;
        }
        int count = grid.layout().cellCount();
        byte[] text = scratch(count);
        grid.copyTo(text, 0);
        for (int at = 0; at < count; at++) {
            // Adding 15 carries into bit 4 unless a cell is blank, and a full stop is two below '0'.
            text[at] = (byte) (text[at] + '.' + ((text[at] + 15) >> 3 & 2));
        }
        out.write(text, 0, count);
    }

    /** Writes full classic grids, given as {@link PlainSolutions#cells}, a line each. */
    void solutionLines(byte[] grids) throws IOException {
        int width = PlainEntries.CELLS + 1;
        for (int from = 0; from < grids.length; ) {
            int length = width * Math.min(LINES_AT_ONCE, (grids.length - from) / PlainEntries.CELLS);
            byte[] text = scratch(length);
            for (int at = 0; at < length; at += width, from += PlainEntries.CELLS) {
                System.arraycopy(grids, from, text, at, PlainEntries.CELLS);
            }
            toDigits(text, length);
            for (int end = width - 1; end < length; end += width) {
                text[end] = '\n';
            }
            out.write(text, 0, length);
        }
    }

    private byte[] scratch(int length) {
        cells = cells.length < length ? new byte[length] : cells;
        return cells;
    }

    /** A method of its own, so that it is compiled early, to vector instructions. */
    private static void toDigits(byte[] cells, int count) {
        for (int at = 0; at < count; at++) {
            cells[at] = (byte) (cells[at] + '0');
        }
    }

    public void endLine() throws IOException {
        out.write('\n');
    }

    public void flush() throws IOException {
        out.flush();
    }
}
