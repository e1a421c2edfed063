package dev.ninefold.formats.internal.write;

/** Makes text from a user's file safe to write: no control code in it can drive a terminal or break a line. */
public final class SafeText {
    private SafeText() {}

    /** The text with a space for each tab, and U+FFFD for any other control code or line separator. */
    public static String of(String text) {
        return keeping(text, "");
    }

    /** As {@link #of}, for a format that can quote the control codes in {@code kept}. */
    public static String keeping(String text, String kept) {
        char[] changed = null;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((Character.isISOControl(c) || c == '\u2028' || c == '\u2029') && kept.indexOf(c) < 0) {
                changed = changed == null ? text.toCharArray() : changed;
                changed[i] = c == '\t' ? ' ' : '\uFFFD';
            }
        }
        return changed == null ? text : new String(changed);
    }

    /** As {@link #of}, with a space for each line break and none at either end. */
    public static String oneLine(String text) {
        return of(text.replaceAll("\\R", " ")).strip();
    }
}
