package dev.ninefold.formats.internal.draw.markup;

import java.math.BigDecimal;

/** Text and numbers as HTML and SVG write them. */
final class MarkupText {
    static final String FONTS = "Roboto, Helvetica, Arial, sans-serif";

    private MarkupText() {}

    /** Safe between tags and in a quoted attribute. A character that XML forbids is replaced. */
    static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(c -> {
            switch (c) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                case 0xFFFE, 0xFFFF -> escaped.append('\uFFFD');
                default -> {
                    boolean forbidden = Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE;
                    escaped.appendCodePoint(forbidden ? 0xFFFD : c);
                }
            }
        });
        return escaped.toString();
    }

    /** To two decimal places, whatever the locale. */
    static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
