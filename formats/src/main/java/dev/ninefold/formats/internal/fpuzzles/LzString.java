package dev.ninefold.formats.internal.fpuzzles;

import blazing.chain.LZSEncoding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;

/**
 * The Base64 form of lz-string, in which links hold their JSON.
 *
 * <p>Such a text can grow with the square of its length, and the library has no limit. So its codes are first walked
 * with only the length of each phrase, which also finds where it ends amid other words.
 */
public final class LzString {
    public static final int MAX_LENGTH = 1_000_000;
    public static final int MAX_EXPANSION = 100;

    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final String DAMAGED = "is damaged or cut short";

    /** The codes below this one announce a character of 8 bits, one of 16 bits, and the end. */
    private static final int FIRST_PHRASE = 3;

    private static final int END = 2;

    /** A text, and the place after the last character of its packed form. */
    public record Unpacked(String text, int end) {}

    private final String line;
    private final StringBuilder packed = new StringBuilder();
    private int next;
    private int sextet;
    private int bitsLeft;

    private LzString(String line, int start) {
        this.line = line;
        next = start;
    }

    public static String pack(String text) {
        return LZSEncoding.compressToBase64(text);
    }

    /**
     * Unpacks what starts at a place in a line. It may be percent-encoded, and have spaces for plus signs.
     *
     * @throws IllegalArgumentException with a predicate, such as "is damaged or cut short"
     */
    public static Unpacked unpack(String line, int start) {
        LzString codes = new LzString(line, start);
        long length = codes.unpackedLength();
        if (length > MAX_LENGTH || length > (long) MAX_EXPANSION * codes.packed.length()) {
            throw new IllegalArgumentException(
                    "would expand more than " + MAX_EXPANSION + " times, or past " + MAX_LENGTH + " characters");
        }
        // The library reads one character ahead.
        return new Unpacked(LZSEncoding.decompressFromBase64(codes.packed + "A"), codes.next);
    }

    /** Stops early once the length is past the limit. */
    private long unpackedLength() {
        List<Integer> phrases = new ArrayList<>(Collections.nCopies(FIRST_PHRASE, 0));
        long total = 0;
        int last = 0;
        while (total <= MAX_LENGTH) {
            int code = bits(Integer.SIZE - Integer.numberOfLeadingZeros(phrases.size()));
            if (code == END) {
                break;
            } else if (code < END) {
                bits(8 << code);
                code = phrases.size();
                phrases.add(1);
            }
            if (last > 0) {
                phrases.add(last + 1);
            }
            if (code >= phrases.size()) {
                throw new IllegalArgumentException(DAMAGED);
            }
            last = phrases.get(code);
            total += last;
        }
        return total;
    }

    private int bits(int count) {
        int value = 0;
        for (int bit = 0; bit < count; bit++) {
            if (bitsLeft == 0) {
                sextet = nextSextet();
                bitsLeft = 6;
            }
            value |= (sextet >> --bitsLeft & 1) << bit;
        }
        return value;
    }

    private int nextSextet() {
        char symbol = next < line.length() ? line.charAt(next++) : '=';
        // A link that was encoded twice has %252B.
        while (symbol == '%'
                && next + 2 <= line.length()
                && HexFormat.isHexDigit(line.charAt(next))
                && HexFormat.isHexDigit(line.charAt(next + 1))) {
            symbol = (char) HexFormat.fromHexDigits(line, next, next + 2);
            next += 2;
        }
        int value = BASE64.indexOf(symbol == ' ' ? '+' : symbol);
        if (value < 0) {
            throw new IllegalArgumentException(DAMAGED);
        }
        packed.append(BASE64.charAt(value));
        return value;
    }
}
