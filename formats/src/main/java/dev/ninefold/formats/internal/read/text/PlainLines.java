package dev.ninefold.formats.internal.read.text;

import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.input.LineSource;
import dev.ninefold.formats.record.PlainEntries;
import java.io.IOException;
import java.util.Arrays;

/** Gathers consecutive lines of 81 digits and blanks, with no object for any of them. */
final class PlainLines implements LineSource.InPlace {

    private static final int CELLS = PlainEntries.CELLS;

    private final LineSource source;
    private final GridDecoder decoder;
    private byte[] cells = new byte[2 * CELLS];
    private int count;
    private boolean dashMayLead;

    PlainLines(LineSource source, GridDecoder decoder) {
        this.source = source;
        this.decoder = decoder;
    }

    /** Takes the source's next line if it is plain. */
    boolean take(boolean evenIfDashLeads) throws IOException {
        dashMayLead = evenIfDashLeads;
        if (CELLS * count == cells.length) {
            cells = Arrays.copyOf(cells, 2 * cells.length);
        }
        return source.take(CELLS, this);
    }

    @Override
    public boolean read(char[] text, int start) {
        boolean plain = (dashMayLead || text[start] != '-') && decoder.readClassic(text, start, cells, CELLS * count);
        count += plain ? 1 : 0;
        return plain;
    }

    /** Takes the plain lines that follow, as far as the source holds them already. */
    void takeThoseAtHand() throws IOException {
        boolean more = true;
        while (more && source.holds(CELLS)) {
            more = take(true);
        }
    }

    /** The number of lines that are taken and not yet removed. */
    int count() {
        return count;
    }

    /** The number of the first of those in its file. */
    long firstLine() {
        return source.number() - count;
    }

    /** Removes the first lines, and returns their cells. */
    byte[] remove(int lines) {
        byte[] removed = Arrays.copyOf(cells, CELLS * lines);
        count -= lines;
        System.arraycopy(cells, CELLS * lines, cells, 0, CELLS * count);
        return removed;
    }
}
