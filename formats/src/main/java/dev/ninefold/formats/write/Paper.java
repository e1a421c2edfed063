package dev.ninefold.formats.write;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The size of a printed page, in points, 72 to the inch.
 *
 * @param name as flags have it
 */
public record Paper(String name, double width, double height) {

    private static final double INCH = 72;
    private static final double MILLIMETRE = INCH / 25.4;
    private static final Pattern SIZE =
            Pattern.compile("(\\d{1,4}(?:\\.\\d{1,4})?) ?(mm|in)? ?[x×] ?(\\d{1,4}(?:\\.\\d{1,4})?) ?(mm|in)?");

    public static final Paper A4 = new Paper("a4", 595.276, 841.89);
    public static final Paper A5 = new Paper("a5", 419.528, 595.276);
    public static final Paper LETTER = new Paper("letter", 612, 792);

    /** Six by nine inches, the usual paperback. */
    public static final Paper TRADE = new Paper("6x9", 432, 648);

    /** The sizes that a menu would offer. */
    public static final List<Paper> USUAL = List.of(A4, LETTER, TRADE, A5, new Paper("8x10", 576, 720));

    /** Throws {@link IllegalArgumentException} unless each side is from 3.5 to 50 inches. */
    public Paper {
        if (!(Math.min(width, height) >= 3.5 * INCH && Math.max(width, height) <= 50 * INCH)) {
            throw new IllegalArgumentException(
                    "each side must be from 3.5 to 50 inches; for millimetres, write 148x210mm");
        }
    }

    /** Reads a name, {@code 5.5x8.5} in inches, or {@code 148x210mm}. Throws {@link IllegalArgumentException}. */
    public static Paper parse(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        Matcher size = SIZE.matcher(name);
        if (size.matches() && (size.group(2) == null || size.group(2).equals(size.group(4)))) {
            double unit = "mm".equals(size.group(4)) ? MILLIMETRE : INCH;
            return new Paper(name, unit * Double.parseDouble(size.group(1)), unit * Double.parseDouble(size.group(3)));
        }
        return USUAL.stream()
                .filter(paper -> paper.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "expected a4, a5, letter, or a size such as 6x9 in inches or 148x210mm"));
    }

    @Override
    public String toString() {
        return name;
    }
}
