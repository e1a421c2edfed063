package dev.ninefold.formats.internal.cells;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** The values that flags and files share. */
public final class Settings {
    private Settings() {}

    /**
     * Reads variants as flags and records write them: {@code classic}, {@code x,windoku}.
     *
     * @throws IllegalArgumentException if a name is unknown
     */
    public static Set<Variant> parseVariants(String text) {
        Set<Variant> variants = EnumSet.noneOf(Variant.class);
        for (String word : text.split(",", -1)) {
            String name = word.strip().toUpperCase(Locale.ROOT).replace('-', '_');
            try {
                if (!name.equals("CLASSIC")) {
                    variants.add(Variant.valueOf(name));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "expected classic, x, windoku, jigsaw, samurai, cube or cube-x, or several with commas", e);
            }
        }
        return variants;
    }

    /**
     * Reads symbols in the order of their digits, listed or as ranges: {@code 0-9A-F}, {@code A-P}, {@code WORDS}.
     *
     * @throws IllegalArgumentException unless they are 2 to 25 different letters and digits
     */
    public static Symbols parseSymbols(String text) {
        StringBuilder symbols = new StringBuilder();
        for (int i = 0; i < text.length() && symbols.length() <= Box.MAX_SIZE; i++) {
            char first = text.charAt(i);
            char last = first;
            if (i + 2 < text.length() && text.charAt(i + 1) == '-' && text.charAt(i + 2) > first) {
                i += 2;
                last = text.charAt(i);
            }
            for (int symbol = first; symbol <= last; symbol++) {
                symbols.append((char) symbol);
            }
        }
        int count = symbols.length();
        if (count < 2
                || count > Box.MAX_SIZE
                || !symbols.chars().allMatch(Character::isLetterOrDigit)
                || symbols.chars().map(Character::toUpperCase).distinct().count() < count) {
            throw new IllegalArgumentException(
                    "expected 2 to " + Box.MAX_SIZE + " different letters and digits, such as 1-9A-G, 0-9A-F or A-P");
        }
        return new Symbols(symbols.toString());
    }
}
