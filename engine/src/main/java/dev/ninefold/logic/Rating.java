package dev.ninefold.logic;

import java.util.regex.Pattern;

/** A difficulty on the Sudoku Explainer scale or, under rules, on one like it, held exactly: 7.2 is 72 tenths. */
public record Rating(int tenths) implements Comparable<Rating> {
    /** Above the rating of any step. */
    public static final Rating MAX = new Rating(999);

    private static final Pattern TEXT = Pattern.compile("\\d{1,2}(\\.\\d0*)?");

    public Rating {
        if (tenths < 0) {
            throw new IllegalArgumentException("a rating cannot be negative");
        }
    }

    /**
     * Reads {@code 7.2} or {@code 9}.
     *
     * @throws IllegalArgumentException if the text is not a number with at most one decimal
     */
    public static Rating parse(String text) {
        if (!TEXT.matcher(text).matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a rating, such as 4.2");
        }
        return new Rating((int) Math.round(Double.parseDouble(text) * 10));
    }

    /** The rating as people write it: 7.2. */
    public double value() {
        return tenths / 10.0;
    }

    public boolean isAbove(Rating other) {
        return tenths > other.tenths;
    }

    @Override
    public int compareTo(Rating other) {
        return Integer.compare(tenths, other.tenths);
    }

    /** Always with one decimal: {@code 9.0}. */
    @Override
    public String toString() {
        return tenths / 10 + "." + tenths % 10;
    }
}
