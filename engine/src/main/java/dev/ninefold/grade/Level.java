package dev.ninefold.grade;

import dev.ninefold.logic.Rating;
import java.util.Arrays;
import java.util.Locale;

/** A band of ratings, as a publisher would print it. */
public enum Level {
    VERY_EASY(1, 0, 14),
    EASY(2, 15, 16),
    MEDIUM(3, 17, 25),
    DIFFICULT(4, 26, 44),
    FIENDISH(5, 45, 74),
    EXTREME(6, 75, Rating.MAX.tenths());

    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final int number;
    private final int lowest;
    private final int highest;

    Level(int number, int lowest, int highest) {
        this.number = number;
        this.lowest = lowest;
        this.highest = highest;
    }

    /** The band that holds a rating. */
    public static Level of(Rating rating) {
        for (Level level : values()) {
            if (rating.tenths() <= level.highest) {
                return level;
            }
        }
        return EXTREME;
    }

    /**
     * Reads a level's name or number.
     *
     * @throws IllegalArgumentException if it is neither
     */
    public static Level parse(String text) {
        for (Level level : values()) {
            if (level.word.equalsIgnoreCase(text)
                    || String.valueOf(level.number).equals(text)) {
                return level;
            }
        }
        throw new IllegalArgumentException(
                "'" + text + "' is not a level: use 1 to 6 or one of " + Arrays.toString(values()));
    }

    /** From 1 to 6. */
    public int number() {
        return number;
    }

    /** The first rating of the band. */
    public Rating lowest() {
        return new Rating(lowest);
    }

    /** The last rating of the band; {@link Rating#MAX} for {@link #EXTREME}. */
    public Rating highest() {
        return new Rating(highest);
    }

    /** The name used in flags and records. */
    @Override
    public String toString() {
        return word;
    }
}
