package dev.ninefold.grid;

/** The characters that stand for the digits 1, 2, 3 and so on. */
public record Symbols(String characters) {
    /** {@code 1-9}, then {@code A-P}. */
    public static final Symbols STANDARD = new Symbols("123456789ABCDEFGHIJKLMNOP");

    /** The character for a digit, or a full stop for 0. */
    public char symbol(int digit) {
        return digit == 0 ? '.' : characters.charAt(digit - 1);
    }

    /** The digit that a character stands for in either letter case, or 0 if it is none of these symbols. */
    public int digit(char symbol) {
        int upper = characters.indexOf(Character.toUpperCase(symbol));
        return 1 + (upper >= 0 ? upper : characters.indexOf(Character.toLowerCase(symbol)));
    }
}
