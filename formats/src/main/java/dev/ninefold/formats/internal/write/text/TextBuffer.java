package dev.ninefold.formats.internal.write.text;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** UTF-8 output that writes a grid's cells without making a string of them. */
public final class TextBuffer {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;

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
        if (cells.length < count + Long.BYTES) {
            cells = new byte[count + Long.BYTES];
        }
        byte[] text = cells;
        grid.copyTo(text, 0);
        for (int at = 0; at < count; at += Long.BYTES) {
            // Eight cells at once. Adding 15 carries into bit 4 unless a cell is blank, and a full stop is two below
            // '0'.
            long digits = (long) WORDS.get(text, at) & (15 * EACH_BYTE);
            long filled = ((digits + 15 * EACH_BYTE) >>> 4) & EACH_BYTE;
            WORDS.set(text, at, digits + '.' * EACH_BYTE + 2 * filled);
        }
        out.write(text, 0, count);
    }

    public void endLine() throws IOException {
        out.write('\n');
    }

    public void flush() throws IOException {
        out.flush();
    }
}
