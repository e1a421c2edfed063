package dev.ninefold.formats.internal.cells;

import java.util.regex.Pattern;

/** Adds the apostrophe that keeps a spreadsheet from running a CSV field as a formula, and removes it again. */
public final class FormulaGuard {
    /** Numbers, and puzzles with dashes for blanks. Neither can call a function, and programs need them as they are. */
    private static final Pattern NO_FORMULA =
            Pattern.compile("[-+]\\d+(\\.\\d+)?([eE][-+]?\\d+)?|-|[-.0-9]{16,}|[-.0-9A-Za-z]{100,}");

    private FormulaGuard() {}

    public static String guarded(String text) {
        return needsGuard(text) ? "'" + text : text;
    }

    public static String unguarded(String field) {
        return field.startsWith("'") && needsGuard(field) ? field.substring(1) : field;
    }

    /** Text that already looks guarded is guarded again, so that its own apostrophe survives reading. */
    private static boolean needsGuard(String text) {
        int apostrophes = 0;
        while (text.startsWith("'", apostrophes)) {
            apostrophes++;
        }
        String start = text.substring(apostrophes).stripLeading();
        return !start.isEmpty()
                && "=+-@".indexOf(start.charAt(0)) >= 0
                && !NO_FORMULA.matcher(start).matches();
    }
}
