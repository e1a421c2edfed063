package dev.ninefold.formats.internal.read.input;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a text, of which a reader may look at several before it takes any. */
public final class LineSource {
    public static final int MAX_LENGTH = 1_000_000;

    private static final int FIRST_CAPACITY = 1 << 16;

    private final Reader text;
    private final List<String> ahead = new ArrayList<>();
    private long number = 1;

    /** The text after the lines ahead is {@code buffer[next..filled)}. */
    private char[] buffer = new char[FIRST_CAPACITY];

    private int next;
    private int filled;
    private boolean afterReturn;

    /** Whether the text has ended. It is not read again then, since a terminal would wait for a second Ctrl-D. */
    private boolean ended;

    public LineSource(Reader text) {
        this.text = text;
    }

    /** The number of the line at offset 0, counted from 1. */
    public long number() {
        return number;
    }

    /** A line without its break, or null past the end. It waits for the line, and refuses one that is too long. */
    public @Nullable String peek(int offset) throws IOException {
        if (isTooLong(offset)) {
            throw new RefusedInputException(
                    "line " + (number + ahead.size()) + " is longer than " + MAX_LENGTH + " characters");
        }
        return offset < ahead.size() ? ahead.get(offset) : null;
    }

    /** A line that is known to be there. */
    public String get(int offset) {
        return ahead.get(offset);
    }

    /** Takes lines that have been looked at. */
    public void skip(int count) {
        (count == ahead.size() ? ahead : ahead.subList(0, count)).clear();
        number += count;
    }

    /**
     * Whether any line up to this offset is longer than {@link #MAX_LENGTH}. It can still be read through
     * {@link #rest}.
     */
    public boolean isTooLong(int offset) throws IOException {
        while (ahead.size() <= offset) {
            int length = nextLength();
            if (length > MAX_LENGTH || next == filled) {
                return length > MAX_LENGTH;
            }
            ahead.add(new String(buffer, next, length));
            pass(length);
        }
        return false;
    }

    /** False if looking at a line may mean a long wait, as at a keyboard, or if the text ends before it. */
    public boolean hasArrived(int offset) throws IOException {
        return offset < ahead.size() || start() < filled || text.ready();
    }

    /** The start of what has arrived from offset 0 on, line breaks and all. */
    public String upcoming(int most) {
        String held = heldAhead();
        return held.length() >= most
                ? held.substring(0, most)
                : held + new String(buffer, start(), Math.min(filled - start(), most - held.length()));
    }

    /** All the text from offset 0 on, for a parser that needs no lines. Nothing is left for this object. */
    public Reader rest() {
        Reader held = new StringReader(upcoming(Integer.MAX_VALUE));
        ahead.clear();
        next = filled;
        // One call reads from one of the two. Reading both would wait for more input before returning what is here.
        return new FilterReader(text) {
            @Override
            public int read(char[] target, int offset, int length) throws IOException {
                int read = held.read(target, offset, length);
                return read < 0 ? in.read(target, offset, length) : read;
            }

            @Override
            public void close() {}
        };
    }

    /**
     * Parses a line within the buffer, or returns false. It must return false for characters that hold a line break.
     */
    public interface InPlace {
        boolean read(char[] text, int start);
    }

    /** Takes the next line without making a string, if it has arrived, has that length and suits the reader. */
    public boolean take(int length, InPlace reader) throws IOException {
        if (next + length + 1 >= filled && text.ready()) {
            refill();
        }
        int start = start();
        if (!ahead.isEmpty()
                || start + length >= filled
                || !isBreak(buffer[start + length])
                || !reader.read(buffer, start)) {
            return false;
        }
        next = start;
        pass(length);
        number++;
        return true;
    }

    /** Whether {@link #take} can look at a line of that length without reading more, which might mean a wait. */
    public boolean holds(int length) {
        return next + length + 1 < filled;
    }

    private String heldAhead() {
        return ahead.isEmpty() ? "" : String.join("\n", ahead) + "\n";
    }

    private static boolean isBreak(char mark) {
        return mark <= '\r' && (mark == '\n' || mark == '\r');
    }

    private int start() {
        return afterReturn && next < filled && buffer[next] == '\n' ? next + 1 : next;
    }

    private void pass(int length) {
        afterReturn = next + length < filled && buffer[next + length] == '\r';
        next = Math.min(filled, next + length + 1);
    }

    private int nextLength() throws IOException {
        if (afterReturn && (next < filled || refill())) {
            next = start();
        }
        afterReturn = false;
        int length = 0;
        do {
            char[] chars = buffer;
            int at = next + length;
            while (at < filled && !isBreak(chars[at])) {
                at++;
            }
            length = at - next;
        } while (next + length == filled && length <= MAX_LENGTH && refill());
        return length;
    }

    private boolean refill() throws IOException {
        if (next > 0) {
            System.arraycopy(buffer, next, buffer, 0, filled - next);
            filled -= next;
            next = 0;
        } else if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * filled);
        }
        int read = ended ? -1 : text.read(buffer, filled, buffer.length - filled);
        ended = read < 0;
        filled += Math.max(0, read);
        return read > 0;
    }
}
