package dev.ninefold.formats.internal.draw.pdf;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns text into the characters that a PDF draws, one after another from left to right. */
final class PrintedText {

    /** In the others, letters change their order or fuse, by tables that PDFBox does not read. */
    private static final Set<UnicodeScript> LETTER_BY_LETTER = EnumSet.of(
            UnicodeScript.COMMON,
            UnicodeScript.INHERITED,
            UnicodeScript.LATIN,
            UnicodeScript.GREEK,
            UnicodeScript.CYRILLIC,
            UnicodeScript.ARMENIAN,
            UnicodeScript.GEORGIAN,
            UnicodeScript.ETHIOPIC,
            UnicodeScript.CHEROKEE,
            UnicodeScript.CANADIAN_ABORIGINAL,
            UnicodeScript.HAN,
            UnicodeScript.HIRAGANA,
            UnicodeScript.KATAKANA,
            UnicodeScript.BOPOMOFO,
            UnicodeScript.HANGUL,
            UnicodeScript.HEBREW,
            UnicodeScript.ARABIC);

    /** The one Arabic letter that joins on neither side. */
    private static final int HAMZA = 0x621;

    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cf}\\uFE00-\\uFE0F]");
    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\s]");

    private PrintedText() {}

    /** What is seen of a text, with accents joined to their letters. */
    static String characters(String text) {
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        return SPACE.matcher(UNSEEN.matcher(composed).replaceAll("")).replaceAll(" ");
    }

    /** The same with Arabic letters in their joined forms, and right-to-left runs reversed. */
    static String asDrawn(String text) {
        boolean rightToLeft = characters(text)
                .codePoints()
                .mapToObj(UnicodeScript::of)
                .anyMatch(script -> script == UnicodeScript.ARABIC || script == UnicodeScript.HEBREW);
        return characters(
                rightToLeft ? RightToLeftText.asDrawn(Normalizer.normalize(text, Normalizer.Form.NFC)) : text);
    }

    static boolean isSetLetterByLetter(int character) {
        return LETTER_BY_LETTER.contains(UnicodeScript.of(character));
    }

    /** Whether a character that is to be drawn is an Arabic letter for which no joined form was found. */
    static boolean isUnjoined(int character) {
        return character < 0xFB50
                && character != HAMZA
                && Character.isLetter(character)
                && UnicodeScript.of(character) == UnicodeScript.ARABIC;
    }

    /** "U+738B". */
    static String code(int character) {
        return String.format(Locale.ROOT, "U+%04X", character);
    }
}
