package dev.ninefold.formats.write;

import dev.ninefold.formats.book.Edition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How {@code pdf}, {@code html} and {@code svg} present their puzzles. Start from {@link #PLAIN}.
 *
 * @param title empty for none
 * @param perPage one of {@link #PER_PAGE}, or absent for as many as can be solved in comfort
 * @param firstNumber the number of the first puzzle, or absent to number puzzles by their index
 */
public record Book(
        String title,
        Paper paper,
        @Nullable Integer perPage,
        @Nullable Long firstNumber,
        Edition edition) {
    /** The numbers of puzzles that a page can be divided for. */
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);

    public static final Book PLAIN = new Book("", Paper.A4, null, null, Edition.PLAIN);

    public Book {
        if (perPage != null && !PER_PAGE.contains(perPage)) {
            throw new IllegalArgumentException("a page holds 1, 2, 4 or 6 puzzles");
        }
    }

    public Book withTitle(String text) {
        return new Book(text, paper, perPage, firstNumber, edition);
    }

    public Book withPaper(Paper size) {
        return new Book(title, size, perPage, firstNumber, edition);
    }

    public Book withPerPage(int puzzles) {
        return new Book(title, paper, puzzles, firstNumber, edition);
    }

    public Book withFirstNumber(long number) {
        return new Book(title, paper, perPage, number, edition);
    }

    public Book withEdition(Edition choices) {
        return new Book(title, paper, perPage, firstNumber, choices);
    }
}
