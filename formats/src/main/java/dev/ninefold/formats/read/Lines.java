package dev.ninefold.formats.read;

import java.io.IOException;
import java.io.Reader;

/** Walks the lines of a text in place, with no string a line, and refuses a line too long to hold. */
final class Lines {
    static final int MAX_LENGTH = 65_536;

    final char[] buffer = new char[2 * MAX_LENGTH];

    /** The current line is {@code buffer[start..end)}, without its line break. */
    int start;

    int end;
    long number;

    private final Reader text;
    private int next;
    private int filled;
    private boolean afterReturn;

    Lines(Reader text) {
        this.text = text;
    }

    boolean advance() throws IOException {
        start = next;
        end = start;
        if (afterReturn && (end < filled || refill()) && buffer[start] == '\n') {
            end = ++start;
        }
        do {
            int at = end;
            while (at < filled && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            end = at;
            if (end - start > MAX_LENGTH) {
                throw new UnreadableInputException(
                        "line " + (number + 1) + " is longer than " + MAX_LENGTH + " characters");
            }
        } while (end == filled && refill());
        boolean broken = end < filled;
        afterReturn = broken && buffer[end] == '\r';
        next = broken ? end + 1 : end;
        number++;
        return broken || end > start;
    }

    String text() {
        return new String(buffer, start, end - start);
    }

    private boolean refill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, filled - start);
        filled -= start;
        end -= start;
        start = 0;
        int read = text.read(buffer, filled, buffer.length - filled);
        filled += Math.max(0, read);
        return read > 0;
    }
}
