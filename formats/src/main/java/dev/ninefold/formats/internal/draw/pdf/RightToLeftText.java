package dev.ninefold.formats.internal.draw.pdf;

import com.ibm.icu.text.ArabicShaping;
import com.ibm.icu.text.ArabicShapingException;
import com.ibm.icu.text.Bidi;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The one user of ICU, which a server does without: it has no font for these scripts. */
final class RightToLeftText {

    /** ICU gives vowel signs forms that take up room, where the plain ones stand over their letter. */
    private static final Pattern SPACED_VOWEL = Pattern.compile("[\\uFE70-\\uFE7F]");

    /**
     * The letters that Persian and Urdu add, with their forms: alone, final and, if they join on, initial and medial.
     */
    private static final Map<Integer, List<Integer>> ADDED = IntStream.rangeClosed(0xFB50, 0xFBFF)
            .filter(form -> plain(form).length() == 1
                    && plain(form).charAt(0) > 0x670
                    && plain(form).charAt(0) != form)
            .boxed()
            .collect(Collectors.groupingBy(form -> plain(form).codePointAt(0)));

    /** Two letters that join as those do, and the first of their forms. */
    private static final int BEH = 0x628;

    private static final int DAL = 0x62F;
    private static final int BEH_ALONE = 0xFE8F;
    private static final int DAL_ALONE = 0xFEA9;

    private RightToLeftText() {}

    private static String plain(int form) {
        return Normalizer.normalize(Character.toString(form), Normalizer.Form.NFKC);
    }

    /** ICU knows only the letters of Arabic itself, so each other one is joined in the guise of one of those. */
    private static String joined(String text) throws ArabicShapingException {
        StringBuilder disguised = new StringBuilder();
        Deque<Integer> behindBehOrDal = new ArrayDeque<>();
        text.codePoints().forEach(letter -> {
            int forms = ADDED.getOrDefault(letter, List.of()).size();
            int guise = forms == 4 ? BEH : forms == 2 ? DAL : letter;
            disguised.appendCodePoint(guise);
            if (guise == BEH || guise == DAL || formOfBehOrDal(guise) >= 0) {
                behindBehOrDal.add(letter);
            }
        });
        StringBuilder joined = new StringBuilder();
        new ArabicShaping(ArabicShaping.LETTERS_SHAPE)
                .shape(disguised.toString())
                .codePoints()
                .forEach(drawn -> {
                    int form = formOfBehOrDal(drawn);
                    List<Integer> own = form < 0 ? null : ADDED.get(behindBehOrDal.remove());
                    joined.appendCodePoint(own == null ? drawn : own.get(form));
                });
        return joined.toString();
    }

    /** From 0 for the letter alone; -1 for any other character. */
    private static int formOfBehOrDal(int character) {
        if (character >= BEH_ALONE && character < BEH_ALONE + 4) {
            return character - BEH_ALONE;
        }
        return character >= DAL_ALONE && character < DAL_ALONE + 2 ? character - DAL_ALONE : -1;
    }

    static String asDrawn(String text) {
        try {
            String drawn = SPACED_VOWEL
                    .matcher(joined(text))
                    .replaceAll(vowel -> plain(vowel.group().charAt(0)).substring(1));
            return new Bidi(drawn, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).writeReordered(Bidi.DO_MIRRORING);
        } catch (ArabicShapingException e) {
            throw new IllegalStateException("shaping that may change the length cannot fail", e);
        }
    }
}
