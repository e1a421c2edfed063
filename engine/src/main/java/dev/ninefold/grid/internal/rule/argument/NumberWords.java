package dev.ninefold.grid.internal.rule.argument;

import dev.ninefold.grid.Sentence;
import java.util.List;

/** Numbers as parts of sentences. */
public final class NumberWords {
    private static final List<String> COUNTS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
    private static final List<String> ORDINALS =
            List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth");

    private NumberWords() {}

    public static Sentence figures(int number) {
        return Sentence.text(String.valueOf(number));
    }

    /** "three", for a number of cells, which should not be taken for a digit. */
    public static Sentence count(int number) {
        return number < COUNTS.size() ? Sentence.text(COUNTS.get(number)) : figures(number);
    }

    /** "third", or "number 12". */
    public static Sentence ordinal(int number) {
        return Sentence.text(number <= ORDINALS.size() ? ORDINALS.get(number - 1) : "number " + number);
    }

    /** "A 17" or "An 18", to begin a sentence. */
    static Sentence withArticle(int number) {
        boolean vowel = number == 11 || number == 18 || String.valueOf(number).startsWith("8");
        return Sentence.text((vowel ? "An " : "A ") + number);
    }
}
