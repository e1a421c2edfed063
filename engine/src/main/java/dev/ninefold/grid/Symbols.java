package dev.ninefold.grid;

import org.jspecify.annotations.Nullable;

/** The characters that stand for the digits 1, 2, 3 and so on. */
public record Symbols(String characters) {
    /** {@code 1-9}, then {@code A-P}. */
    public static final Symbols STANDARD = new Symbols("123456789ABCDEFGHIJKLMNOP");

    /**
     * Reads symbols in the order of their digits, listed or as ranges: {@code 0-9A-F}, {@code A-P}, {@code WORDS}.
     *
     * @throws IllegalArgumentException unless they are 2 to 25 different letters and digits
     */
    public static Symbols parse(String text) {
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

    /** The character for a digit, or a full stop for 0. */
    public char symbol(int digit) {
        return digit == 0 ? '.' : characters.charAt(digit - 1);
    }

    /** The digit that a character stands for in either letter case, or 0 if it is none of these symbols. */
    public int digit(char symbol) {
        int upper = characters.indexOf(Character.toUpperCase(symbol));
        return 1 + (upper >= 0 ? upper : characters.indexOf(Character.toLowerCase(symbol)));
    }

    // Written out, since linking a record's own adds a fifth to a one-puzzle run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Symbols that && characters.equals(that.characters);
    }

    @Override
    public int hashCode() {
        return characters.hashCode();
    }
}
