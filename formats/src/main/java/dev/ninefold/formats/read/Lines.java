package dev.ninefold.formats.read;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Arrays;

/** Walks the lines of a text in place, with no string a line. */
final class Lines {
    static final int MAX_LENGTH = 1_000_000;

    private static final int FIRST_CAPACITY = 1 << 16;

    char[] buffer = new char[FIRST_CAPACITY];

    /** The current line is {@code buffer[start..end)}, without its line break. */
    int start;

    int end;
    long number;

    private final Reader text;
    private int next;
    private int filled;
    private boolean afterReturn;
    private boolean repeat;

    Lines(Reader text) {
        this.text = text;
    }

    /** Moves to the next line, and refuses it if it is too long to hold. */
    boolean advance() throws IOException {
        boolean more = advanceToAnyLength();
        requireWhole();
        return more;
    }

    /** Moves to the next line. Of one that is too long it holds only the start: see {@link #rest}. */
    boolean advanceToAnyLength() throws IOException {
        if (repeat) {
            repeat = false;
            return true;
        }
        start = next;
        end = start;
        if (afterReturn && (end < filled || refill()) && buffer[start] == '\n') {
            end = ++start;
        }
        do {
            char[] chars = buffer;
            int at = end;
            while (at < filled && (chars[at] > '\r' || (chars[at] != '\n' && chars[at] != '\r'))) {
                at++;
            }
            end = at;
        } while (end == filled && !isTooLong() && refill());
        boolean broken = end < filled;
        afterReturn = broken && buffer[end] == '\r';
        next = broken ? end + 1 : end;
        number++;
        return broken || end > start;
    }

    /**
     * Where the next line starts if a line break follows so many characters on, and otherwise -1. It looks at none of
     * those characters, so the caller must see that they hold no break before it calls {@link #skip}.
     */
    int peek(int length) {
        int from = afterReturn && next < filled && buffer[next] == '\n' ? next + 1 : next;
        return !repeat && from + length < filled && (buffer[from + length] == '\n' || buffer[from + length] == '\r')
                ? from
                : -1;
    }

    /** Moves to the line that {@link #peek} found. */
    void skip(int lineStart, int length) {
        start = lineStart;
        end = lineStart + length;
        afterReturn = buffer[end] == '\r';
        next = end + 1;
        number++;
    }

    /** Makes the current line the next one too. */
    void stay() {
        repeat = true;
    }

    boolean isTooLong() {
        return end - start > MAX_LENGTH;
    }

    void requireWhole() throws UnreadableInputException {
        if (isTooLong()) {
            throw new UnreadableInputException("line " + number + " is longer than " + MAX_LENGTH + " characters");
        }
    }

    /** Whether all that has arrived is used up, so that the next line may be long in coming. */
    boolean isIdle() throws IOException {
        int pending = filled - next;
        return (pending == 0 || (pending == 1 && afterReturn && buffer[next] == '\n')) && !text.ready();
    }

    String text() {
        return new String(buffer, start, end - start);
    }

    /** Some text, and then all the rest from the start of the current line, for a parser that needs no lines. */
    Reader rest(String before) {
        Reader held = new StringReader(before + new String(buffer, start, filled - start));
        // Never both in one call, which would wait for more input before handing over what is here.
        return new Reader() {
            @Override
            public int read(char[] target, int offset, int length) throws IOException {
                int read = held.read(target, offset, length);
                return read < 0 ? text.read(target, offset, length) : read;
            }

            @Override
            public void close() {}
        };
    }

    private boolean refill() throws IOException {
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, filled - start);
            filled -= start;
            end -= start;
            start = 0;
        } else if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * filled);
        }
        int read = text.read(buffer, filled, buffer.length - filled);
        filled += Math.max(0, read);
        return read > 0;
    }
}
