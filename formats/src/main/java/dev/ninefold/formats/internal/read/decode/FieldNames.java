package dev.ninefold.formats.internal.read.decode;

import java.util.List;

/**
 * The names that data sets give to their columns and fields, the likeliest first. Case and punctuation do not count.
 */
public final class FieldNames {
    /** Names that could hardly be anything but the puzzle. */
    public static final List<String> CERTAIN_PUZZLES = names("puzzle quizzes quiz question puzzles");

    public static final List<String> PUZZLES = names("puzzle quizzes quiz question puzzles givens problem mission "
            + "initialboard board grid sudoku cells clues input value data text");
    public static final List<String> SOLUTIONS = names("solution solutions answer answers solved ninefoldsolution");
    public static final List<String> LABELS = names("label name id puzzleid title gameno no number");

    /** The first three are always a map of regions, and the others only if they hold one. */
    public static final List<String> REGIONS =
            names("regions regionmap areas region regionids jigsaw irregular boxes blocks shapes groups layout");

    /** Fields that hold a list of puzzles, which is read as it arrives. */
    public static final List<String> LISTS =
            names("puzzles quizzes questions sudokus games grids boards results records items rows data");

    private FieldNames() {}

    public static List<String> names(String spaced) {
        return List.of(spaced.split(" ", -1));
    }

    public static String key(String name) {
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLetterOrDigit(name.charAt(i))) {
                key.append(Character.toLowerCase(name.charAt(i)));
            }
        }
        return key.toString();
    }

    public static boolean isPuzzle(String name) {
        return CERTAIN_PUZZLES.contains(key(name));
    }

    /** The place among {@code keys} of the first wanted name that is there, or -1. */
    public static int find(List<String> keys, List<String> wanted) {
        for (String name : wanted) {
            int place = keys.indexOf(name);
            if (place >= 0) {
                return place;
            }
        }
        return -1;
    }
}
